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
    private ObjectSeal() {}

    static void add(Path object) throws IOException {
        byte[] bytes = Files.readAllBytes(object);
        byte[] seal = ByteBuffer.allocate(Long.BYTES)
                .putLong(checksum(bytes, bytes.length))
                .array();
        Files.write(object, seal, StandardOpenOption.APPEND);
    }

    /** Whether the object is there and whole. Marks it as used, since the cache drops its oldest files. */
    static boolean reuse(Path object) throws IOException {
        try {
            Files.setLastModifiedTime(object, FileTime.from(Instant.now()));
            byte[] bytes = Files.readAllBytes(object);
            int length = bytes.length - Long.BYTES;
            return length > 0 && ByteBuffer.wrap(bytes).getLong(length) == checksum(bytes, length);
        } catch (NoSuchFileException absent) {
            return false;
        }
    }

    static byte[] contents(Path object) throws IOException {
        byte[] bytes = Files.readAllBytes(object);
        return Arrays.copyOf(bytes, bytes.length - Long.BYTES);
    }

    private static long checksum(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return checksum.getValue();
    }
}
