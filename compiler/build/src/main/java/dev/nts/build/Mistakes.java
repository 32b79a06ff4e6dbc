package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** Lets one run report the mistakes of several packages or products. */
public final class Mistakes {
    private Mistakes() {}

    /** Does the work for every item, and then throws all that was refused. */
    public static <T> void forEach(Collection<T> items, Consumer<T> work) {
        List<Diagnostic> found = new ArrayList<>();
        for (T item : items) {
            try {
                work.accept(item);
            } catch (DiagnosticException refused) {
                found.addAll(refused.diagnostics());
            }
        }
        DiagnosticException.throwIfAny(found);
    }
}
