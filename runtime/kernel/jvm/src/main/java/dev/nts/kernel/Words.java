package dev.nts.kernel;

/** Unsigned 64-bit arithmetic. */
@Intrinsics
public final class Words {
    private static final long LOW_HALF = 0xffffffffL;

    private Words() {}

    public static long toWord(long value) {
        return value;
    }

    public static long wordToInteger(long value) {
        return value;
    }

    /** Halving keeps the lowest bit, which may decide the rounding. */
    public static double wordToNumber(long value) {
        return value >= 0 ? (double) value : 2 * (double) (value >>> 1 | (value & 1));
    }

    public static int wordLow(long value) {
        return (int) value;
    }

    public static long wordAdd(long a, long b) {
        return a + b;
    }

    public static long wordSubtract(long a, long b) {
        return a - b;
    }

    public static long wordMultiply(long a, long b) {
        return a * b;
    }

    /** D8 supplies {@code multiplyHigh} where Android lacks it. */
    public static long wordMultiplyHigh(long a, long b) {
        return Math.multiplyHigh(a, b) + (a >> 63 & b) + (b >> 63 & a);
    }

    public static long wordDivide(long a, long b) {
        return b == 0 ? 0 : Long.divideUnsigned(a, b);
    }

    /** Long division with two digits of 32 bits, after Knuth's algorithm D. */
    public static long wordDivideWide(long high, long low, long divisor) {
        if (divisor == 0) return 0;
        int shift = Long.numberOfLeadingZeros(divisor);
        long scaled = divisor << shift;
        long upper = shift == 0 ? high : high << shift | low >>> -shift;
        long lower = low << shift;
        long first = quotientDigit(upper, lower >>> 32, scaled);
        long rest = (upper << 32 | lower >>> 32) - first * scaled;
        return first << 32 | quotientDigit(rest, lower & LOW_HALF, scaled);
    }

    private static long quotientDigit(long upper, long next, long divisor) {
        long leading = divisor >>> 32;
        long digit = Long.divideUnsigned(upper, leading);
        long rest = upper - digit * leading;
        while (rest <= LOW_HALF && (digit > LOW_HALF || wordLess(rest << 32 | next, digit * (divisor & LOW_HALF)))) {
            digit--;
            rest += leading;
        }
        return digit;
    }

    public static long wordAnd(long a, long b) {
        return a & b;
    }

    public static long wordOr(long a, long b) {
        return a | b;
    }

    public static long wordXor(long a, long b) {
        return a ^ b;
    }

    public static long wordShiftLeft(long value, int count) {
        return value << count;
    }

    public static long wordShiftRight(long value, int count) {
        return value >>> count;
    }

    public static boolean wordEquals(long a, long b) {
        return a == b;
    }

    public static boolean wordLess(long a, long b) {
        return Long.compareUnsigned(a, b) < 0;
    }

    public static int wordLeadingZeros(long value) {
        return Long.numberOfLeadingZeros(value);
    }

    public static long numberToBits(double value) {
        return Double.doubleToRawLongBits(value);
    }

    public static double bitsToNumber(long bits) {
        return Double.longBitsToDouble(bits);
    }
}
