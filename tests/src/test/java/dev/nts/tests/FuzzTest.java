package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A short seeded run of the fuzzer. Its referee is Node 24: the one that NTS_NODE names, or else the PATH's. */
class FuzzTest extends Shell {
    private static final String NODE = System.getenv().getOrDefault("NTS_NODE", "node");

    @BeforeEach
    void requireReferee() throws IOException, InterruptedException {
        String version = Outcome.of(command(NODE, "--version")).out().strip();
        assumeTrue(version.startsWith("v24."), "set NTS_NODE to Node 24; " + NODE + " is " + version);
    }

    @Test
    void generatedProgramsDoWhatNodeDoes() throws IOException, InterruptedException {
        Outcome outcome = Outcome.of(command(
                NODE, script("main.ts"), "programs", "--seed=1", "--flavour=typed", "--count=40", "--no-shrink"));
        assertEquals(0, outcome.status(), outcome.out() + outcome.err());
        assertTrue(outcome.out().contains("40 programs from seed 1: 0 failures"), outcome.out());
    }

    @Test
    void compiledRegExpLiteralsMatchAsInNode() throws IOException, InterruptedException {
        Outcome outcome = Outcome.of(command(NODE, script("main.ts"), "literals", "--seed=1", "--count=60"));
        assertEquals(0, outcome.status(), outcome.out() + outcome.err());
        assertTrue(outcome.out().contains("60 literals from seed 1: as in Node"), outcome.out());
    }

    @Test
    void theShrinkerPassesItsTests() throws IOException, InterruptedException {
        Outcome outcome = Outcome.of(command(NODE, "--test", script("programs/shrinker.test.ts")));
        assertEquals(0, outcome.status(), outcome.out() + outcome.err());
    }

    private static String script(String name) {
        return Checkout.HOME.resolve("fuzz").resolve(name).toString();
    }
}
