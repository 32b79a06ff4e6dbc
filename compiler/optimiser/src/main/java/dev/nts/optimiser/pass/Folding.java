package dev.nts.optimiser.pass;

import dev.nts.analysis.flow.Bitwise;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Constant;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Rep;
import org.jspecify.annotations.Nullable;

/** Machine operations on constants. */
final class Folding {
    private Folding() {}

    /** The result, or null if it is not worked out here. */
    static @Nullable Constant fold(MachineOp op, Rep result, Rep operands, Constant a, Constant b) {
        if (a instanceof Constant.Word || b instanceof Constant.Word) return null;
        return switch (op) {
            case BOX, LIKELY -> a;
            case UNBOX, CONVERT -> convert(op, result, a);
            case NOT -> Constant.of(a.equals(Constant.FALSE));
            case IS_INT32 -> Constant.of(a instanceof Constant.Num(double x) && fits(x, Rep.I32));
            case IS_INTEGER -> Constant.of(a instanceof Constant.Num(double x) && fits(x, Rep.I64));
            case IS_NUMBER -> Constant.of(a instanceof Constant.Num);
            case IS_BOOLEAN -> Constant.of(a.equals(Constant.TRUE) || a.equals(Constant.FALSE));
            case IS_NULLISH -> Constant.of(a.equals(Constant.NULL) || a.equals(Constant.UNDEFINED));
            default -> {
                if (operands != Rep.VALUE
                        && a instanceof Constant.Num(double x)
                        && b instanceof Constant.Num(double y)) {
                    yield numbers(op, result, x, y);
                }
                yield op == MachineOp.EQUAL ? Constant.of(a.equals(b)) : null;
            }
        };
    }

    private static @Nullable Constant convert(MachineOp op, Rep result, Constant a) {
        boolean isBoolean = a.equals(Constant.TRUE) || a.equals(Constant.FALSE);
        if (result == Rep.BOOL) return isBoolean ? a : null;
        if (isBoolean && op == MachineOp.CONVERT) return Constant.of(a.equals(Constant.TRUE) ? 1 : 0);
        return a instanceof Constant.Num(double x) && fits(x, result) ? a : null;
    }

    private static @Nullable Constant numbers(MachineOp op, Rep result, double x, double y) {
        return switch (op) {
            case ADD -> exact(x + y, result);
            case SUBTRACT -> exact(x - y, result);
            case MULTIPLY -> exact(x * y, result);
            case EQUAL -> Constant.of(x == y);
            case LESS -> Constant.of(x < y);
            case LESS_OR_EQUAL -> Constant.of(x <= y);
            case LESS_UNSIGNED -> Constant.of(Long.compareUnsigned((long) x, (long) y) < 0);
            case TRUNCATE -> exact(x, result);
            case WRAP_TO_I32 -> Constant.of(Bitwise.toInt32(x));
            case ZERO_EXTEND -> Constant.of((double) Integer.toUnsignedLong((int) x));
            default -> null;
        };
    }

    private static @Nullable Constant exact(double value, Rep rep) {
        return fits(value, rep) ? Constant.of(value) : null;
    }

    private static boolean fits(double value, Rep rep) {
        if (rep == Rep.F64) return true;
        return rep == Rep.I32
                ? Flow.number(value).isInt32()
                : Flow.number(value).isSafeInteger();
    }
}
