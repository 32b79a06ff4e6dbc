package dev.nts.diagnostics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class RendererTest {
    @Test
    void showsThePlaceTheCauseAndTheWayOut() {
        var source = new SourceText("src/a.ts", "first\r\n\treturn eval(text);\r\n");
        Diagnostic diagnostic = Diagnostic.error(source.place(15, 19), "no eval", "use JSON.parse")
                .withCode("E1")
                .withNote("reached");
        assertEquals("""
                error[E1]: no eval
                  src/a.ts:2:9 | return eval(text);
                               |        ^^^^
                  note: reached
                  help: use JSON.parse
                """, Renderer.render(diagnostic));
    }

    @Test
    void showsOnlyPartOfALongLine() {
        var source = new SourceText("a.js", "x".repeat(100_000) + "HERE" + "y".repeat(100_000));
        String text = Renderer.render(Diagnostic.error(source.place(100_000, 100_004), "cause", "help"))
                .strip();
        String[] lines = text.split("\n", -1);
        assertTrue(text.length() < 500);
        assertEquals(lines[1].indexOf("HERE"), lines[2].indexOf("^^^^"));
    }

    @Test
    void keepsControlCharactersFromTheTerminal() {
        var source = new SourceText("\033[2J.ts", "'\033[2J'");
        assertFalse(Renderer.render(Diagnostic.error(source.place(0, 1), "\033[2J", "help"))
                .contains("\033"));
    }
}
