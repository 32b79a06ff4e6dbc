package dev.nts.optimiser.link;

/** What a build optimises for. */
public enum Goal {
    /** The generic path alone, as {@code -O0}. */
    NOTHING,
    SPEED,
    /** As {@code -Os}. */
    SIZE
}
