package dev.nts.conformance;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A checkout of tc39/test262. */
record Suite(Path checkout) {
    private static final String FIXTURE = "_FIXTURE";

    static Suite at(Path checkout) {
        if (!Files.isDirectory(checkout.resolve("test")) || !Files.isRegularFile(checkout.resolve("harness/sta.js"))) {
            throw new DiagnosticException(Diagnostic.error(
                    "'" + checkout + "' is not a checkout of test262", "clone tc39/test262, and name its folder"));
        }
        return new Suite(checkout.toAbsolutePath().normalize());
    }

    Path file(String test) {
        return checkout.resolve("test").resolve(test);
    }

    Path harness(String name) {
        return checkout.resolve("harness").resolve(name);
    }

    /** The tests at or under these paths, which may start with {@code test/}; with no paths, all. */
    List<String> tests(List<String> paths) throws IOException {
        SortedSet<String> tests = new TreeSet<>();
        for (String path : paths.isEmpty() ? List.of("") : paths) {
            Path start = file(path.replaceFirst("^test(/|$)", "")).normalize();
            if (!Files.exists(start) || !start.startsWith(file(""))) {
                throw new DiagnosticException(Diagnostic.error(
                        "the suite has no '" + path + "'", "name a file or folder such as built-ins/Array"));
            }
            try (Stream<Path> files = Files.walk(start)) {
                files.map(file -> file("").relativize(file).toString())
                        .filter(name -> name.endsWith(".js") && !name.contains(FIXTURE))
                        .forEach(tests::add);
            }
        }
        return List.copyOf(tests);
    }

    TestFile read(String test) throws IOException {
        String source = Files.readString(file(test));
        try {
            return new TestFile(test, source, Metadata.of(source));
        } catch (RuntimeException malformed) {
            throw new DiagnosticException(Diagnostic.error(
                    "cannot read the metadata of " + test + ": " + malformed.getMessage(), "restore the checkout"));
        }
    }

    /** So many of these tests, chosen by the seed from those that may be in scope. */
    List<String> sample(List<String> tests, int count, long seed) throws IOException {
        List<String> shuffled = new ArrayList<>(tests);
        Collections.shuffle(shuffled, new Random(seed));
        List<String> chosen = new ArrayList<>();
        for (String test : shuffled) {
            if (chosen.size() < count && Exclusion.of(read(test)).isEmpty()) chosen.add(test);
        }
        return chosen.stream().sorted().toList();
    }

    /** The test's own file, the fixtures beside it, and the other tests there that it names. */
    List<Path> importableBy(TestFile test) throws IOException {
        Path own = file(test.path());
        try (Stream<Path> files = Files.list(own.resolveSibling(""))) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> {
                        String name = String.valueOf(file.getFileName());
                        return file.equals(own)
                                || name.contains(FIXTURE)
                                || test.source().contains("./" + name);
                    })
                    .toList();
        }
    }
}
