package dev.nts.analysis.flow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.ir.Operation;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

/** Java's doubles follow IEEE 754 as JavaScript's numbers do, so they are the referee. */
class ArithmeticTest {
    private static final int ROUNDS = 50_000;

    private final Samples samples = new Samples(2);

    @Test
    void binaryOperatorsHoldEveryResult() {
        check(Arithmetic::add, Double::sum);
        check(Arithmetic::subtract, (x, y) -> x - y);
        check(Arithmetic::multiply, (x, y) -> x * y);
        check(Arithmetic::divide, (x, y) -> x / y);
        check(Arithmetic::remainder, (x, y) -> x % y);
        check(Arithmetic::power, Math::pow);
        check((a, b) -> Arithmetic.extreme(a, b, Math::min), Math::min);
        check((a, b) -> Arithmetic.extreme(a, b, Math::max), Math::max);
    }

    @Test
    void unaryOperatorsHoldEveryResult() {
        check((a, _) -> Arithmetic.negate(a), (x, _) -> -x);
        check((a, _) -> Arithmetic.abs(a), (x, _) -> Math.abs(x));
        check((a, _) -> Arithmetic.sqrt(a), (x, _) -> Math.sqrt(x));
        for (DoubleUnaryOperator rounding : List.<DoubleUnaryOperator>of(Math::floor, Math::ceil, Arithmetic::round)) {
            check((a, _) -> Arithmetic.rounded(a, rounding), (x, _) -> rounding.applyAsDouble(x));
        }
    }

    @Test
    void bitwiseOperatorsHoldEveryResult() {
        check((a, _) -> Bitwise.not(a), (x, _) -> ~int32(x));
        check((a, b) -> Bitwise.apply(Operation.BIT_AND, a, b), (x, y) -> int32(x) & int32(y));
        check((a, b) -> Bitwise.apply(Operation.BIT_OR, a, b), (x, y) -> int32(x) | int32(y));
        check((a, b) -> Bitwise.apply(Operation.BIT_XOR, a, b), (x, y) -> int32(x) ^ int32(y));
        check((a, b) -> Bitwise.apply(Operation.SHIFT_LEFT, a, b), (x, y) -> int32(x) << int32(y));
        check((a, b) -> Bitwise.apply(Operation.SHIFT_RIGHT, a, b), (x, y) -> int32(x) >> int32(y));
        check((a, b) -> Bitwise.apply(Operation.SHIFT_RIGHT_UNSIGNED, a, b), (x, y) ->
                (double) Integer.toUnsignedLong(int32(x) >>> int32(y)));
    }

    @Test
    void aTestKeepsTheValueOnTheSideThatItTakes() {
        check((a, _) -> Comparisons.truthy(a).join(Comparisons.falsy(a)), (x, _) -> x);
        forEachPair((x, y, a, b) -> {
            Flow value = Flow.number(x);
            assertTrue((x == y ? Comparisons.equalTo(a, b) : Comparisons.unequalTo(a, b)).covers(value));
            assertTrue(Comparisons.ordered(a, b, true, false, x < y).covers(value));
            assertTrue(Comparisons.ordered(a, b, true, true, x <= y).covers(value));
            assertTrue(Comparisons.ordered(a, b, false, false, x > y).covers(value));
            assertTrue(Comparisons.ordered(a, b, false, true, x >= y).covers(value));
            assertTrue(Arithmetic.compare(a, b, false).may(x < y ? Flow.TRUE : Flow.FALSE));
            assertTrue(Arithmetic.compare(a, b, true).may(x <= y ? Flow.TRUE : Flow.FALSE));
        });
    }

    @Test
    void countersAndHashesStayIntegers() {
        Flow index = Comparisons.ordered(Flow.integers(0, Double.POSITIVE_INFINITY), Flow.INT32, true, false, true);
        assertEquals(Flow.integers(1, Integer.MAX_VALUE), Arithmetic.add(index, Flow.number(1)));
        Flow seed = Flow.integers(0, Integer.MAX_VALUE);
        Flow next = Arithmetic.remainder(Arithmetic.multiply(seed, Flow.number(48271)), Flow.number(Integer.MAX_VALUE));
        assertEquals(Flow.integers(0, Integer.MAX_VALUE - 1), next);
    }

    private static int int32(double value) {
        return Double.isFinite(value)
                ? new java.math.BigDecimal(value).toBigInteger().intValue()
                : 0;
    }

    private void check(BinaryOperator<Flow> abstractOperator, DoubleBinaryOperator operator) {
        forEachPair((x, y, a, b) -> {
            Flow result = abstractOperator.apply(a, b);
            assertTrue(result.covers(Flow.number(operator.applyAsDouble(x, y))), () -> "gave " + result);
        });
    }

    private interface PairCheck {
        void run(double x, double y, Flow a, Flow b);
    }

    private void forEachPair(PairCheck check) {
        for (int round = 0; round < ROUNDS; round++) {
            double x = samples.number();
            double y = round % 8 == 0 ? x : samples.number();
            Flow a = samples.around(x);
            Flow b = samples.around(y);
            try {
                check.run(x, y, a, b);
            } catch (AssertionError failure) {
                throw new AssertionError(x + " in " + a + ", with " + y + " in " + b, failure);
            }
        }
    }
}
