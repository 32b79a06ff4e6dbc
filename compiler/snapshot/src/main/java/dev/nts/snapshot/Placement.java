package dev.nts.snapshot;

import java.util.Set;

/**
 * Where a file stands in its program.
 *
 * @param location its real, absolute path when the program was built; empty for the library's
 * @param syntaxError why it cannot be parsed, or empty. Such a file has an empty tree, and throws when loaded.
 */
public record Placement(String location, Set<Trait> traits, String syntaxError) {
    public static final Placement NONE = new Placement("", Set.of(Trait.CERTAIN), "");

    /** What the frontend found out about the file. */
    public enum Trait {
        /** It is in node_modules, or in a folder that is linked there. */
        PACKAGE,
        /** Every run loads it, so a failure to load it would end every run. */
        CERTAIN,
        /** It calls {@code require} with a specifier of which no part is known. */
        REQUIRES_ANY,
        /** Likewise for {@code import()}. */
        IMPORTS_ANY
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
