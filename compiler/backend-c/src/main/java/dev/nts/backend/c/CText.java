package dev.nts.backend.c;

import dev.nts.ir.Constant;
import dev.nts.ir.Rep;
import java.nio.charset.StandardCharsets;

/** C's spelling of types, numbers and strings. */
final class CText {
    private CText() {}

    static String type(Rep rep) {
        return switch (rep) {
            case VALUE -> "nts_value";
            case I32 -> "int32_t";
            case I64 -> "int64_t";
            case F64 -> "double";
            case BOOL -> "bool";
            case CODE -> "nts_code";
            case NONE -> "void";
        };
    }

    static String special(Constant.Special special, Rep rep) {
        if (rep == Rep.VALUE) return "NTS_" + special.name();
        return special == Constant.Special.TRUE ? "1" : "0";
    }

    static String number(double value, Rep rep) {
        return switch (rep) {
            case I32 -> value == Integer.MIN_VALUE ? "INT32_MIN" : signed(Integer.toString((int) value));
            case I64 -> integer64((long) value);
            case F64 -> floating(value);
            case VALUE ->
                Double.compare(value, (int) value) == 0
                        ? "NTS_INT32(" + (int) value + ")"
                        : "NTS_DOUBLE(0x" + Long.toHexString(Double.doubleToLongBits(value)) + ")";
            case BOOL, CODE, NONE -> throw new IllegalArgumentException("a number cannot be " + rep);
        };
    }

    static String integer64(long value) {
        return value == Long.MIN_VALUE ? "INT64_MIN" : signed(value + "LL");
    }

    private static String floating(double value) {
        if (Double.isNaN(value)) return "__builtin_nan(\"\")";
        if (Double.isInfinite(value)) return value > 0 ? "__builtin_inf()" : "(-__builtin_inf())";
        return signed(Double.toString(value));
    }

    private static String signed(String literal) {
        return literal.startsWith("-") ? "(" + literal + ")" : literal;
    }

    /** A string literal of the text's UTF-8. */
    static String utf8(String text) {
        return bytes(new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
    }

    /** A string literal with a byte for each char. A question mark is escaped because of trigraphs. */
    static String bytes(String bytes) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < bytes.length(); i++) {
            char c = bytes.charAt(i);
            if (c == '"' || c == '\\' || c == '?') literal.append('\\').append(c);
            else if (c >= ' ' && c <= '~') literal.append(c);
            else literal.append('\\').append(c >> 6).append(c >> 3 & 7).append(c & 7);
        }
        return literal.append('"').toString();
    }
}
