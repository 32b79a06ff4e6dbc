package dev.nts.conformance;

import java.util.Collection;
import java.util.Locale;

/** Counts of files. */
record Tally(long all, long inScope, long passed) {
    static Tally of(Collection<Outcome> outcomes) {
        return new Tally(
                outcomes.size(),
                outcomes.stream()
                        .filter(outcome -> !(outcome instanceof Outcome.Excluded))
                        .count(),
                outcomes.stream().filter(Outcome.PASSED::equals).count());
    }

    String rateInScope() {
        return percent(inScope);
    }

    String rateOverAll() {
        return percent(all);
    }

    /** Rounded down, so that 100% means all. */
    private String percent(long whole) {
        return whole == 0 ? "-" : String.format(Locale.ROOT, "%.2f%%", Math.floorDiv(10_000 * passed, whole) / 100.0);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%,d of the %,d files in scope pass (%s), which is %s of all %,d",
                passed,
                inScope,
                rateInScope(),
                rateOverAll(),
                all);
    }
}
