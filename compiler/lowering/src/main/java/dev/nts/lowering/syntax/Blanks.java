package dev.nts.lowering.syntax;

import dev.nts.diagnostics.SourceText;
import dev.nts.snapshot.Trivia;
import java.util.BitSet;

/** A text with parts of it blanked out. Its searches read the text as it was written. */
final class Blanks {
    private static final char TWO_BYTE_SPACE = 0xa0;
    private static final char THREE_BYTE_SPACE = 0x2002;
    private static final char ZERO_WIDTH_SPACE = 0xfeff;

    private final String source;
    private final StringBuilder result;
    private final BitSet erased = new BitSet();

    Blanks(String source) {
        this.source = source;
        this.result = new StringBuilder(source);
    }

    String result() {
        return result.toString();
    }

    void erase(int start, int end) {
        for (int at = erased.nextClearBit(start); at < end; at = erased.nextClearBit(at + 1)) {
            result.setCharAt(at, blank(source.charAt(at)));
        }
        erased.set(start, end);
    }

    /** Node keeps the length of each character in UTF-8 as well as in UTF-16. */
    private static char blank(char unit) {
        if (unit == '\t' || SourceText.isLineTerminator(unit)) return unit;
        if (unit < 0x80 || Character.isHighSurrogate(unit)) return ' ';
        if (Character.isLowSurrogate(unit)) return ZERO_WIDTH_SPACE;
        return unit < 0x800 ? TWO_BYTE_SPACE : THREE_BYTE_SPACE;
    }

    /** Writes a mark that counts as part of the blank. */
    void put(int at, char mark) {
        result.setCharAt(at, mark);
    }

    void move(int from, int to) {
        erase(from, from + 1);
        put(to, source.charAt(from));
        erased.clear(to);
    }

    /** The first token at or after the offset that is not erased. */
    int firstKept(int from) {
        int at = token(from);
        while (erased.get(at)) at = token(erased.nextClearBit(at));
        return at;
    }

    /** The end of the last character before the offset that is not erased. */
    int lastKept(int end) {
        return erased.previousClearBit(end - 1) + 1;
    }

    int token(int from) {
        return Trivia.scan(source, from).end();
    }

    int wordEnd(int start) {
        int end = start;
        while (end < source.length() && Character.isLetter(source.charAt(end))) end++;
        return end;
    }

    /** The next such mark outside comments. No literal may come before it. */
    int find(char mark, int from) {
        int at = token(from);
        while (source.charAt(at) != mark) at = token(at + 1);
        return at;
    }

    boolean breaksLine(int start, int end) {
        return Trivia.breaksLine(source, start, end);
    }
}
