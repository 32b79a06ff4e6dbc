package dev.nts.kernel;

/** Unaligned accesses to an array of bytes, a byte at a time. */
class LittleEndian {
    static final LittleEndian ACCESS = fastest();

    /** A build for Android leaves the subclass out. */
    private static LittleEndian fastest() {
        try {
            return Class.forName("dev.nts.kernel.LittleEndianHandles")
                    .asSubclass(LittleEndian.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError absent) {
            return new LittleEndian();
        }
    }

    char getChar(byte[] bytes, int offset) {
        return (char) ((bytes[offset] & 0xff) | bytes[offset + 1] << 8);
    }

    int getInt(byte[] bytes, int offset) {
        return getChar(bytes, offset) | getChar(bytes, offset + 2) << 16;
    }

    long getLong(byte[] bytes, int offset) {
        return (getInt(bytes, offset) & 0xffffffffL) | (long) getInt(bytes, offset + 4) << 32;
    }

    void putChar(byte[] bytes, int offset, char value) {
        bytes[offset] = (byte) value;
        bytes[offset + 1] = (byte) (value >> 8);
    }

    void putInt(byte[] bytes, int offset, int value) {
        putChar(bytes, offset, (char) value);
        putChar(bytes, offset + 2, (char) (value >> 16));
    }

    void putLong(byte[] bytes, int offset, long value) {
        putInt(bytes, offset, (int) value);
        putInt(bytes, offset + 4, (int) (value >> 32));
    }
}
