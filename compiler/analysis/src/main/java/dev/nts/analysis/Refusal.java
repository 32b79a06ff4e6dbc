package dev.nts.analysis;

import dev.nts.ir.Origin;
import java.util.List;

/**
 * A reachable place that cannot be compiled.
 *
 * @param reachedThrough the calls in the program that lead there, outermost first
 */
public record Refusal(Origin at, String cause, String help, List<Step> reachedThrough) {
    /** A call at this place, to the function of this name. */
    public record Step(String function, Origin at) {}
}
