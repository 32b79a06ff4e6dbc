package dev.nts.kernel.interop;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How numbers, bigints, booleans and strings become Java's primitives and their boxes. None but a float may change. */
final class Primitives {
    /** In the order in which a whole number prefers them. */
    private static final List<Class<?>> PRIMITIVES = Arrays.asList(
            int.class, long.class, double.class, float.class, short.class, byte.class, char.class, boolean.class);

    private static final List<Class<?>> BOXES = Arrays.asList(
            Integer.class,
            Long.class,
            Double.class,
            Float.class,
            Short.class,
            Byte.class,
            Character.class,
            Boolean.class);

    private static final double LARGEST_SAFE = 0x1p53 - 1;

    private Primitives() {}

    /** Minus one unless it is a primitive or a box. */
    static int rankOf(Class<?> type) {
        int rank = PRIMITIVES.indexOf(type);
        return rank >= 0 || !BOXES.contains(type) ? rank : PRIMITIVES.size() + BOXES.indexOf(type);
    }

    /** The value in the box of that type, or null if it does not fit. */
    static @Nullable Object convert(Object neutral, Class<?> type) {
        Class<?> box = BOXES.get(rankOf(type) % BOXES.size());
        if (neutral instanceof Foreign foreign) return box.isInstance(foreign.target) ? foreign.target : null;
        if (neutral instanceof String text) return box == Character.class && text.length() == 1 ? text.charAt(0) : null;
        if (neutral instanceof BigInteger big)
            return box == Long.class && big.bitLength() < Long.SIZE ? big.longValue() : null;
        if (neutral instanceof Number number) return convertNumber(number.doubleValue(), box);
        return box.isInstance(neutral) ? neutral : null;
    }

    private static @Nullable Object convertNumber(double number, Class<?> box) {
        if (box == Double.class) return number;
        if (box == Float.class) return (float) number;
        if (box == Long.class && number == (long) number && Math.abs(number) <= LARGEST_SAFE) return (long) number;
        if (box == Integer.class && number == (int) number) return (int) number;
        if (box == Short.class && number == (short) number) return (short) number;
        if (box == Byte.class && number == (byte) number) return (byte) number;
        return null;
    }
}
