package dev.nts.metadata.apple;

import static dev.nts.metadata.io.Malformed.require;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Makes an ad hoc signature on the model of a binary's old one. The identifier, the entitlements and the hashes of the
 * bundle's other files carry over; a certificate, and the requirements that name it, do not. All is big-endian.
 */
final class CodeSignature {
    private static final int SUPER_BLOB = 0xfade0cc0;
    private static final int DIRECTORY = 0xfade0c02;
    private static final byte[] NO_REQUIREMENTS =
            ByteBuffer.allocate(12).putInt(0xfade0c01).putInt(12).array();
    private static final byte[] NO_CERTIFICATE =
            ByteBuffer.allocate(8).putInt(0xfade0b01).putInt(8).array();
    private static final int REQUIREMENTS_SLOT = 2;
    private static final int FIRST_ALTERNATE_SLOT = 0x1000;
    private static final int CERTIFICATE_SLOT = 0x10000;
    private static final int MOST_BLOBS = 64;
    private static final int AD_HOC = 2;
    private static final int SHA_256 = 2;
    private static final int HASH_BYTES = 32;
    private static final String CORRUPT = "its signature is corrupt";

    // Positions in a code directory.
    private static final int LENGTH = 4;
    private static final int VERSION = 8;
    private static final int FLAGS = 12;
    private static final int HASHES = 16;
    private static final int SPECIAL_SLOTS = 24;
    private static final int PAGES = 28;
    private static final int LIMIT = 32;
    private static final int HASH_TYPE = 37;
    private static final int PAGE_BITS = 39;
    private static final int TEAM = 48;
    private static final int LEAST_DIRECTORY_BYTES = 52;

    /** By slot. The code directory, in slot 0, lacks its page hashes. */
    private final SortedMap<Integer, byte[]> blobs = new TreeMap<>();

    private final int oldSize;
    private final int pageBytes;

    CodeSignature(byte[] old) {
        oldSize = old.length;
        ByteBuffer in = ByteBuffer.wrap(old);
        require(in.getInt() == SUPER_BLOB && in.getInt() <= old.length, CORRUPT);
        int count = in.getInt();
        require(count <= MOST_BLOBS, CORRUPT);
        for (int i = 0; i < count; i++) take(in.getInt(), blobAt(old, in.getInt()));
        require(blobs.containsKey(0), "its signature has no SHA-256 code directory");
        int pageBits = directory()[PAGE_BITS];
        require(pageBits >= 12 && pageBits <= 16, CORRUPT);
        pageBytes = 1 << pageBits;
    }

    private static byte[] blobAt(byte[] old, int offset) {
        require(offset >= 0 && offset <= old.length - 8, CORRUPT);
        int length = ByteBuffer.wrap(old).getInt(offset + LENGTH);
        require(length >= 8 && length <= old.length - offset, CORRUPT);
        return Arrays.copyOfRange(old, offset, offset + length);
    }

    private void take(int slot, byte[] blob) {
        if (ByteBuffer.wrap(blob).getInt() == DIRECTORY) {
            require(blob.length >= LEAST_DIRECTORY_BYTES, CORRUPT);
            if (blob[HASH_TYPE] == SHA_256) blobs.put(0, adHoc(ByteBuffer.wrap(blob)));
        } else if (slot == REQUIREMENTS_SLOT || slot == CERTIFICATE_SLOT) {
            blobs.put(slot, slot == REQUIREMENTS_SLOT ? NO_REQUIREMENTS : NO_CERTIFICATE);
        } else if (slot > 0 && slot < FIRST_ALTERNATE_SLOT) {
            blobs.put(slot, blob);
        }
    }

    private static byte[] adHoc(ByteBuffer directory) {
        int hashes = directory.getInt(HASHES);
        int special = directory.getInt(SPECIAL_SLOTS);
        require(
                special >= 0
                        && hashes <= directory.capacity()
                        && (long) hashes - (long) special * HASH_BYTES >= LEAST_DIRECTORY_BYTES,
                CORRUPT);
        directory.putInt(FLAGS, directory.getInt(FLAGS) | AD_HOC);
        if (directory.getInt(VERSION) >= 0x20200) directory.putInt(TEAM, 0);
        if (special >= REQUIREMENTS_SLOT)
            directory.put(hashes - REQUIREMENTS_SLOT * HASH_BYTES, hash(NO_REQUIREMENTS, 0, NO_REQUIREMENTS.length));
        return Arrays.copyOf(directory.array(), hashes);
    }

    private byte[] directory() {
        return Objects.requireNonNull(blobs.get(0));
    }

    /** The old room less the hashes that go, so whatever the signer had reserved for a certificate is still there. */
    int sizeFor(int limit, int oldLimit) {
        int size = oldSize - (Math.ceilDiv(oldLimit, pageBytes) - Math.ceilDiv(limit, pageBytes)) * HASH_BYTES;
        require(size >= length(limit), CORRUPT);
        return size;
    }

    private int length(int limit) {
        return 12
                + blobs.values().stream().mapToInt(blob -> 8 + blob.length).sum()
                + Math.ceilDiv(limit, pageBytes) * HASH_BYTES;
    }

    /** The signature of the binary's first {@code limit} bytes. */
    byte[] sign(byte[] binary, int limit) {
        int pages = Math.ceilDiv(limit, pageBytes);
        ByteBuffer directory =
                ByteBuffer.allocate(directory().length + pages * HASH_BYTES).put(directory());
        directory.putInt(LENGTH, directory.capacity()).putInt(PAGES, pages).putInt(LIMIT, limit);
        for (int start = 0; start < limit; start += pageBytes)
            directory.put(hash(binary, start, Math.min(pageBytes, limit - start)));
        ByteBuffer out = ByteBuffer.allocate(length(limit))
                .putInt(SUPER_BLOB)
                .putInt(length(limit))
                .putInt(blobs.size());
        int offset = 12 + 8 * blobs.size();
        for (var slot : blobs.entrySet()) {
            byte[] blob = slot.getKey() == 0 ? directory.array() : slot.getValue();
            out.putInt(slot.getKey()).putInt(offset).put(offset, blob);
            offset += blob.length;
        }
        return out.array();
    }

    private static byte[] hash(byte[] bytes, int start, int length) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(bytes, start, length);
            return digest.digest();
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
