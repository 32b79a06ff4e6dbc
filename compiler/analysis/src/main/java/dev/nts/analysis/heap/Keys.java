package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The property keys that a flow may convert to. Every name that is a number's text is the one key
 * {@link Heap#element}.
 */
public record Keys(List<Atom> names, boolean anyString, boolean anySymbol) {
    public static final Keys ALL = new Keys(List.of(), true, true);

    public static Keys of(Atom name) {
        return new Keys(List.of(name), false, false);
    }

    public boolean isWild() {
        return anyString || anySymbol;
    }

    /** The key, if it is sure to be this one. */
    public @Nullable Atom only() {
        return names.size() == 1 && !isWild() && names.getFirst().constant() != null ? names.getFirst() : null;
    }

    /** Whether the wild part has this key. Private names and fields are reached only by name. */
    boolean coversWildly(Atom key) {
        return (anyString && key.kind() == Flow.STRING)
                || (anySymbol && key.kind() == Flow.SYMBOL && key.isCoveredByKind());
    }
}
