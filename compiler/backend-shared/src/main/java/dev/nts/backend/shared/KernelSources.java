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
        if (folders().contains("zones")) units.add(ZoneTable.unit());
        return units;
    }

    String headers() throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path header : files(".h")) text.append(Files.readString(header));
        return text.toString();
    }

    List<String> folders() {
        List<String> folders = new ArrayList<>(List.of(""));
        folders.add(variant.collector() == Variant.Collector.COUNTING ? "counting" : "tracing");
        folders.addAll(ofSystem());
        if (!variant.target().isKnownToHaveGlibc()) folders.add("power");
        folders.addAll(variant.product().isLibrary() ? List.of("library", "unbuffered") : ofExecutable());
        if (variant.product().isLibrary() && !folders.contains("zones")) folders.add("zones");
        return folders;
    }

    private List<String> ofSystem() {
        return switch (variant.target().system()) {
            case LINUX -> List.of("posix", "unix", "linux");
            case MACOS -> List.of("posix", "unix", "renumbered", "macos");
            case WINDOWS -> List.of("zones", "windows");
            case WASI -> List.of("posix", "renumbered", "zones", "wasi");
        };
    }

    private List<String> ofExecutable() {
        String stack = variant.probe() == Variant.Probe.SANITIZE ? "executable/thread" : "executable/switch";
        return switch (variant.target().system()) {
            case LINUX -> List.of("executable", "executable/unix", stack, "executable/linux");
            case MACOS -> List.of("executable", "executable/unix", "executable/thread", "unbuffered");
            case WINDOWS -> List.of("executable", "executable/windows", "unbuffered");
            case WASI -> List.of("executable", "executable/wasi", "unbuffered");
        };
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
