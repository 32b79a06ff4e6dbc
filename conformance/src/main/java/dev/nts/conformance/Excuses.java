package dev.nts.conformance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * The tests that need something that is out of scope. They are listed by name, since one that merely mentions
 * {@code eval} may fail for another cause. They are run all the same, so that a crash or a pass is noticed.
 */
record Excuses(Map<String, Exclusion> byTest) {
    /** The text has the form of the known failures, with the title of an {@link Exclusion} for a cause. */
    static Excuses parse(String text) {
        Map<String, Exclusion> byTest = new HashMap<>();
        KnownFailures.parse(text)
                .byCause()
                .forEach((title, tests) -> tests.forEach(test -> byTest.put(test, Exclusion.titled(title))));
        return new Excuses(byTest);
    }

    /** Excuses only a listed test whose text shows the need, and whose run ended in good order. */
    Outcome apply(TestFile test, Execution run, Outcome outcome) {
        Exclusion reason = byTest.get(test.path());
        return reason != null && outcome instanceof Outcome.Failed && run.endedInOrder() && reason.showsIn(test)
                ? new Outcome.Excluded(reason)
                : outcome;
    }

    /** A line for each listed test that passes. */
    List<String> surprises(SortedMap<String, Outcome> outcomes) {
        List<String> lines = new ArrayList<>();
        outcomes.forEach((test, outcome) -> {
            if (byTest.containsKey(test) && outcome.equals(Outcome.PASSED)) lines.add("needs no excuse: " + test);
        });
        return lines;
    }
}
