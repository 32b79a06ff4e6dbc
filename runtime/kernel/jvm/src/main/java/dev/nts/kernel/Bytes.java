package dev.nts.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * Buffers of bytes. Such a buffer can be shortened in place, and is read a word at a time, so its array ends with a
 * margin. The last four bytes of that say how much shorter than it was made the buffer is now.
 */
@Intrinsics
public final class Bytes {
    private static final int MARGIN = Long.BYTES;

    private Bytes() {}

    public static byte[] newBytes(int length) {
        if (length > Integer.MAX_VALUE - MARGIN) throw new OutOfMemoryError();
        return new byte[length + MARGIN];
    }

    public static Object tryNewBytes(int length) {
        try {
            return newBytes(length);
        } catch (OutOfMemoryError tooMuch) {
            return Values.NULL;
        }
    }

    public static int length(byte[] bytes) {
        return bytes.length - MARGIN - loadInt32(bytes, bytes.length - Integer.BYTES);
    }

    public static void setByteLength(byte[] bytes, int length) {
        storeInt32(bytes, bytes.length - Integer.BYTES, bytes.length - MARGIN - length);
    }

    /** A buffer with the contents of a plain array. */
    public static byte[] of(byte[] plain) {
        return Arrays.copyOf(plain, plain.length + MARGIN);
    }

    public static byte[] of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /** Of a buffer that has a zero after its text. */
    public static String text(byte[] bytes) {
        return new String(bytes, 0, findByte(bytes, 0, bytes.length, 0), UTF_8);
    }

    /** The contents, without the margin. */
    public static byte[] plain(byte[] bytes) {
        return Arrays.copyOf(bytes, length(bytes));
    }

    /** Copies only if all of it fits. Gives the size either way. */
    public static int fillWith(byte[] bytes, byte[] plain) {
        if (plain.length <= length(bytes)) System.arraycopy(plain, 0, bytes, 0, plain.length);
        return plain.length;
    }

    public static void copyBytes(byte[] to, int at, byte[] from, int start, int count) {
        if (count > 0) System.arraycopy(from, start, to, at, count);
    }

    /** Moving one word takes neither a call nor a branch on the count. */
    public static void appendBytes(byte[] to, int at, byte[] from, int start, int count) {
        if (count <= Long.BYTES && to.length - at >= Long.BYTES + MARGIN) storeWord(to, at, loadWord(from, start));
        else copyBytes(to, at, from, start, count);
    }

    public static void fillBytes(byte[] bytes, int start, int count, int value) {
        if (count > 0) Arrays.fill(bytes, start, start + count, (byte) value);
    }

    public static int compareBytes(byte[] a, int aStart, byte[] b, int bStart, int count) {
        for (int done = 0; done < count; done += Long.BYTES) {
            long difference = loadPrefix(a, aStart + done, count - done) ^ loadPrefix(b, bStart + done, count - done);
            if (difference == 0) continue;
            int at = done + Long.numberOfTrailingZeros(difference) / Byte.SIZE;
            return (a[aStart + at] & 0xff) - (b[bStart + at] & 0xff);
        }
        return 0;
    }

    public static int findByte(byte[] bytes, int start, int end, int value) {
        for (int at = start; at < end; at++) {
            if ((bytes[at] & 0xff) == value) return at;
        }
        return -1;
    }

    public static int loadUint16(byte[] bytes, int offset) {
        return LittleEndian.ACCESS.getChar(bytes, offset);
    }

    public static int loadInt32(byte[] bytes, int offset) {
        return LittleEndian.ACCESS.getInt(bytes, offset);
    }

    public static long loadWord(byte[] bytes, int offset) {
        return LittleEndian.ACCESS.getLong(bytes, offset);
    }

    public static long loadPrefix(byte[] bytes, int offset, int count) {
        return loadWord(bytes, offset) & (count < Long.BYTES ? (1L << count * Byte.SIZE) - 1 : -1);
    }

    public static double loadFloat32(byte[] bytes, int offset) {
        return Float.intBitsToFloat(loadInt32(bytes, offset));
    }

    public static double loadFloat64(byte[] bytes, int offset) {
        return Double.longBitsToDouble(loadWord(bytes, offset));
    }

    public static void storeUint16(byte[] bytes, int offset, int value) {
        LittleEndian.ACCESS.putChar(bytes, offset, (char) value);
    }

    public static void storeInt32(byte[] bytes, int offset, int value) {
        LittleEndian.ACCESS.putInt(bytes, offset, value);
    }

    public static void storeWord(byte[] bytes, int offset, long value) {
        LittleEndian.ACCESS.putLong(bytes, offset, value);
    }

    public static void storeFloat32(byte[] bytes, int offset, double value) {
        storeInt32(bytes, offset, Float.floatToRawIntBits((float) value));
    }

    public static void storeFloat64(byte[] bytes, int offset, double value) {
        storeWord(bytes, offset, Double.doubleToRawLongBits(value));
    }
}
