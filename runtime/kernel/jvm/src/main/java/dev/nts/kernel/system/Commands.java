package dev.nts.kernel.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.util.Objects;

/** The system's own commands, for the little that Java cannot do. */
public final class Commands {
    private Commands() {}

    public static boolean succeeds(String... command) throws IOException {
        return exitCodeOf(new ProcessBuilder(command).start()) == 0;
    }

    /** The one line, or none, of a command that must succeed. */
    public static String outputOf(ProcessBuilder command) throws IOException {
        Process process = command.start();
        try (BufferedReader output = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8))) {
            String line = Objects.toString(output.readLine(), "");
            if (exitCodeOf(process) != 0) throw new Errno(Errno.EIO);
            return line;
        }
    }

    public static int exitCodeOf(Process process) throws InterruptedIOException {
        try {
            return process.waitFor();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
