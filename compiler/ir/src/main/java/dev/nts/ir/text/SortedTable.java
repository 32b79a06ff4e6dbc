package dev.nts.ir.text;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * Texts by key, stored so that one is found without reading the others. The bytes are a count, the offsets at
 * which each key and each text start, the offset of the end, and then keys and texts in UTF-8, in order of key.
 */
final class SortedTable {
    private final ByteBuffer bytes;

    SortedTable(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    static byte[] write(SortedMap<String, String> entries) {
        ByteBuffer head = ByteBuffer.allocate(Integer.BYTES * (2 * entries.size() + 2));
        var body = new ByteArrayOutputStream();
        head.putInt(entries.size());
        entries.forEach((key, text) -> {
            for (String part : List.of(key, text)) {
                head.putInt(head.capacity() + body.size());
                body.writeBytes(part.getBytes(StandardCharsets.UTF_8));
            }
        });
        head.putInt(head.capacity() + body.size());
        return ByteBuffer.allocate(head.capacity() + body.size())
                .put(head.array())
                .put(body.toByteArray())
                .array();
    }

    Optional<String> get(String key) {
        int index = firstNotBefore(key);
        return index < size() && key(index).equals(key) ? Optional.of(part(2 * index + 1)) : Optional.empty();
    }

    List<String> keysStartingWith(String prefix) {
        return IntStream.range(firstNotBefore(prefix), firstNotBefore(prefix + Character.MAX_VALUE))
                .mapToObj(this::key)
                .toList();
    }

    private int firstNotBefore(String key) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (key(middle).compareTo(key) < 0) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    private int size() {
        return bytes.getInt(0);
    }

    private String key(int index) {
        return part(2 * index);
    }

    private String part(int index) {
        int start = bytes.getInt(Integer.BYTES * (index + 1));
        byte[] part = new byte[bytes.getInt(Integer.BYTES * (index + 2)) - start];
        bytes.get(start, part);
        return new String(part, StandardCharsets.UTF_8);
    }
}
