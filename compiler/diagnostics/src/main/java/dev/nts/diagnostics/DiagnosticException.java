package dev.nts.diagnostics;

import java.util.List;

/** Stops a build because of its input or its surroundings, as opposed to a fault in the compiler. */
public final class DiagnosticException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    public DiagnosticException(List<Diagnostic> diagnostics) {
        this.diagnostics =
                diagnostics.stream().distinct().sorted(Diagnostic.SOURCE_ORDER).toList();
    }

    public DiagnosticException(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    public static void throwIfAny(List<Diagnostic> diagnostics) {
        if (!diagnostics.isEmpty()) throw new DiagnosticException(diagnostics);
    }

    /** In source order. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    @Override
    public String getMessage() {
        return Renderer.render(diagnostics);
    }
}
