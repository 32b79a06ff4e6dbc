package dev.nts.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.Place;
import dev.nts.frontend.BatchReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OracleTest {
    private static final String COMPLETED = "test262 host: completed";
    private static final String THREW = "test262 host: threw TypeError: no";
    private static final Path ENTRY = Path.of("/project/a/script.js");

    private static Metadata metadata(String yaml) {
        return Metadata.of("/*---\n" + yaml + "\n---*/");
    }

    private static Metadata negative(String phase, String type) {
        return metadata("negative:\n  phase: " + phase + "\n  type: " + type);
    }

    private static Outcome run(Metadata metadata, String... lines) {
        return Oracle.ofRun(metadata, new Execution(List.of(lines), 0, false));
    }

    private static Outcome refusal(Metadata metadata, String file, String code) {
        Diagnostic error = Diagnostic.error(new Place(file, 1, 1, 1, "x"), "wrong", "");
        return Oracle.ofRefusal(metadata, ENTRY, List.of(error.withCode(code)));
    }

    private static void assertFails(Outcome outcome) {
        assertInstanceOf(Outcome.Failed.class, outcome);
    }

    @Test
    void flagsChooseTheVariantsAndTheHarness() {
        assertEquals(
                List.of(Variant.Mode.SLOPPY, Variant.Mode.STRICT), metadata("").modes());
        assertEquals(
                List.of(Variant.Mode.STRICT), metadata("flags: [onlyStrict]").modes());
        assertEquals(
                List.of(Variant.Mode.MODULE), metadata("flags:\r\n  - module").modes());
        assertEquals(List.of(Variant.Mode.SLOPPY), metadata("flags: [raw]").modes());
        assertEquals(List.of(), metadata("flags: [raw]").harness());
        assertEquals(
                List.of("assert.js", "sta.js", "doneprintHandle.js", "b.js", "a.js"),
                metadata("flags: [async]\nincludes: [b.js, sta.js, a.js]").harness());
    }

    @Test
    void aTestMustBeSeenToComplete() {
        assertEquals(Outcome.PASSED, run(metadata(""), COMPLETED));
        assertFails(run(metadata("")));
        assertFails(run(metadata(""), THREW));
        assertFails(Oracle.ofRun(metadata(""), new Execution(List.of(COMPLETED), 139, false)));
    }

    @Test
    void anAsyncTestMustReportSuccessAndNoFailure() {
        Metadata async = metadata("flags: [async]");
        assertEquals(Outcome.PASSED, run(async, COMPLETED, "Test262:AsyncTestComplete"));
        assertFails(run(async, COMPLETED));
        assertFails(run(async, COMPLETED, "Test262:AsyncTestComplete", "Test262:AsyncTestFailure:late"));
    }

    @Test
    void aNegativeTestNeedsItsTypeInItsPhase() {
        assertEquals(Outcome.PASSED, run(negative("runtime", "TypeError"), THREW));
        assertFails(run(negative("runtime", "Type"), THREW));
        assertFails(run(negative("runtime", "TypeError"), COMPLETED));
        assertFails(run(negative("runtime", "TypeError"), "test262 host: the harness threw TypeError: no"));
        assertFails(Oracle.ofCompiled(negative("parse", "SyntaxError")).orElseThrow());
        assertEquals(Optional.empty(), Oracle.ofCompiled(negative("runtime", "SyntaxError")));
    }

    @Test
    void onlyASyntaxErrorInTheRightFileSatisfiesANegativeTest() {
        Metadata parse = negative("parse", "SyntaxError");
        Metadata resolution = negative("resolution", "SyntaxError");
        assertEquals(Outcome.PASSED, refusal(parse, "a/script.js", BatchReader.SYNTAX_ERROR));
        assertEquals(Outcome.PASSED, refusal(resolution, "a/other.js", BatchReader.SYNTAX_ERROR));
        assertFails(refusal(parse, "a/script.js", ""));
        assertFails(refusal(parse, "a/other.js", BatchReader.SYNTAX_ERROR));
        assertFails(refusal(resolution, "a/script.js", BatchReader.SYNTAX_ERROR));
        assertFails(refusal(metadata(""), "a/script.js", BatchReader.SYNTAX_ERROR));
    }

    @Test
    void aFailureInScopeOutweighsAnExcuse() {
        Outcome excused = new Outcome.Excluded(Exclusion.STRINGS);
        assertFails(excused.and(new Outcome.Failed("the other variant")));
        assertEquals(excused, excused.and(Outcome.PASSED));
    }
}
