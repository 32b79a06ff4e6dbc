package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.Place;
import org.jspecify.annotations.Nullable;

/** A failure that is the compiler's fault, and not the program's. */
public final class InternalFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    public InternalFault(String pass, @Nullable Place place, Throwable cause) {
        super("internal error in " + pass, cause);
        diagnostic = Diagnostic.error(
                        place,
                        "internal error in " + pass,
                        "this is a fault in nts, so please report it (`nts report` gathers what is needed); building with -O0 may get around it")
                .withNote(summary(cause));
    }

    /** One line, since a message may hold pages of IR or of a C compiler's output. */
    private static String summary(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) cause = cause.getCause();
        String message = cause.getMessage();
        return message == null
                ? cause.getClass().getSimpleName()
                : message.lines().findFirst().orElse("");
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
