package dev.nts.metadata.io;

import dev.nts.diagnostics.DiagnosticException;
import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** What a reader of bytes throws. Whoever knows the file turns it into a diagnostic. */
public final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Malformed(String reason) {
        super(reason);
    }

    public static void require(boolean condition, String otherwise) {
        if (!condition) throw new Malformed(otherwise);
    }

    /** Reading past the end of a buffer counts as malformed too. */
    public static <T> T reading(Path file, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (Malformed problem) {
            throw unusable(file, String.valueOf(problem.getMessage()));
        } catch (BufferUnderflowException problem) {
            throw unusable(file, "it is truncated or corrupt");
        }
    }

    private static DiagnosticException unusable(Path file, String reason) {
        return Inputs.error("cannot use '" + Inputs.shown(file) + "': " + reason, "");
    }
}
