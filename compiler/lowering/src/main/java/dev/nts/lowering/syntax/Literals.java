package dev.nts.lowering.syntax;

import dev.nts.ir.Constant;
import dev.nts.snapshot.EnumValue;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The constants that literals and property names stand for. */
public final class Literals {
    private static final Pattern DIGITS = Pattern.compile("0|[1-9][0-9]{0,9}");
    private static final long ARRAY_INDEX_LIMIT = 0xFFFF_FFFFL;

    private Literals() {}

    /** The value of a literal of a primitive; null for any other node. */
    public static @Nullable Constant value(Node node) {
        return switch (node.kind()) {
            case NUMERIC_LITERAL -> Constant.of(Double.parseDouble(node.text()));
            case BIG_INT_LITERAL -> new Constant.BigInt(bigInt(node));
            case STRING_LITERAL, NO_SUBSTITUTION_TEMPLATE_LITERAL -> Constant.of(node.text());
            case TRUE_KEYWORD -> Constant.TRUE;
            case FALSE_KEYWORD -> Constant.FALSE;
            case NULL_KEYWORD -> Constant.NULL;
            case PREFIX_UNARY_EXPRESSION ->
                node.operator() == Operator.MINUS ? negated(node.child(Role.OPERAND)) : null;
            default -> null;
        };
    }

    private static @Nullable Constant negated(Node operand) {
        return switch (operand.kind()) {
            case NUMERIC_LITERAL -> Constant.of(-Double.parseDouble(operand.text()));
            case BIG_INT_LITERAL -> new Constant.BigInt(bigInt(operand).negate());
            default -> null;
        };
    }

    private static BigInteger bigInt(Node literal) {
        String digits = literal.text().toLowerCase(Locale.ROOT).replace("_", "").replace("n", "");
        if (digits.startsWith("0x")) return new BigInteger(digits.substring(2), 16);
        if (digits.startsWith("0o")) return new BigInteger(digits.substring(2), 8);
        if (digits.startsWith("0b")) return new BigInteger(digits.substring(2), 2);
        return new BigInteger(digits);
    }

    /** The value of a global that no program can change, or null. */
    public static @Nullable Constant fixedGlobal(String name) {
        return switch (name) {
            case "undefined" -> Constant.UNDEFINED;
            case "NaN" -> Constant.of(Double.NaN);
            case "Infinity" -> Constant.of(Double.POSITIVE_INFINITY);
            default -> null;
        };
    }

    public static Constant of(EnumValue value) {
        return switch (value) {
            case EnumValue.Numeric(double number) -> Constant.of(number);
            case EnumValue.Text(String text) -> Constant.of(text);
        };
    }

    /** The text of a property's name; null if it is computed from anything but a string literal. */
    public static @Nullable String keyText(Node name) {
        if (name.is(Kind.BIG_INT_LITERAL)) return bigInt(name).toString();
        if (!name.is(Kind.COMPUTED_PROPERTY_NAME)) return name.text();
        Node key = name.child(Role.EXPRESSION);
        return Syntax.isStringLiteral(key) ? key.text() : null;
    }

    /** The key with this text. An index is a number, which is what the core is fast with. */
    public static Constant key(String text) {
        return isArrayIndex(text) ? Constant.of(Double.parseDouble(text)) : Constant.of(text);
    }

    public static boolean isArrayIndex(String text) {
        return DIGITS.matcher(text).matches() && Long.parseLong(text) < ARRAY_INDEX_LIMIT;
    }
}
