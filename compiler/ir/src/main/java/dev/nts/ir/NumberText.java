package dev.nts.ir;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;

/** Numbers as JavaScript writes them. */
public final class NumberText {
    private static final Pattern NUMERIC =
            Pattern.compile("-?(Infinity|[0-9]{1,21}(\\.[0-9]{1,23})?(e[+-][0-9]{1,3})?)|NaN");
    private static final int MOST_PLAIN_DIGITS = 21;
    private static final int MOST_LEADING_ZEROS = 5;

    private NumberText() {}

    /** Whether a property of this name is one that a number may be the key of, or is "-0". */
    public static boolean isCanonical(String text) {
        if (text.isEmpty() || "-0123456789IN".indexOf(text.charAt(0)) < 0) return false;
        return text.equals("-0")
                || (NUMERIC.matcher(text).matches()
                        && of(Double.parseDouble(text)).equals(text));
    }

    /** Number::toString. */
    public static String of(double value) {
        if (!Double.isFinite(value)) return Double.toString(value);
        if (value <= 0) return value == 0 ? "0" : "-" + of(-value);
        BigDecimal shortest = BigDecimal.valueOf(value).stripTrailingZeros();
        // Java writes two digits even where one would do.
        BigDecimal oneDigit = shortest.round(new MathContext(1));
        if (oneDigit.doubleValue() == value) shortest = oneDigit.stripTrailingZeros();
        String digits = shortest.unscaledValue().toString();
        int point = digits.length() - shortest.scale();
        if (point >= -MOST_LEADING_ZEROS && point <= MOST_PLAIN_DIGITS) return shortest.toPlainString();
        String fraction = digits.length() == 1 ? "" : "." + digits.substring(1);
        return digits.charAt(0) + fraction + (point > 0 ? "e+" : "e") + (point - 1);
    }
}
