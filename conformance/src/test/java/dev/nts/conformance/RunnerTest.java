package dev.nts.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.nts.build.BackendChoice;
import dev.nts.build.Installation;
import dev.nts.diagnostics.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a tiny suite of our own through the real compiler. */
class RunnerTest {
    private static final String PARSE_ERROR = "negative: {phase: parse, type: SyntaxError}";

    @TempDir
    Path checkout;

    private final Map<String, String> expected = new TreeMap<>();

    @BeforeEach
    void writeHarness() throws IOException {
        write("harness/assert.js", "function check(ok) { if (!ok) throw new RangeError('check'); }");
        write("harness/sta.js", "let counter = 0; function count() { return counter; }");
        write("harness/doneprintHandle.js", "function done() { print('Test262:AsyncTestComplete'); }");
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(checkout.resolve(path).getParent());
        Files.writeString(checkout.resolve(path), text);
    }

    private void add(String name, String yaml, String code, String outcome) throws IOException {
        write("test/" + name, "/*---\n" + yaml + "\n---*/\n" + code);
        expected.put(name, outcome);
    }

    private static String spell(Outcome outcome) {
        return switch (outcome) {
            case Outcome.Passed() -> "pass";
            case Outcome.Failed(String message) -> message;
            case Outcome.Excluded(Exclusion reason) -> reason.name();
        };
    }

    @Test
    void oneBatchGivesEachTestItsOwnOutcome() throws IOException {
        add(
                "a/globals.js",
                "",
                "var v = 1; let l; check(this.v === 1 && !('l' in this) && !Reflect.deleteProperty(this, 'f'));"
                        + "function f() {} function f() {}",
                "pass");
        add("a/lexicals.js", "", "counter++; check(count() === 1);", "pass");
        add(
                "a/dead-zone.js",
                "negative: {phase: runtime, type: ReferenceError}",
                "this.f(); let late; function f() { return late; }",
                "pass");
        add("a/sloppy-only.js", "", "check(function () { return this; }());", "[strict] RangeError: check");
        add("a/raw.js", "flags: [raw]", "if (typeof check !== 'undefined') throw 1;", "pass");
        add("a/invalid.js", PARSE_ERROR, "let twice, twice;", "pass");
        add("a/valid.js", PARSE_ERROR, "", "[sloppy] expected a SyntaxError in the parse phase, but it compiled");
        add("a/async.js", "flags: [async]", "Promise.reject(); Promise.resolve().then(done);", "pass");
        add("a/endless.js", "flags: [noStrict]", "for (;;) eval;", "[sloppy] timed out");
        add("a/caught.js", "", "try { Function('1'); } catch {} check(false);", "STRINGS");
        add("a/unlisted.js", "", "try { eval('1'); } catch {} check(false);", "[sloppy] RangeError: check");
        add("a/no-need.js", "", "check(false);", "[sloppy] RangeError: check");
        write("harness/wellKnownIntrinsicObjects.js", """
                var wkio = { source: 'Math.PI', };
                var found = new Function("return " + wkio.source)();""");
        add("a/harness.js", "includes: [wellKnownIntrinsicObjects.js]", "check(found === Math.PI);", "pass");
        add("a/realm.js", "", "$262.createRealm();", "REALMS");
        add("a/proposal.js", "features: [upsert]", "", "PROPOSAL");
        write("test/m/one_FIXTURE.js", "export const one = await 1;");
        add("m/import.js", "flags: [module]", "import { one } from './one_FIXTURE.js'; check(one === 1);", "pass");
        add(
                "m/link.js",
                "flags: [module]\nnegative: {phase: resolution, type: SyntaxError}",
                "import { two } from './one_FIXTURE.js';",
                "pass");

        Suite suite = Suite.at(checkout);
        Map<String, String> actual = new TreeMap<>();
        Excuses excuses = Excuses.parse("""
                Code from strings
                  a/caught.js
                  a/endless.js
                  a/no-need.js
                Another realm
                  a/realm.js
                """);
        new Runner(
                        suite,
                        NtsEngine.start(
                                suite,
                                excuses,
                                Installation.current(),
                                NtsEngine.optionsFor(false, BackendChoice.DEFAULT, null),
                                Duration.ofSeconds(2)),
                        100,
                        1)
                .run(
                        suite.tests(List.of()),
                        batch -> batch.forEach((test, outcome) -> actual.put(test, spell(outcome))));
        assertEquals(expected, actual);
    }

    @Test
    void aSampleDependsOnlyOnItsSeedAndLeavesOutWhatIsExcluded() throws IOException {
        for (int i = 0; i < 30; i++) add((i < 20 ? "a/" : "staging/") + i + ".js", "", "", "");
        Suite suite = Suite.at(checkout);
        List<String> all = suite.tests(List.of());
        assertEquals(suite.sample(all, 5, 1), suite.sample(all, 5, 1));
        assertNotEquals(suite.sample(all, 5, 1), suite.sample(all, 5, 2));
        assertEquals(suite.tests(List.of("test/a")), suite.sample(all, 25, 1));
    }

    @Test
    void aFaultIsNarrowedToTheTestThatItNamesOrElseByHalves() {
        List<Variant> variants = IntStream.range(0, 4)
                .mapToObj(i -> new TestFile(i + ".js", "", Metadata.of("/*---\n---*/")))
                .flatMap(test -> test.variants().stream())
                .toList();
        var place = new Place(Workspace.folderOf(variants.getLast()) + "script.js", 1, 1, 1, "");
        assertEquals(List.of(variants.subList(0, 6), variants.subList(6, 8)), NtsEngine.isolate(variants, place));
        assertEquals(List.of(variants.subList(0, 4), variants.subList(4, 8)), NtsEngine.isolate(variants, null));
        assertEquals(
                List.of(variants.subList(6, 7), variants.subList(7, 8)),
                NtsEngine.isolate(variants.subList(6, 8), place));
    }
}
