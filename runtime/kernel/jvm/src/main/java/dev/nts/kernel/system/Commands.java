package dev.nts.kernel.system;

import java.io.IOException;
import java.io.InterruptedIOException;

/** The system's own commands, for the little that Java cannot do. */
final class Commands {
    private Commands() {}

    static boolean succeeds(String... command) throws IOException {
        try {
            return new ProcessBuilder(command).start().waitFor() == 0;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
