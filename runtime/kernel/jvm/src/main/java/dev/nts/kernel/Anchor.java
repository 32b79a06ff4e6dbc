package dev.nts.kernel;

import org.jspecify.annotations.Nullable;

/** What may be the key of a WeakMap. It holds the values that depend on it; see {@link Weak}. */
public abstract class Anchor {
    Weak.@Nullable Cell cells;
}
