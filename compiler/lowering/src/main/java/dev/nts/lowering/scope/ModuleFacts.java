package dev.nts.lowering.scope;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.SourceModule;
import java.util.HashMap;
import java.util.Map;

/** A file, with the clock that orders what its code does. */
public final class ModuleFacts {
    private final SourceModule source;
    private final Map<String, Integer> nameCounts = new HashMap<>();
    private final FunctionFacts function;
    private int clock;
    private int rank;
    private boolean ordered = true;

    ModuleFacts(SourceModule source) {
        this.source = source;
        this.function = new FunctionFacts(this, source.root(), uniqueName("%module"), null);
    }

    public SourceModule source() {
        return source;
    }

    /** Whether its top level is the {@link GlobalScope}. */
    public boolean isGlobalScript() {
        return source.format() == SourceModule.Format.SCRIPT;
    }

    /** The top-level code. */
    public FunctionFacts function() {
        return function;
    }

    public Scope scope() {
        return function.scope();
    }

    /**
     * Sets the module's place in the order of evaluation.
     *
     * @param isOrdered whether all that it can reach with a lower rank is sure to have run before it
     */
    public void setRank(int newRank, boolean isOrdered) {
        rank = newRank;
        ordered = isOrdered;
    }

    /** A name for a function, global or struct that nothing else has. */
    public String uniqueName(String hint) {
        int count = nameCounts.merge(hint.replace('~', '_'), 1, Integer::sum);
        return source.path() + "#" + hint.replace('~', '_') + (count == 1 ? "" : "~" + count);
    }

    public DiagnosticException error(Node node, String cause, String help) {
        return new DiagnosticException(Diagnostic.error(source.place(node), cause, help));
    }

    int tick() {
        return ++clock;
    }

    /** A moment of this module on the clock of the whole program. */
    long time(int tick) {
        return ((long) rank << Integer.SIZE) + tick;
    }

    boolean isOrdered() {
        return ordered;
    }
}
