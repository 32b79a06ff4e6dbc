package dev.nts.frontend.early;

/** A position in a regular expression's pattern. */
final class PatternReader {
    /** What is wrong with the pattern. */
    static final class Invalid extends RuntimeException {
        private static final long serialVersionUID = 1;

        Invalid(String problem) {
            super(problem, null, false, false);
        }
    }

    static final int END = -1;

    /** Whether the flags have {@code u} or {@code v}. */
    final boolean isUnicode;

    /** Whether the flags have {@code v}. */
    final boolean hasSets;

    int position;
    private final String pattern;

    PatternReader(String pattern, String flags) {
        this.pattern = pattern;
        this.hasSets = flags.contains("v");
        this.isUnicode = hasSets || flags.contains("u");
    }

    static void require(boolean holds, String problem) {
        if (!holds) throw new Invalid(problem);
    }

    int peek() {
        return position < pattern.length() ? pattern.charAt(position) : END;
    }

    boolean isAt(String text) {
        return pattern.startsWith(text, position);
    }

    boolean isAtOneOf(String marks) {
        return peek() != END && marks.indexOf(peek()) >= 0;
    }

    boolean eat(String text) {
        if (!isAt(text)) return false;
        position += text.length();
        return true;
    }

    /** Takes a code point, or a code unit if pairs are not joined. */
    int next(boolean joinsPairs, String problemAtEnd) {
        require(peek() != END, problemAtEnd);
        int point = joinsPairs ? pattern.codePointAt(position) : peek();
        position += Character.charCount(point);
        return point;
    }

    String takeWhile(String marks) {
        int start = position;
        while (isAtOneOf(marks)) position++;
        return pattern.substring(start, position);
    }

    /** A number of at most so many digits, which stops growing at the largest int; END if there is no digit. */
    int number(int radix, int mostDigits) {
        long value = END;
        for (int count = 0; count < mostDigits && peek() < 0x80 && Character.digit(peek(), radix) >= 0; count++) {
            value = Math.min(Integer.MAX_VALUE, Math.max(value, 0) * radix + Character.digit(peek(), radix));
            position++;
        }
        return (int) value;
    }

    /** Exactly so many hexadecimal digits; otherwise END, with nothing taken. */
    int hex(int digits) {
        int start = position;
        int value = number(16, digits);
        if (position - start == digits) return value;
        position = start;
        return END;
    }
}
