package dev.nts.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class KnownFailuresTest {
    private static final String TEXT = "Ours\n  x/a.js\n  x/b.js\n\nShared\n  x/c.js (Node fails too)\n";
    private static final Outcome FAILED = new Outcome.Failed("why");

    private final KnownFailures known = KnownFailures.parse(TEXT);

    @Test
    void readsBackWhatItWritesWhateverTheLineEnds() {
        assertEquals(TEXT, KnownFailures.parse(TEXT.replace("\n", "\r\n")).text());
    }

    @Test
    void newFailuresAndUnexpectedPassesAreSurprises() {
        var outcomes = new TreeMap<>(
                Map.of("x/a.js", FAILED, "x/b.js", Outcome.PASSED, "x/d.js", FAILED, "x/e.js", Outcome.PASSED));
        assertEquals(List.of("no longer fails: x/b.js", "new failure: x/d.js: why"), known.surprises(outcomes));
    }

    @Test
    void anExcusedTestThatPassesIsASurprise() {
        var outcomes = new TreeMap<>(Map.of(
                "x/a.js", Outcome.PASSED, "x/b.js", new Outcome.Excluded(Exclusion.REALMS), "x/c.js", Outcome.PASSED));
        assertEquals(
                List.of("needs no excuse: x/a.js"),
                Excuses.parse("Another realm\n  x/a.js\n  x/b.js\n").surprises(outcomes));
    }

    @Test
    void anUpdateKeepsCausesAndAsksNodeAgain() {
        assertEquals(
                "Not yet explained\n  x/d.js\n\nOurs\n  x/a.js (Node fails too)\n",
                known.updated(Map.of("x/a.js", FAILED, "x/d.js", Outcome.PASSED))
                        .text());
    }

    @Test
    void thePageCountsFilesInScopeAndOverAll() {
        var outcomes = new TreeMap<>(Map.of(
                "x/c.js",
                FAILED,
                "x/d.js",
                Outcome.PASSED,
                "x/e.js",
                Outcome.PASSED,
                "x/f.js",
                new Outcome.Excluded(Exclusion.REALMS)));
        assertEquals(
                "| x | 4 | 3 | 2 | 66.66% | 50.00% |\n| Ours | 2 | 0 |\n| Shared | 1 | 1 |",
                new CompatibilityPage(outcomes, known).fill("{{areas}}\n{{failures}}"));
    }
}
