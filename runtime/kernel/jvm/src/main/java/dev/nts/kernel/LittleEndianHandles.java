package dev.nts.kernel;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Makes each access one instruction on HotSpot. Android has no such handles before API 33. */
final class LittleEndianHandles extends LittleEndian {
    private static final VarHandle CHARS = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    @Override
    char getChar(byte[] bytes, int offset) {
        return (char) CHARS.get(bytes, offset);
    }

    @Override
    int getInt(byte[] bytes, int offset) {
        return (int) INTS.get(bytes, offset);
    }

    @Override
    long getLong(byte[] bytes, int offset) {
        return (long) LONGS.get(bytes, offset);
    }

    @Override
    void putChar(byte[] bytes, int offset, char value) {
        CHARS.set(bytes, offset, value);
    }

    @Override
    void putInt(byte[] bytes, int offset, int value) {
        INTS.set(bytes, offset, value);
    }

    @Override
    void putLong(byte[] bytes, int offset, long value) {
        LONGS.set(bytes, offset, value);
    }
}
