package dev.nts.kernel.tls;

import java.nio.ByteBuffer;

/** Bytes that are added at one end and taken at the other, through views that leave the queue itself unchanged. */
final class ByteQueue {
    private byte[] bytes = {};
    private int start;
    private int end;

    ByteBuffer contents() {
        return ByteBuffer.wrap(bytes, start, end - start);
    }

    /** With space for at least that many. */
    ByteBuffer room(int wanted) {
        if (bytes.length - end < wanted) {
            int size = end - start;
            byte[] next = size + wanted <= bytes.length ? bytes : new byte[size * 2 + wanted];
            System.arraycopy(bytes, start, next, 0, size);
            bytes = next;
            start = 0;
            end = size;
        }
        return ByteBuffer.wrap(bytes, end, bytes.length - end);
    }

    void added(int count) {
        end += count;
    }

    void removed(int count) {
        start += count;
    }
}
