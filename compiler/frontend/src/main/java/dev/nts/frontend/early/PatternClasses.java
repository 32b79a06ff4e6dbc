package dev.nts.frontend.early;

import static dev.nts.frontend.early.PatternEscapes.CHARACTERS;
import static dev.nts.frontend.early.PatternEscapes.STRINGS;
import static dev.nts.frontend.early.PatternReader.require;

/** A pattern's character classes, which under the v flag nest and have operators. */
final class PatternClasses {
    private static final String UNTERMINATED = "unterminated character class";
    /** The same as in the library. */
    private static final int MAX_DEPTH = 5_000;

    private final PatternReader reader;
    private final PatternEscapes escapes;

    PatternClasses(PatternReader reader, PatternEscapes escapes) {
        this.reader = reader;
        this.escapes = escapes;
    }

    /** Reads from after the opening bracket. */
    void read() {
        if (reader.hasSets) {
            set(1);
            return;
        }
        reader.eat("^");
        while (!reader.eat("]")) {
            int from = atom();
            if (reader.isAt("-]") || !reader.eat("-")) continue;
            int to = atom();
            // Annex B: next to an escape such as \d the hyphen stands for itself.
            if (reader.isUnicode || (from >= 0 && to >= 0)) requireRange(from, to);
        }
    }

    private int atom() {
        return reader.eat("\\") ? escapes.read(true) : reader.next(reader.isUnicode, UNTERMINATED);
    }

    private static void requireRange(int from, int to) {
        require(from >= 0 && to >= 0, "a range needs a character at each end");
        require(from <= to, "range out of order in a character class");
    }

    /** Gives CHARACTERS or STRINGS. */
    private int set(int depth) {
        require(depth <= MAX_DEPTH, "character classes are nested more than " + MAX_DEPTH + " deep");
        boolean isNegated = reader.eat("^");
        if (reader.eat("]")) return CHARACTERS;
        int first = operand(depth);
        boolean hasStrings = reader.isAt("&&") || reader.isAt("--") ? operation(first, depth) : union(first, depth);
        require(!(isNegated && hasStrings), "a negated character class may not hold strings");
        return hasStrings ? STRINGS : CHARACTERS;
    }

    private boolean union(int first, int depth) {
        boolean hasStrings = false;
        for (int member = first; ; member = operand(depth)) {
            if (reader.eat("-")) requireRange(member, operand(depth));
            hasStrings |= member == STRINGS;
            if (reader.eat("]")) return hasStrings;
        }
    }

    private boolean operation(int first, int depth) {
        String operator = reader.isAt("&&") ? "&&" : "--";
        boolean hasStrings = first == STRINGS;
        while (!reader.eat("]")) {
            require(
                    reader.eat(operator) && !(operator.equals("&&") && reader.isAt("&")),
                    "invalid set operation in a character class");
            int next = operand(depth);
            if (operator.equals("&&")) hasStrings &= next == STRINGS;
        }
        return hasStrings;
    }

    private int operand(int depth) {
        if (reader.eat("[")) return set(depth + 1);
        return reader.eat("\\q{") ? strings() : setCharacter();
    }

    private int strings() {
        boolean hasStrings = false;
        do {
            int length = 0;
            for (; !reader.isAtOneOf("|}"); length++) require(setCharacter() >= 0, "invalid escape");
            hasStrings |= length != 1;
        } while (reader.next(false, UNTERMINATED) == '|');
        return hasStrings ? STRINGS : CHARACTERS;
    }

    private int setCharacter() {
        if (reader.eat("\\")) return escapes.read(true);
        int point = reader.next(true, UNTERMINATED);
        boolean isDoubled = reader.peek() == point && "&!#$%*+,.:;<=>?@^`~".indexOf(point) >= 0;
        require(!isDoubled && "()[]{}/-|".indexOf(point) < 0, "this character needs a backslash in a character class");
        return point;
    }
}
