package dev.nts.kernel;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The buffers other than {@link Bytes}, which are plain arrays. */
@Intrinsics
public final class Buffers {
    private static final Object[] NO_SLOTS = {};

    private Buffers() {}

    public static char[] newUint16s(int length) {
        return new char[length];
    }

    public static int[] newInt32s(int length) {
        return new int[length];
    }

    public static double[] newFloat64s(int length) {
        return new double[length];
    }

    public static long[] newWords(int length) {
        return new long[length];
    }

    public static Object[] newSlots(int length) {
        return length == 0 ? NO_SLOTS : new Object[length];
    }

    public static Object[] resizeSlots(Object[] slots, int length) {
        Object[] copy = new Object[length];
        System.arraycopy(slots, 0, copy, 0, Math.min(length, slots.length));
        return copy;
    }

    /** An array cannot lose its start, so this moves the rest, and keeps the length. */
    public static @Nullable Object[] dropFirstSlot(@Nullable Object[] slots) {
        System.arraycopy(slots, 1, slots, 0, slots.length - 1);
        slots[slots.length - 1] = null;
        return slots;
    }

    // The library may ask for nothing at all from a place that is out of range.

    public static void copySlots(Object[] to, int at, Object[] from, int start, int count) {
        if (count > 0) System.arraycopy(from, start, to, at, count);
    }

    public static void clearSlots(Object[] slots, int start, int count) {
        if (count > 0) Arrays.fill(slots, start, start + count, null);
    }

    public static void copyInt32s(int[] to, int at, int[] from, int start, int count) {
        if (count > 0) System.arraycopy(from, start, to, at, count);
    }

    public static void copyWords(long[] to, int at, long[] from, int start, int count) {
        if (count > 0) System.arraycopy(from, start, to, at, count);
    }
}
