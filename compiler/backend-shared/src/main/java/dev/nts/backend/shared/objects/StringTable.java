package dev.nts.backend.shared.objects;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;

/** A table of strings that each end with a zero byte. It only grows, so all its offsets stay good. */
final class StringTable {
    private final byte[] original;
    private final ByteArrayOutputStream added = new ByteArrayOutputStream();

    StringTable(ByteBuffer file, int start, int size) {
        original = new byte[size];
        file.get(start, original);
    }

    static ByteBuffer view(byte[] file) {
        return ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Of a field that a name may fill to its end. */
    static String nameIn(ByteBuffer file, int start, int size) {
        return new StringTable(file, start, size).at(0);
    }

    String at(int offset) {
        int end = offset;
        while (end < original.length && original[end] != 0) end++;
        return new String(original, offset, end - offset, StandardCharsets.ISO_8859_1);
    }

    int add(String name) {
        int offset = size();
        added.writeBytes((name + "\0").getBytes(StandardCharsets.ISO_8859_1));
        return offset;
    }

    /** The offset of what the function makes of the name at this one. */
    int rename(int offset, UnaryOperator<String> rename) {
        String name = rename.apply(at(offset));
        return name.equals(at(offset)) ? offset : add(name);
    }

    int size() {
        return original.length + added.size();
    }

    /** So many bytes of the file, and then the table. */
    byte[] appendTo(ByteBuffer file, int length) {
        return ByteBuffer.allocate(length + size())
                .put(file.array(), 0, length)
                .put(original)
                .put(added.toByteArray())
                .array();
    }
}
