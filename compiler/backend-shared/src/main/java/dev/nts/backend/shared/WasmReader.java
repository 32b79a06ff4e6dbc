package dev.nts.backend.shared;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** Reads a stretch of a module in WebAssembly's binary format. */
final class WasmReader {
    private final byte[] bytes;
    private final int end;
    private int position;

    WasmReader(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    private WasmReader(byte[] bytes, int start, int end) {
        this.bytes = bytes;
        this.position = start;
        this.end = end;
    }

    /** In unsigned LEB128. It is right as a signed number too, since it ends with a byte whose sign bit is clear. */
    static void writeNumber(ByteArrayOutputStream out, int number) {
        int rest = number;
        for (; rest >= 0x40; rest >>= 7) out.write(rest & 0x7f | 0x80);
        out.write(rest);
    }

    static void writeSized(ByteArrayOutputStream out, byte[] contents) {
        writeNumber(out, contents.length);
        out.writeBytes(contents);
    }

    boolean hasMore() {
        return position < end;
    }

    int position() {
        return position;
    }

    int peek() {
        return bytes[position] & 0xff;
    }

    int readByte() {
        return bytes[position++] & 0xff;
    }

    /** In LEB128. Of a signed or a 64-bit one, only the length is right. */
    int readNumber() {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            int next = readByte();
            number |= (next & 0x7f) << shift;
            if (next < 0x80) return number;
        }
    }

    void skipNumbers(int count) {
        for (int i = 0; i < count; i++) readNumber();
    }

    void skip(int count) {
        position += count;
    }

    /** What follows its own size: a section, a function's body or a name. */
    WasmReader readSized() {
        int size = readNumber();
        position += size;
        return new WasmReader(bytes, position - size, position);
    }

    byte[] readSince(int start) {
        return Arrays.copyOfRange(bytes, start, position);
    }

    /** It does not move on. */
    byte[] rest() {
        return Arrays.copyOfRange(bytes, position, end);
    }
}
