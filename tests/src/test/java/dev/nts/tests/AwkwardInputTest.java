package dev.nts.tests;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Files as people really save them, and programs at the edge of what is allowed. */
class AwkwardInputTest extends Shell {
    @Test
    void oddNamesAndLineEndsWorkInAnyLocale() throws Exception {
        String name = "my \"app\" ??/größe $x*.ts";
        write("my \"app\" ??/hälfte */b.ts", "\ufeffexport const größe = `a\r\nb`.length;\r\n");
        write(name, "\ufeff#!/usr/bin/env nts\r\nimport { größe } from './hälfte */b.ts';\r\nconsole.log(größe);\r\n");
        assertPrints("", ntsWith("LC_ALL", "C", "build", name, "-o", "ünï code"));
        assertPrints("3\n", execute("ünï code"));
    }

    @Test
    void theProgramsTextStaysText() throws Exception {
        write("app.ts", """
                const int = { '*/ "': function main() { return '%s \\\\ ??/ \\n#error /*'; } };
                console.log(int['*/ "']());
                """);
        assertPrints("%s \\ ??/ \n#error /*\n", nts("run", "app.ts"));
    }

    @Test
    void anExpressionMayHaveTwentyThousandTerms() throws Exception {
        write("app.ts", "const n = process.argv.length;\nconsole.log(n" + " + n".repeat(19_999) + ");");
        assertPrints("40000\n", nts("run", "app.ts"));
    }

    @Test
    void aLiteralMayHaveAHundredThousandElements() throws Exception {
        String elements =
                IntStream.range(0, 100_000).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        write("app.ts", "const all = [" + elements + "];\nconsole.log(all.length, all[99_999]);");
        assertPrints("100000 99999\n", nts("run", "app.ts"));
    }

    @Test
    void nestingCompilesUpToTheLimitAndIsRefusedBeyond() throws Exception {
        write("deep.ts", "console.log(" + "-(".repeat(1200) + "1" + ")".repeat(1200) + ");");
        assertPrints("1\n", nts("run", "deep.ts"));
        write("deeper.ts", "console.log(" + "[".repeat(100_000) + "]".repeat(100_000) + ");");
        assertFails(1, "nested too deeply", nts("run", "deeper.ts"));
    }
}
