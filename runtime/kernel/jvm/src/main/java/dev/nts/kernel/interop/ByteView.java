package dev.nts.kernel.interop;

import dev.nts.kernel.Bytes;
import java.util.Arrays;

/** Part of a buffer of the program's, as a neutral value. */
final class ByteView {
    final byte[] buffer;
    final int start;
    final int count;

    ByteView(byte[] buffer, int start, int count) {
        this.buffer = buffer;
        this.start = start;
        this.count = count;
    }

    static ByteView copyOf(byte[] plain) {
        return new ByteView(Bytes.of(plain), 0, plain.length);
    }

    byte[] copy() {
        return Arrays.copyOfRange(buffer, start, start + count);
    }
}
