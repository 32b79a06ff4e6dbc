package dev.nts.backend.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each operation on every pair of some awkward numbers. The expected results follow ECMA-262. */
class ArithmeticTest {
    /** The code computes {@code r} from the doubles {@code a} and {@code b}, or their int32s {@code x} and {@code y}. */
    private record Case(String code, DoubleBinaryOperator expected) {}

    private static final double[] NUMBERS = DoubleStream.concat(
                    DoubleStream.of(
                            0,
                            0.49999999999999994,
                            0.5,
                            1,
                            2,
                            2.5,
                            7,
                            33,
                            0x1p31 - 1,
                            0x1p31,
                            0x1p32 + 5,
                            0x1p52 + 1,
                            0x1p63,
                            0x1p64 + 0x1p12,
                            0x1p84,
                            Double.MIN_VALUE,
                            Double.POSITIVE_INFINITY,
                            Double.longBitsToDouble(Long.MAX_VALUE)),
                    new Random(1).doubles(4, 0, 1e10))
            .flatMap(number -> DoubleStream.of(number, -number))
            .toArray();

    private static final List<Case> CASES = List.of(
            new Case("r: f64 = remainder a, b", (a, b) -> a % b),
            new Case("p: f64 = multiply a, b\nr: f64 = subtract p, a", (a, b) -> a * b - a),
            new Case("r: f64 = @min a, b", Math::min),
            new Case("r: f64 = @max a, b", Math::max),
            new Case("r: f64 = @round a", (a, _) -> round(a)),
            new Case("r: f64 = @floor a", (a, _) -> Math.floor(a)),
            new Case("r: f64 = @fround a", (a, _) -> (float) a),
            new Case("r: f64 = @pow <f64 -1>, a", (a, _) -> Math.pow(-1, a)),
            new Case("r: f64 = @pow a, <f64 0.5>", (a, _) -> Double.isInfinite(a) ? Math.abs(a) : Math.sqrt(a + 0.0)),
            new Case("v = box a\nr: f64 = unbox v", (a, _) -> a),
            new Case("v = box a\nt: bool = is_number v\nr: f64 = convert t", (_, _) -> 1),
            new Case(
                    "v = box a\nt: bool = is_int32 v\nr: f64 = convert t",
                    (a, _) -> Double.compare(a, (int) a) == 0 ? 1 : 0),
            new Case("r: f64 = convert x", (a, _) -> int32(a)),
            new Case("t: i32 = multiply x, y\nr: f64 = convert t", (a, b) -> int32(a) * int32(b)),
            new Case("t: i32 = shift_left x, y\nr: f64 = convert t", (a, b) -> int32(a) << int32(b)),
            new Case("t: i32 = shift_right x, y\nr: f64 = convert t", (a, b) -> int32(a) >> int32(b)),
            new Case(
                    "t: i32 = shift_right_unsigned x, y\nw: i64 = zero_extend t\nv = box w\nu: i64 = unbox v\nr: f64 = convert u",
                    (a, b) -> Integer.toUnsignedLong(int32(a) >>> int32(b))),
            new Case(
                    "t: bool = less_unsigned x, y\nr: f64 = convert t",
                    (a, b) -> Integer.compareUnsigned(int32(a), int32(b)) < 0 ? 1 : 0));

    private static int int32(double number) {
        return Double.isFinite(number) ? new BigDecimal(number).intValue() : 0;
    }

    private static double round(double number) {
        if (!Double.isFinite(number)) return number;
        BigDecimal rounded = new BigDecimal(number).add(new BigDecimal("0.5")).setScale(0, RoundingMode.FLOOR);
        return Math.copySign(rounded.doubleValue(), number);
    }

    private static String program() {
        StringBuilder text = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (int i = 0; i < CASES.size(); i++) {
            text.append("""
                    fn case%d(a: f64, b: f64) {
                    start:
                      x: i32 = wrap_to_i32 a
                      y: i32 = wrap_to_i32 b
                      %s
                      bits: i64 = @numberToBits r
                      call print bits
                      return
                    }
                    """.formatted(i, CASES.get(i).code()));
            calls.append("call case" + i + " a, b\n");
        }
        String words = Arrays.stream(NUMBERS)
                .mapToObj(number -> "word(%x)".formatted(Double.doubleToRawLongBits(number)))
                .collect(Collectors.joining(", "));
        return text + """
                buffer numbers = Words [%s]
                fn main() {
                start:
                  count: i32 = length Words <value data(numbers)>
                  pairs: i32 = multiply count, count
                  jump again(<i32 0>)
                again(n: i32):
                  i: i32 = divide n, count
                  j: i32 = remainder n, count
                  first: i64 = load.element Words <value data(numbers)>, i
                  second: i64 = load.element Words <value data(numbers)>, j
                  a: f64 = @bitsToNumber first
                  b: f64 = @bitsToNumber second
                  %s
                  next: i32 = add n, <i32 1>
                  more: bool = less next, pairs
                  branch more, again(next), done
                done:
                  return
                }
                """.formatted(words, calls);
    }

    @ParameterizedTest
    @MethodSource("dev.nts.backend.shared.Mir#targets")
    void agreesWithTheSpecification(String target, @TempDir Path folder) throws Exception {
        Iterator<String> lines = Mir.lines(Mir.build(program(), target, folder)).iterator();
        for (double a : NUMBERS) {
            for (double b : NUMBERS) {
                for (Case operation : CASES) {
                    double actual = Double.longBitsToDouble(Long.parseUnsignedLong(lines.next()));
                    assertEquals(
                            operation.expected().applyAsDouble(a, b),
                            actual,
                            () -> operation.code() + " of " + a + ", " + b);
                }
            }
        }
    }
}
