package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import org.junit.jupiter.api.Test;

class ExplainTest extends Shell {
    @Test
    void tracesEachFindingToItsCause() throws Exception {
        write("main.ts", """
                const double = (x: number) => x * 2;
                const counts = [1, 2];
                counts.push(process.argv.length);
                const chosen = counts[process.argv.length];
                console.log(double(chosen), chosen + 1);
                const settings = JSON.parse("{}");
                console.log(String(settings.width));
                console.log(double(counts.length) * 3);
                """);
        Outcome outcome = nts("explain", "main.ts");
        assertEquals(0, outcome.status(), outcome.err());
        assertFollows(
                outcome.out(),
                "guarded: argument 1 of double is tested against its type: it may be undefined",
                "main.ts:4:");
        assertFollows(
                outcome.out(), "boxed: a number is boxed, since it may also be undefined", "which may be missing");
        assertFollows(outcome.out(), "reading .width", "it is the result of JSON.parse");
        assertTrue(outcome.out().contains("es/json: kept by main.ts:6:"), outcome.out());
        assertFalse(outcome.out().contains("main.ts:8 |"), outcome.out());
    }

    @Test
    void saysInJsonWhatBroughtTheCoarseAnalysis() throws Exception {
        write("main.js", """
                const target = {};
                const proxy = new Proxy(target, { get: (t, k) => Reflect.get(t, k), set: (t, k, v) => Reflect.set(t, k, v) });
                proxy.a = 1;
                console.log(proxy.a);
                """);
        JsonObject report = JsonParser.parseString(
                        nts("explain", "--json", "main.js").out())
                .getAsJsonObject();
        assertEquals("coarse", report.get("analysis").getAsString());
        JsonObject cause = report.getAsJsonArray("coarseBecause").get(0).getAsJsonObject();
        assertEquals("main.js", cause.get("file").getAsString());
        assertEquals(2, cause.get("line").getAsInt());
        assertTrue(report.getAsJsonArray("findings").asList().stream()
                .map(finding -> finding.getAsJsonObject())
                .anyMatch(finding -> finding.get("line").getAsInt() == 3
                        && finding.get("kind").getAsString().equals("dynamic")));
    }

    @Test
    void namesOnlyTheRegularExpressionThatIsInterpreted() throws Exception {
        write("main.js", """
                console.log(/a+/.test(process.argv[1]));
                console.log(/\\p{L}+/u.test(process.argv[1]));
                """);
        String report = nts("explain", "main.js").out();
        assertFollows(report, "main.js:2 |", "the regular expression is interpreted");
        assertEquals(
                1,
                report.lines().filter(line -> line.contains("is interpreted")).count());
    }

    private static void assertFollows(String report, String finding, String cause) {
        String next = report.lines()
                .dropWhile(line -> !line.contains(finding))
                .skip(1)
                .findFirst()
                .orElse("");
        assertTrue(next.contains(cause), finding + " in\n" + report);
    }
}
