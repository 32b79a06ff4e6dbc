package dev.nts.ir;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** The answers are Node's, from {@code String(Number(text)) === text}. */
class NumberTextTest {
    @Test
    void knowsANumbersOwnText() {
        for (String text :
                "0 -1 1.5 100 0.000001 1e-7 5e-324 1e+21 100000000000000000000 1.5e+300 NaN -Infinity".split(" ", -1)) {
            assertTrue(NumberText.isCanonical(text), text);
        }
    }

    @Test
    void rejectsOtherSpellings() {
        for (String text : "01 1.0 1.0.0 1e21 1e+5 0.0000001 9007199254740993 -NaN - Name".split(" ", -1)) {
            assertFalse(NumberText.isCanonical(text), text);
        }
    }
}
