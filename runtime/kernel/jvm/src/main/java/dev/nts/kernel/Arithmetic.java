package dev.nts.kernel;

/** Floating-point operations whose meaning in JavaScript is not that of an instruction. */
@Intrinsics
public final class Arithmetic {
    private Arithmetic() {}

    /** ToInt32. */
    public static int wrap(double number) {
        long integer = (long) number;
        return integer == Long.MAX_VALUE || integer == Long.MIN_VALUE ? wrapHuge(number) : (int) integer;
    }

    private static int wrapHuge(double number) {
        return (int) (long) (number % 0x1p32);
    }

    public static boolean isInteger(double number) {
        return Double.doubleToRawLongBits((double) (long) number) == Double.doubleToRawLongBits(number)
                && Math.abs(number) < 0x1p53;
    }

    /** The JVM's own remainder of doubles is many times slower than one of integers. */
    public static double remainder(double dividend, double divisor) {
        long a = (long) dividend;
        long b = (long) divisor;
        if (a > 0 && b > 0 && (a | b) < 1L << 53 && a == dividend && b == divisor) return (double) (a % b);
        return dividend % divisor;
    }

    public static double floor(double x) {
        return Math.floor(x);
    }

    public static double ceil(double x) {
        return Math.ceil(x);
    }

    public static double trunc(double x) {
        return x < 0 ? Math.ceil(x) : Math.floor(x);
    }

    /** floor(x + 0.5) would lose the sign of zero, and round 0.49999999999999994 up. */
    public static double round(double x) {
        double above = Math.ceil(x);
        return above - 0.5 > x ? above - 1 : above;
    }

    public static double abs(double x) {
        return Math.abs(x);
    }

    public static double sqrt(double x) {
        return Math.sqrt(x);
    }

    public static double fround(double x) {
        return (float) x;
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double pow(double base, double exponent) {
        if (exponent == 2) return base * base;
        if (exponent == 0.5) return Double.isInfinite(base) ? Double.POSITIVE_INFINITY : Math.sqrt(base + 0.0);
        return Math.pow(base, exponent);
    }

    public static int imul(int a, int b) {
        return a * b;
    }

    public static int clz32(int x) {
        return Integer.numberOfLeadingZeros(x);
    }
}
