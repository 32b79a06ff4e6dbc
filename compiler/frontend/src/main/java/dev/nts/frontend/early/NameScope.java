package dev.nts.frontend.early;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that a block or a body has declared so far. Each way to declare one tells if it was free. */
final class NameScope {
    private enum Sort {
        /** A {@code var} of this scope or of a block in it, or a function at the top of a body. */
        VAR,
        /** A {@code var} may repeat it. */
        PARAMETER,
        /** In sloppy code, another function may repeat it. */
        BLOCK_FUNCTION,
        LEXICAL
    }

    /** Null for a body, which is as far as a {@code var} goes. */
    private final @Nullable NameScope outer;

    private final Map<String, Sort> names = new HashMap<>();

    private NameScope(@Nullable NameScope outer) {
        this.outer = outer;
    }

    static NameScope ofBody() {
        return new NameScope(null);
    }

    NameScope newBlock() {
        return new NameScope(this);
    }

    boolean isBody() {
        return outer == null;
    }

    boolean has(String name) {
        return names.containsKey(name);
    }

    boolean declareLexical(String name) {
        return names.putIfAbsent(name, Sort.LEXICAL) == null;
    }

    boolean declareParameter(String name) {
        return names.putIfAbsent(name, Sort.PARAMETER) == null;
    }

    boolean declareBlockFunction(String name) {
        return names.computeIfAbsent(name, _ -> Sort.BLOCK_FUNCTION) == Sort.BLOCK_FUNCTION;
    }

    boolean declareVar(String name) {
        for (NameScope scope = this; scope != null; scope = scope.outer) {
            Sort existing = scope.names.putIfAbsent(name, Sort.VAR);
            if (existing == Sort.LEXICAL || existing == Sort.BLOCK_FUNCTION) return false;
        }
        return true;
    }
}
