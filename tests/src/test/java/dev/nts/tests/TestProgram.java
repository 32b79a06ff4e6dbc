package dev.nts.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A program that carries its answers; see docs/testing.md.
 *
 * @param stem its path without an extension, which the files of answers share
 */
record TestProgram(Path entry, Path stem) {
    /** Every file of code in the folder, and every folder in it that has a main.ts. Configured projects are left out. */
    static List<TestProgram> in(Path folder) throws IOException {
        List<TestProgram> programs = new ArrayList<>();
        for (Path path : list(folder)) {
            String stem = path.toString().replaceFirst("(?<!\\.d)\\.[cm]?[jt]s$", "");
            if (Files.exists(path.resolve("main.ts"))) programs.add(new TestProgram(path.resolve("main.ts"), path));
            else if (Files.exists(path.resolve("nts.config.ts"))) continue;
            else if (Files.isDirectory(path)) programs.addAll(in(path));
            else if (!stem.equals(path.toString())) programs.add(new TestProgram(path, Path.of(stem)));
        }
        return programs;
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.sorted().toList();
        }
    }

    String name() {
        return Checkout.HOME.relativize(stem).toString().replaceFirst("^tests/programs/", "");
    }

    String expectedOutput() throws IOException {
        return Files.readString(Path.of(stem + ".out"));
    }

    int expectedStatus() throws IOException {
        return Integer.parseInt(optional(".exit").orElse("0").strip());
    }

    /** Pieces of standard error, one a line. Without them, a program that succeeds must write nothing there. */
    Optional<String> expectedErrors() throws IOException {
        return optional(".err");
    }

    private Optional<String> optional(String extension) throws IOException {
        Path file = Path.of(stem + extension);
        return Files.exists(file) ? Optional.of(Files.readString(file)) : Optional.empty();
    }
}
