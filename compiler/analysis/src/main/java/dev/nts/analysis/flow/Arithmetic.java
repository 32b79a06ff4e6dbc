package dev.nts.analysis.flow;

import dev.nts.ir.Constant;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/**
 * Interval arithmetic on flows of numbers. Rounding is monotonic, so the rounded results at the bounds
 * are the bounds of the rounded results.
 */
public final class Arithmetic {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    private Arithmetic() {}

    /** ToNumber of primitives. Symbols and bigints give nothing, since they throw. */
    public static Flow toNumber(Flow value) {
        if (value.may(Flow.STRING)) return Flow.ANY_NUMBER;
        Flow result = value.only(Flow.NUMBER);
        if (value.may(Flow.UNDEFINED)) result = result.with(Flow.NAN);
        if (value.may(Flow.NULL | Flow.FALSE)) result = result.join(Flow.number(0));
        if (value.may(Flow.TRUE)) result = result.join(Flow.number(1));
        return result;
    }

    public static Flow add(Flow a, Flow b) {
        return apply(a, b, Double::sum, () -> {
            boolean cancels =
                    (high(a) == INFINITY && low(b) == -INFINITY) || (low(a) == -INFINITY && high(b) == INFINITY);
            int extras = (cancels ? Flow.NAN : 0) | (a.kinds() & b.kinds() & Flow.MINUS_ZERO) | fractions(a, b);
            double low = low(a) + low(b);
            double high = high(a) + high(b);
            return Flow.numbers(extras, Double.isNaN(low) ? -INFINITY : low, Double.isNaN(high) ? INFINITY : high);
        });
    }

    public static Flow negate(Flow a) {
        if (a.constant() instanceof Constant.Num(double value)) return Flow.number(-value);
        boolean hasZero = a.low() <= 0 && a.high() >= 0;
        int extras = (a.kinds() & (Flow.NAN | Flow.FRACTION)) | (hasZero ? Flow.MINUS_ZERO : 0);
        return Flow.numbers(extras, -high(a), -low(a));
    }

    public static Flow subtract(Flow a, Flow b) {
        return add(a, negate(b));
    }

    public static Flow multiply(Flow a, Flow b) {
        return apply(a, b, (x, y) -> x * y, () -> {
            boolean undefined = (hasZero(a) && hasInfinity(b)) || (hasZero(b) && hasInfinity(a));
            boolean zero = hasZero(a) || hasZero(b) || (a.may(Flow.FRACTION) && b.may(Flow.FRACTION));
            boolean minusZero = fractions(a, b) != 0 ? zero && signsMayDiffer(a, b) : zeroTimesOpposite(a, b);
            int extras = (undefined ? Flow.NAN : 0) | (minusZero ? Flow.MINUS_ZERO : 0) | fractions(a, b);
            return corners(a, b, extras, (x, y) -> x == 0 || y == 0 ? 0 : x * y);
        });
    }

    public static Flow divide(Flow a, Flow b) {
        return apply(a, b, (x, y) -> x / y, () -> {
            boolean undefined = (hasZero(a) && hasZero(b)) || (hasInfinity(a) && hasInfinity(b));
            boolean negative = signsMayDiffer(a, b);
            int extras = Flow.FRACTION | (undefined ? Flow.NAN : 0) | (negative ? Flow.MINUS_ZERO : 0);
            if (undefined || hasZero(b)) return Flow.numbers(extras, negative ? -INFINITY : 0, INFINITY);
            return corners(a, b, extras, (x, y) -> x / y);
        });
    }

    public static Flow remainder(Flow a, Flow b) {
        return apply(a, b, (x, y) -> x % y, () -> {
            double divisor = Math.max(-low(b), high(b));
            boolean exact = fractions(a, b) == 0 && divisor <= Flow.MAX_SAFE_INTEGER;
            double limit = exact ? divisor - 1 : divisor;
            int extras = (hasZero(b) || hasInfinity(a) ? Flow.NAN : 0)
                    | (mayBeNegative(a) ? Flow.MINUS_ZERO : 0)
                    | fractions(a, b);
            return Flow.numbers(extras, Math.min(0, Math.max(low(a), -limit)), Math.max(0, Math.min(high(a), limit)));
        });
    }

    /** Only powers of two are folded, since every target's {@code pow} must get those exactly. */
    public static Flow power(Flow a, Flow b) {
        boolean ofTwo = a.isIntegerIn(2, 2) && b.isIntegerIn(0, Double.MAX_EXPONENT);
        if (ofTwo) return Flow.integers(Math.scalb(1.0, (int) b.low()), Math.scalb(1.0, (int) b.high()));
        return a.isNone() || b.isNone() ? Flow.NONE : Flow.ANY_NUMBER;
    }

