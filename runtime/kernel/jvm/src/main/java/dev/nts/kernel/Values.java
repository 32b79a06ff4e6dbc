package dev.nts.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Boxed values. The hole is Java's null, so that new objects and arrays hold holes. A number is an {@link Integer} if
 * it is an int32, and otherwise a {@link Double}. There are only two {@link Boolean}s.
 */
@Intrinsics
public final class Values {
    public static final Object NULL = new Object();
    public static final Object UNDEFINED = new Object();

    private static final Object TRUE = Boolean.TRUE;

    private Values() {}

    public static Object box(double number) {
        int integer = (int) number;
        if (Double.doubleToRawLongBits(integer) == Double.doubleToRawLongBits(number)) return integer;
        return number;
    }

    public static Object box(long integer) {
        if ((int) integer == integer) return (int) integer;
        return (double) integer;
    }

    // Unboxing may be done ahead of the test that guards it, so it never throws.

    public static int unboxInt(Object value) {
        return value instanceof Integer integer ? integer : 0;
    }

    public static long unboxLong(Object value) {
        if (value instanceof Integer integer) return integer;
        return value instanceof Double number ? (long) (double) number : 0;
    }

    public static double unboxDouble(Object value) {
        if (value instanceof Double number) return number;
        return unboxInt(value);
    }

    public static boolean unboxBoolean(Object value) {
        return value == TRUE;
    }

    public static boolean isNumber(Object value) {
        return value instanceof Integer || value instanceof Double;
    }

    public static boolean isNullish(@Nullable Object value) {
        return value == UNDEFINED || value == NULL;
    }

    public static boolean isInt32(Object value) {
        return value instanceof Integer;
    }

    public static boolean identical(Object a, Object b) {
        return a == b || (a instanceof Integer integer && integer.equals(b));
    }

    public static int identityHash(Object reference) {
        return System.identityHashCode(reference) & Integer.MAX_VALUE;
    }
}
