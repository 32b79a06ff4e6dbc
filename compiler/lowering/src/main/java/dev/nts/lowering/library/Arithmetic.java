package dev.nts.lowering.library;

import dev.nts.ir.Constant;
import dev.nts.snapshot.Operator;
import org.jspecify.annotations.Nullable;

/** JavaScript's operators, applied at compile time to numbers and strings. */
final class Arithmetic {
    private static final double TWO_TO_32 = 4294967296.0;

    private Arithmetic() {}

    /** Null if the operator does not apply to such a constant. */
    static @Nullable Constant unary(Operator operator, Constant operand) {
        if (operator == Operator.MINUS && operand instanceof Constant.BigInt big)
            return new Constant.BigInt(big.value().negate());
        if (!(operand instanceof Constant.Num(double value))) return null;
        return switch (operator) {
            case PLUS -> operand;
            case MINUS -> Constant.of(-value);
            case BIT_NOT -> Constant.of(~toInt32(value));
            default -> null;
        };
    }

    /** Null if the operator does not apply to such constants. */
    static @Nullable Constant binary(Operator operator, Constant left, Constant right) {
        if (left instanceof Constant.Num(double a) && right instanceof Constant.Num(double b))
            return numeric(operator, a, b);
        String first = text(left);
        String second = text(right);
        return operator == Operator.PLUS && first != null && second != null ? Constant.of(first + second) : null;
    }

    private static @Nullable String text(Constant constant) {
        if (constant instanceof Constant.Text(String text)) return text;
        return constant instanceof Constant.Num(double value) && value == (int) value
                ? Integer.toString((int) value)
                : null;
    }

    private static @Nullable Constant numeric(Operator operator, double a, double b) {
        return switch (operator) {
            case PLUS -> Constant.of(a + b);
            case MINUS -> Constant.of(a - b);
            case MULTIPLY -> Constant.of(a * b);
            case DIVIDE -> Constant.of(a / b);
            case REMAINDER -> Constant.of(a % b);
            case EXPONENTIATE -> Constant.of(StrictMath.pow(a, b));
            case BIT_AND -> Constant.of(toInt32(a) & toInt32(b));
            case BIT_OR -> Constant.of(toInt32(a) | toInt32(b));
            case BIT_XOR -> Constant.of(toInt32(a) ^ toInt32(b));
            case SHIFT_LEFT -> Constant.of(toInt32(a) << toInt32(b));
            case SHIFT_RIGHT -> Constant.of(toInt32(a) >> toInt32(b));
            case SHIFT_RIGHT_UNSIGNED -> Constant.of((double) Integer.toUnsignedLong(toInt32(a) >>> toInt32(b)));
            default -> null;
        };
    }

    static int toInt32(double value) {
        return (int) (long) (value % TWO_TO_32);
    }
}
