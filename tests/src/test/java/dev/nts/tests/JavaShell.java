package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A user who has a JDK too. */
abstract class JavaShell extends Shell {
    private static final String PRINTS = "// prints: ";

    Outcome java(String... arguments) throws IOException, InterruptedException {
        return Outcome.of(command(Checkout.JAVA, arguments));
    }

    /** Copies a folder of the checkout, but not what a build has left there. */
    void copy(String name) throws IOException {
        Path from = Checkout.HOME.resolve(name);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file :
                    files.filter(Files::isRegularFile).map(from::relativize).toList()) {
                if (!file.startsWith("build") && !file.startsWith("target"))
                    write(file.toString(), Files.readString(from.resolve(file)));
            }
        }
    }

    static void runTool(String name, String... arguments) {
        assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments));
    }

    /** Node cannot run these programs, so each says what the manual's rules make it print. */
    static String promisedBy(Path source) throws IOException {
        return Files.readAllLines(source).stream()
                .filter(line -> line.contains(PRINTS))
                .map(line -> line.substring(line.indexOf(PRINTS) + PRINTS.length()) + "\n")
                .collect(Collectors.joining());
    }
}
