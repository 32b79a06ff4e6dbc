package dev.nts.backend.shared;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The files of {@code runtime/kernel/c} that a variant is made from. Each names its headers from that folder. */
record KernelSources(Path root, Variant variant) {
    List<Unit> units() throws IOException {
        List<Unit> units = new ArrayList<>();
        for (Path file : files(".c")) {
            String source = "#define _GNU_SOURCE\n" + Files.readString(file);
            units.add(new Unit(root.relativize(file).toString(), Unit.Language.C, source, Unit.Effort.FULL));
        }
        return units;
    }

    String headers() throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path header : files(".h")) text.append(Files.readString(header));
        return text.toString();
    }

    private List<String> folders() {
        return List.of(
                "",
                variant.collector() == Variant.Collector.COUNTING ? "counting" : "tracing",
                variant.product().isLibrary() ? "library" : "executable");
    }

    private List<Path> files(String extension) throws IOException {
        List<Path> found = new ArrayList<>();
        for (String folder : folders()) {
            try (Stream<Path> files = Files.list(root.resolve(folder))) {
                files.filter(file -> file.toString().endsWith(extension))
                        .sorted()
                        .forEach(found::add);
            }
        }
        return found;
    }
}
