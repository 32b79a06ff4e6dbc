package dev.nts.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** How a process ended. */
record Outcome(int status, String out, String err) {
    /** Not a measure of speed: it only keeps a program that hangs from hanging the whole run. */
    private static final int PATIENCE_MINUTES = 5;

    static Outcome of(ProcessBuilder command) throws IOException, InterruptedException {
        Path out = Files.createTempFile("nts-test", ".out");
        Path err = Files.createTempFile("nts-test", ".err");
        Process process = command.redirectInput(new File("/dev/null"))
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertTrue(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES), "hangs: " + command.command());
            return new Outcome(process.exitValue(), read(out), read(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
