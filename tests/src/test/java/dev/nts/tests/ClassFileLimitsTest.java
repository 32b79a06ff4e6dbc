package dev.nts.tests;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs that one method, or one class, could not hold. */
class ClassFileLimitsTest extends JavaShell {
    private static String repeated(int count, String template) {
        return IntStream.range(0, count)
                .mapToObj(i -> template.replace("#", Integer.toString(i)))
                .collect(Collectors.joining());
    }

    static Stream<Arguments> programs() {
        return Stream.of(
                Arguments.of(
                        "a long function",
                        "function f(n) { let sum = 0; try {" + repeated(2000, "if (n > #) sum += String(#).length;\n")
                                + "} finally { sum++; } return sum; } console.log(f(process.argv.length * 500));",
                        "2891"),
                Arguments.of(
                        "many parameters",
                        "function f(" + repeated(300, "p#,") + ") { return " + repeated(300, "p# +")
                                + "0; } const g = [f, f][process.argv.length & 1]; console.log(g("
                                + repeated(300, "#.5,") + "));",
                        "45000"),
                Arguments.of(
                        "many keys",
                        "const o = {" + repeated(7000, "k#: #,\n")
                                + "}; console.log(o.k6999 + o['k' + process.argv.length] + Object.keys(o).length);",
                        "14001"),
                Arguments.of(
                        "a long string",
                        "console.log('" + "é€".repeat(50_000) + "'.slice(process.argv.length).length);",
                        "99998"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void isSplit(String name, String source, String expected) throws Exception {
        write("app.mjs", source);
        assertPrints("", nts("build", "app.mjs", "--backend", "jvm"));
        assertPrints(expected + "\n", java("-jar", "app.jar"));
    }
}