    /** For floor, ceil, trunc and round, given a function that is monotonic and keeps the sign of zero. */
    public static Flow rounded(Flow a, DoubleUnaryOperator rounding) {
        if (!a.may(Flow.FRACTION)) return a;
        boolean minusZero = a.low() < 0 && a.high() > -1 && rounding.applyAsDouble(-Double.MIN_VALUE) == 0;
        int extras = (a.kinds() & (Flow.NAN | Flow.MINUS_ZERO)) | (minusZero ? Flow.MINUS_ZERO : 0);
        return Flow.numbers(extras, rounding.applyAsDouble(a.low()), rounding.applyAsDouble(a.high()));
    }

    /** Math.round, which unlike Java's does not saturate. */
    public static double round(double value) {
        double floor = Math.floor(value);
        return Math.copySign(value - floor >= 0.5 ? floor + 1 : floor, value);
    }

    public static Flow abs(Flow a) {
        if (!isOrdered(a)) return a;
        double least = hasZero(a) ? 0 : Math.min(Math.abs(low(a)), Math.abs(high(a)));
        return Flow.numbers(a.kinds() & (Flow.NAN | Flow.FRACTION), least, Math.max(-low(a), high(a)));
    }

    public static Flow sqrt(Flow a) {
        if (a.constant() instanceof Constant.Num(double value)) return Flow.number(Math.sqrt(value));
        int extras = Flow.FRACTION | (a.kinds() & (Flow.NAN | Flow.MINUS_ZERO)) | (a.low() < 0 ? Flow.NAN : 0);
        return Flow.numbers(extras, Math.sqrt(Math.max(a.low(), 0)), a.high() < 0 ? -1 : Math.sqrt(a.high()));
    }

    /** For min and max. */
    public static Flow extreme(Flow a, Flow b, DoubleBinaryOperator choice) {
        return apply(a, b, choice, () -> {
            int extras = (a.kinds() | b.kinds()) & (Flow.FRACTION | Flow.MINUS_ZERO);
            return Flow.numbers(extras, choice.applyAsDouble(low(a), low(b)), choice.applyAsDouble(high(a), high(b)));
        });
    }

    /** The outcomes of {@code a < b}, or of {@code a <= b}. */
    public static Flow compare(Flow a, Flow b, boolean orEqual) {
        if (a.isNone() || b.isNone()) return Flow.NONE;
        boolean ordered = isOrdered(a) && isOrdered(b);
        boolean mayHold = ordered && (orEqual ? low(a) <= high(b) : low(a) < high(b));
        boolean mayFail = a.may(Flow.NAN) || b.may(Flow.NAN) || (orEqual ? high(a) > low(b) : high(a) >= low(b));
        return Flow.booleans(mayHold, mayFail);
    }

    /** The least number, counting -0 as 0. */
    public static double low(Flow a) {
        return a.may(Flow.MINUS_ZERO) ? Math.min(a.low(), 0) : a.low();
    }

    /** The greatest number, counting -0 as 0. */
    public static double high(Flow a) {
        return a.may(Flow.MINUS_ZERO) ? Math.max(a.high(), 0) : a.high();
    }

    public static boolean hasZero(Flow a) {
        return low(a) <= 0 && high(a) >= 0;
    }

    /** Deals with empty flows, constants and NaN, and leaves the ordered numbers to the supplier. */
    private static Flow apply(Flow a, Flow b, DoubleBinaryOperator exact, Supplier<Flow> ordered) {
        if (a.isNone() || b.isNone()) return Flow.NONE;
        if (a.constant() instanceof Constant.Num(double x) && b.constant() instanceof Constant.Num(double y)) {
            return Flow.number(exact.applyAsDouble(x, y));
        }
        Flow result = isOrdered(a) && isOrdered(b) ? ordered.get() : Flow.NONE;
        return result.with((a.kinds() | b.kinds()) & Flow.NAN);
    }

    private static Flow corners(Flow a, Flow b, int extras, DoubleBinaryOperator operator) {
        double least = INFINITY;
        double most = -INFINITY;
        for (double x : new double[] {low(a), high(a)}) {
            for (double y : new double[] {low(b), high(b)}) {
                least = Math.min(least, operator.applyAsDouble(x, y));
                most = Math.max(most, operator.applyAsDouble(x, y));
            }
        }
        return Flow.numbers(extras, least, most);
    }

    private static boolean isOrdered(Flow a) {
        return a.may(Flow.RANGE | Flow.MINUS_ZERO);
    }

    private static int fractions(Flow a, Flow b) {
        return (a.kinds() | b.kinds()) & Flow.FRACTION;
    }

    private static boolean hasInfinity(Flow a) {
        return a.low() == -INFINITY || a.high() == INFINITY;
    }

    private static boolean mayBeNegative(Flow a) {
        return a.low() < 0 || a.may(Flow.MINUS_ZERO);
    }

    private static boolean signsMayDiffer(Flow a, Flow b) {
        return (mayBeNegative(a) && b.high() >= 0) || (mayBeNegative(b) && a.high() >= 0);
    }

    private static boolean zeroTimesOpposite(Flow a, Flow b) {
        return a.may(Flow.MINUS_ZERO)
                || b.may(Flow.MINUS_ZERO)
                || (hasZero(a) && b.low() < 0)
                || (hasZero(b) && a.low() < 0);
    }
}
