package dev.nts.optimiser.regexp;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a pattern's source: its punctuation, and the characters, escapes and classes that stand for one unit. */
final class PatternText {
    private static final Pattern CODED = Pattern.compile("\\\\(?:x(\\p{XDigit}{2})|u(\\p{XDigit}{4})|(0)(?!\\d))");
    private static final String CONTROL_LETTERS = "btnvfr";
    private static final int FIRST_CONTROL = '\b';
    private static final int ASCII_COUNT = 0x80;

    private final String source;
    private final String flags;
    private int position;

    PatternText(String source, String flags) {
        this.source = source;
        this.flags = flags;
    }

    boolean hasFlag(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    boolean atEnd() {
        return position == source.length();
    }

    boolean sees(String text) {
        return source.startsWith(text, position);
    }

    boolean eat(String text) {
        if (!sees(text)) return false;
        position += text.length();
        return true;
    }

    @Nullable
    MatchResult eat(Pattern token) {
        Matcher matcher = token.matcher(source).region(position, source.length());
        if (!matcher.lookingAt()) return null;
        position = matcher.end();
        return matcher;
    }

    UnitSet readSet() {
        if (eat(".")) return hasFlag('s') ? UnitSet.ALL : UnitSet.LINE_ENDS.complement();
        if (eat("[")) return readClass();
        return withCases(readMember());
    }

    private UnitSet readClass() {
        boolean negated = eat("^");
        UnitSet members = UnitSet.NONE;
        while (!eat("]")) {
            UnitSet first = readMember();
            members = members.union(!sees("-]") && eat("-") ? between(first, readMember()) : first);
        }
        return negated ? withCases(members).complement() : withCases(members);
    }

    private static UnitSet between(UnitSet first, UnitSet last) {
        // Annex B: next to a class escape, the dash stands for itself.
        if (first.size() > 1 || last.size() > 1) return first.union(last).union(UnitSet.of('-'));
        LeftToInterpreter.unless(first.first() <= last.first());
        return UnitSet.range(first.first(), last.first());
    }

    private UnitSet withCases(UnitSet set) {
        return hasFlag('i') ? set.withAsciiCases() : set;
    }

    private UnitSet readMember() {
        if (eat("\\d")) return UnitSet.DIGITS;
        if (eat("\\D")) return UnitSet.DIGITS.complement();
        if (eat("\\s")) return UnitSet.SPACES;
        if (eat("\\S")) return UnitSet.SPACES.complement();
        if (eat("\\w")) return UnitSet.WORD;
        if (eat("\\W")) return UnitSet.WORD.complement();
        int unit = readCharacter();
        LeftToInterpreter.unless(unit < ASCII_COUNT || !hasFlag('i'));
        LeftToInterpreter.unless(!UnitSet.SURROGATES.has(unit) || !hasFlag('u'));
        return UnitSet.of(unit);
    }

    private int readCharacter() {
        if (!sees("\\")) return readUnit();
        MatchResult coded = eat(CODED);
        if (coded != null)
            return coded.group(3) != null ? 0 : Integer.parseInt(coded.group().substring(2), 16);
        position++;
        char escaped = readUnit();
        if (CONTROL_LETTERS.indexOf(escaped) >= 0) return FIRST_CONTROL + CONTROL_LETTERS.indexOf(escaped);
        // What the other letters and the digits mean depends on the flags and on the rest of the pattern.
        LeftToInterpreter.unless(!Character.isLetterOrDigit(escaped));
        return escaped;
    }

    private char readUnit() {
        LeftToInterpreter.unless(!atEnd());
        return source.charAt(position++);
    }
}
