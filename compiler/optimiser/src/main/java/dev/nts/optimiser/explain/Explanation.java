package dev.nts.optimiser.explain;

import dev.nts.analysis.Cause;
import dev.nts.ir.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a program pays for at run time and in size.
 *
 * @param coarseBecause why the whole library is linked and little is proved; empty if that is not so
 */
public record Explanation(List<Cause> coarseBecause, List<Finding> findings, List<Part> parts) {
    public enum Kind {
        /** Done by the library's generic code, or through an inline cache. */
        DYNAMIC,
        /** A fast path behind a test, with generic code behind that. */
        GUARDED,
        /** A number that carries a tag. */
        BOXED
    }

    public record Finding(Origin at, Kind kind, boolean inLoop, String text, List<Cause> causes) {}

    /**
     * A folder of the library that is in the executable.
     *
     * @param bytes an estimate
     * @param keptAt the place in the program that leads to it; null if the runtime itself needs it
     * @param through the functions and objects on the way there
     */
    public record Part(String name, long bytes, @Nullable Origin keptAt, List<String> through) {}
}
