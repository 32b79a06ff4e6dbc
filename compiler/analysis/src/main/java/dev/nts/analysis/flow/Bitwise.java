package dev.nts.analysis.flow;

import dev.nts.ir.Constant;
import dev.nts.ir.Operation;

/** The bitwise operators on flows of numbers. */
public final class Bitwise {
    private static final int SHIFT_MASK = 31;

    private Bitwise() {}

    public static int toInt32(double value) {
        return Double.isFinite(value) ? (int) (long) (value % 0x1p32) : 0;
    }

    public static Flow toInt32(Flow a) {
        if (a.constant() instanceof Constant.Num(double value)) return Flow.number(toInt32(value));
        Flow whole = Flow.integers(Math.floor(a.low()), Math.ceil(a.high()));
        if (!whole.isNone() && !whole.isInt32()) return Flow.INT32;
        return a.may(Flow.NAN | Flow.MINUS_ZERO) ? whole.join(Flow.number(0)) : whole;
    }

    /** The operands are not empty. */
    public static Flow apply(Operation operation, Flow left, Flow right) {
        Flow a = toInt32(left);
        Flow b = toInt32(right);
        boolean constant = a.low() == a.high() && b.low() == b.high();
        Flow count = b.low() == b.high()
                ? Flow.number((int) b.low() & SHIFT_MASK)
                : b.isIntegerIn(0, SHIFT_MASK) ? b : Flow.integers(0, SHIFT_MASK);
        return switch (operation) {
            case BIT_AND -> constant ? Flow.number((int) a.low() & (int) b.low()) : and(a, b);
            case BIT_OR -> constant ? Flow.number((int) a.low() | (int) b.low()) : mix(a, b);
            case BIT_XOR -> constant ? Flow.number((int) a.low() ^ (int) b.low()) : mix(a, b);
            case SHIFT_LEFT -> toInt32(Arithmetic.multiply(a, powersOfTwo(count)));
            case SHIFT_RIGHT -> shiftRight(a, count);
            case SHIFT_RIGHT_UNSIGNED -> shiftRight(unsigned(a), count);
            default -> throw new IllegalArgumentException(operation + " is not bitwise");
        };
    }

    public static Flow not(Flow value) {
        Flow a = toInt32(value);
        return Flow.integers(-a.high() - 1, -a.low() - 1);
    }

    private static Flow and(Flow a, Flow b) {
        if (a.low() < 0 && b.low() < 0) return Flow.INT32;
        if (a.low() < 0 || b.low() < 0) return Flow.integers(0, a.low() < 0 ? b.high() : a.high());
        return Flow.integers(0, Math.min(a.high(), b.high()));
    }

    private static Flow mix(Flow a, Flow b) {
        if (b.isIntegerIn(0, 0)) return a;
        if (a.low() < 0 || b.low() < 0) return Flow.INT32;
        return Flow.integers(0, 2.0 * Integer.highestOneBit((int) Math.max(1, Math.max(a.high(), b.high()))) - 1);
    }

    private static Flow unsigned(Flow a) {
        if (a.low() >= 0) return a;
        return a.high() < 0 ? Flow.integers(a.low() + 0x1p32, a.high() + 0x1p32) : Flow.UINT32;
    }

    private static Flow powersOfTwo(Flow count) {
        return Flow.integers(1L << (int) count.low(), 1L << (int) count.high());
    }

    private static Flow shiftRight(Flow a, Flow count) {
        long least = (long) a.low();
        long most = (long) a.high();
        int fewest = (int) count.low();
        int furthest = (int) count.high();
        return Flow.integers(Math.min(least >> fewest, least >> furthest), Math.max(most >> fewest, most >> furthest));
    }
}
