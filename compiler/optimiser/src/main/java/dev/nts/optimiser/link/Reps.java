package dev.nts.optimiser.link;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;

/** Chooses how values are held. Only a proved flow chooses. */
public final class Reps {
    private Reps() {}

    public static Rep of(Flow flow) {
        return typeOf(flow).rep();
    }

    public static Type typeOf(Flow flow) {
        if (flow.isInt32()) return Type.of(Type.Kind.I32);
        if (flow.isSafeInteger()) return Type.of(Type.Kind.I53);
        if (flow.is(Flow.NUMBER)) return Type.of(Type.Kind.NUMBER);
        if (flow.is(Flow.BOOLEAN)) return Type.of(Type.Kind.BOOLEAN);
        if (flow.is(Flow.WORD)) return Type.of(Type.Kind.WORD);
        return flow.is(Flow.CODE) ? Type.of(Type.Kind.CODE) : Type.ANY;
    }

    /** Whether there is nothing to pass or store: the value is known, or there never is one. */
    public static boolean isImplied(Flow flow) {
        return flow.isNone() || flow.constant() != null;
    }
}
