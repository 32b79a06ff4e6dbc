package dev.nts.backend.shared;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.zip.CRC32;

/** A checksum at the end of a cached object, where linkers do not look, so that a damaged one is made again. */
final class ObjectSeal {
    /** WebAssembly's linker reads to the end, and takes this for the start of a custom section with no name. */
    private static final byte[] HEADING = {0, 1 + Long.BYTES, 0};

    private static final int LENGTH = HEADING.length + Long.BYTES;

    private ObjectSeal() {}

    static void add(Path object) throws IOException {
        byte[] bytes = Files.readAllBytes(object);
        Files.write(object, seal(bytes, bytes.length), StandardOpenOption.APPEND);
    }

    /** Whether the object is there and whole. Marks it as used, since the cache drops its oldest files. */
    static boolean reuse(Path object) throws IOException {
        try {
            Files.setLastModifiedTime(object, FileTime.from(Instant.now()));
            byte[] bytes = Files.readAllBytes(object);
            int length = bytes.length - LENGTH;
            return length > 0 && ByteBuffer.wrap(bytes, length, LENGTH).equals(ByteBuffer.wrap(seal(bytes, length)));
        } catch (NoSuchFileException absent) {
            return false;
        }
    }

    static byte[] contents(Path object) throws IOException {
        byte[] bytes = Files.readAllBytes(object);
        return Arrays.copyOf(bytes, bytes.length - LENGTH);
    }

    private static byte[] seal(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return ByteBuffer.allocate(LENGTH)
                .put(HEADING)
                .putLong(checksum.getValue())
                .array();
    }
}
