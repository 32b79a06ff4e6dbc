package dev.nts.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The verdicts are those of the grammar of ECMA-404. */
class JsonSyntaxTest {
    @Test
    void validTextIsAcceptedHoweverLongOrDeep() {
        Stream<String> texts = Stream.of(
                " null\r\n",
                "-0.0e+00",
                "{\"a\": 1, \"a\": [true, \"\\ud800\\u00001234567890\\/\"]}",
                "184467440737095516160",
                "1".repeat(5_000),
                "[".repeat(100_000) + "]".repeat(100_000));
        assertEquals(List.of(), texts.filter(text -> !JsonSyntax.isValid(text)).toList());
    }

    @Test
    void whatOnlyALenientParserTakesIsRefused() {
        Stream<String> texts = Stream.of(
                "",
                "{a: 1}",
                "[1,]",
                "1 2",
                "01",
                "1.",
                "TRUE",
                "NaN",
                "'a'",
                "\"\\'\"",
                "\"\t\"",
                "\"\\u12\"",
                "[",
                "// c\n1");
        assertEquals(List.of(), texts.filter(JsonSyntax::isValid).toList());
    }
}
