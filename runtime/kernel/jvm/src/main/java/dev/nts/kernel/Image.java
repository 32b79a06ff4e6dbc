package dev.nts.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Makes the static data of a program, or of the prebuilt library, from a description of it. Code that did the same
 * would be many times larger, and would run in the interpreter. The compiler's {@code ImageWriter} has the format.
 */
public abstract class Image {
    private static final int BYTES = 0;
    private static final int UINT16S = 1;
    private static final int INT32S = 2;
    private static final int FLOAT64S = 3;
    private static final int WORDS = 4;
    private static final int SLOTS = 5;
    private static final int CODE = 6;
    private static final int FIRST_STRUCT = 7;

    private static final @Nullable Object[] SPECIALS = {Values.UNDEFINED, Values.NULL, null, true, false};
    private static final int INTEGER = 5;
    private static final int NUMBER = 6;
    private static final int FIRST_OBJECT = 7;

    private final byte[] description;
    private Object[] objects = {};
    private int at;

    /** @param pieces of the description, with one more than each byte in a char */
    @SuppressWarnings("deprecation")
    protected Image(String[] pieces) {
        int length = 0;
        for (String piece : pieces) length += piece.length();
        description = new byte[length];
        for (String piece : pieces) {
            piece.getBytes(0, piece.length(), description, at);
            at += piece.length();
        }
    }

    protected abstract Object newStruct(int type);

    protected abstract Code newCode(int group, int which);

    protected abstract void fillStruct(int type, Object struct);

    protected abstract void fillGlobals();

    /** Puts the objects in the table, unless they are there. All images do this before any is filled. */
    final void allocate(Object[] table) {
        objects = table;
        at = 0;
        for (int left = count(), index = 0; left > 0; left--) {
            index += integer();
            int type = count();
            int detail = type < FIRST_STRUCT ? count() : 0;
            int which = type == CODE ? count() : 0;
            if (table[index] == null) table[index] = make(type, detail, which);
        }
    }

    private Object make(int type, int detail, int which) {
        return switch (type) {
            case BYTES -> Bytes.newBytes(detail);
            case UINT16S -> new char[detail];
            case INT32S -> new int[detail];
            case FLOAT64S -> new double[detail];
            case WORDS -> new long[detail];
            case SLOTS -> new Object[detail];
            case CODE -> newCode(detail, which);
            default -> newStruct(type - FIRST_STRUCT);
        };
    }

    /** Gives the objects and the globals their first contents, even if they have had others since. */
    final void fill() {
        for (int left = count(), index = 0; left > 0; left--) {
            index += integer();
            int type = count();
            if (type < FIRST_STRUCT) fillBuffer(objects[index], count());
            else fillStruct(type - FIRST_STRUCT, objects[index]);
        }
        fillGlobals();
    }

    private void fillBuffer(Object buffer, int length) {
        if (buffer instanceof byte[] bytes) {
            for (int i = 0; i < length; i++) bytes[i] = (byte) nextByte();
        } else if (buffer instanceof char[] units) {
            for (int i = 0; i < length; i++) units[i] = (char) integer();
        } else if (buffer instanceof int[] integers) {
            for (int i = 0; i < length; i++) integers[i] = integer();
        } else if (buffer instanceof double[] numbers) {
            for (int i = 0; i < length; i++) numbers[i] = number();
        } else if (buffer instanceof long[] words) {
            for (int i = 0; i < length; i++) words[i] = word();
        } else {
            @Nullable Object[] slots = (Object[]) buffer;
            for (int i = 0; i < length; i++) slots[i] = value();
        }
    }

    public final @Nullable Object value() {
        int code = count();
        if (code >= FIRST_OBJECT) return objects[code - FIRST_OBJECT];
        if (code == INTEGER) return integer();
        return code == NUMBER ? (Object) number() : SPECIALS[code];
    }

    public final int integer() {
        return (int) word();
    }

    public final long word() {
        long folded = unsigned();
        return folded >>> 1 ^ -(folded & 1);
    }

    public final double number() {
        return Double.longBitsToDouble(Long.reverse(unsigned()));
    }

    private int count() {
        return (int) unsigned();
    }

    private long unsigned() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            int next = nextByte();
            value |= (long) (next & 0x7f) << shift;
            if (next < 0x80) return value;
        }
    }

    private int nextByte() {
        return description[at++] - 1 & 0xff;
    }
}
