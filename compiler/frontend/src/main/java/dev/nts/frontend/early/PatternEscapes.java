package dev.nts.frontend.early;

import static dev.nts.frontend.early.PatternReader.END;
import static dev.nts.frontend.early.PatternReader.require;

/** What follows a backslash in a pattern, and the names of groups. */
final class PatternEscapes {
    /** In place of a code point: a set of characters, and a set that may hold strings too. */
    static final int CHARACTERS = -2;

    static final int STRINGS = -3;

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final String DIGITS = "0123456789";
    private static final int JOINER = 0x200d;
    private static final int NON_JOINER = 0x200c;
    /** Java counts it as a letter of identifiers, and Unicode does not. */
    private static final int VERTICAL_TILDE = 0x2e2f;

    private final PatternReader reader;
    private final UnicodeProperties properties;
    private final boolean hasNames;

    PatternEscapes(PatternReader reader, UnicodeProperties properties, boolean hasNames) {
        this.reader = reader;
        this.properties = properties;
        this.hasNames = hasNames;
    }

    /** Gives the code point that the escape stands for, CHARACTERS or STRINGS. */
    int read(boolean inClass) {
        if (reader.isAtOneOf(DIGITS)) return digits();
        int letter = reader.next(reader.isUnicode, "\\ at the end of the pattern");
        int control = "btnvfr".indexOf(letter);
        if (control >= 0) return '\b' + control;
        int value = switch (letter) {
            case 'd', 'D', 's', 'S', 'w', 'W' -> CHARACTERS;
            case 'p', 'P' -> reader.isUnicode ? property(letter == 'P') : END;
            case 'c' -> control(inClass);
            case 'x' -> reader.hex(2);
            case 'u' -> unicode(reader.isUnicode);
            default -> END;
        };
        if (value != END) return value;
        require(standsForItself(letter, inClass), "invalid escape");
        return letter;
    }

    private boolean standsForItself(int letter, boolean inClass) {
        if (!reader.isUnicode) return letter != 'k' || !hasNames;
        String inClasses = reader.hasSets ? "&-!#%,:;<=>@`~" : "-";
        return "^$\\.*+?()[]{}|/".indexOf(letter) >= 0 || (inClass && inClasses.indexOf(letter) >= 0);
    }

    private int digits() {
        if (reader.isUnicode) {
            require(reader.eat("0") && !reader.isAtOneOf(DIGITS), "invalid decimal escape");
            return 0;
        }
        return reader.isAtOneOf("89") ? reader.next(false, "") : reader.number(8, reader.isAtOneOf("0123") ? 3 : 2);
    }

    /** Annex B: before anything else the backslash stands for itself, and the c is read again. */
    private int control(boolean inClass) {
        if (reader.isAtOneOf(LETTERS) || (inClass && !reader.isUnicode && reader.isAtOneOf(DIGITS + "_")))
            return reader.next(false, "") % 32;
        require(!reader.isUnicode, "invalid escape");
        reader.position--;
        return '\\';
    }

    private int unicode(boolean isFull) {
        if (isFull && reader.eat("{")) {
            int point = reader.number(16, Integer.MAX_VALUE);
            require(Character.isValidCodePoint(point) && reader.eat("}"), "invalid Unicode escape");
            return point;
        }
        int unit = reader.hex(4);
        int after = reader.position;
        if (isFull && unit != END && Character.isHighSurrogate((char) unit) && reader.eat("\\u")) {
            int low = reader.hex(4);
            if (Character.isLowSurrogate((char) low)) return Character.toCodePoint((char) unit, (char) low);
            reader.position = after;
        }
        return unit;
    }

    private int property(boolean isNegated) {
        String name = reader.eat("{") ? reader.takeWhile(LETTERS + DIGITS + "_=") : "";
        require(reader.eat("}"), "invalid property name");
        if (properties.isOfCharacters(name)) return CHARACTERS;
        require(reader.hasSets && !isNegated && properties.isOfStrings(name), "invalid property name");
        return STRINGS;
    }

    /** Reads up to and including the closing bracket. */
    String groupName() {
        var name = new StringBuilder();
        while (name.isEmpty() || !reader.eat(">")) {
            int point = reader.eat("\\u") ? unicode(true) : reader.next(true, "invalid group name");
            require(isInName(point, name.isEmpty()), "invalid group name");
            name.appendCodePoint(point);
        }
        return name.toString();
    }

    private static boolean isInName(int point, boolean isFirst) {
        if (point == '$' || point == '_') return true;
        if (point == END || point == VERTICAL_TILDE) return false;
        if (isFirst) return Character.isUnicodeIdentifierStart(point);
        return point == JOINER
                || point == NON_JOINER
                || (Character.isUnicodeIdentifierPart(point) && !Character.isIdentifierIgnorable(point));
    }
}
