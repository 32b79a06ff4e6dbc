package dev.nts.kernel.zlib;

import dev.nts.kernel.Intrinsics;
import java.util.zip.CRC32;

/** CRC-32 that goes on from an earlier value, which the JDK's cannot be given. */
@Intrinsics
public final class Checksums {
    private static final int POLYNOMIAL = 0xedb88320;

    private Checksums() {}

    public static int zlibChecksum(int before, byte[] bytes, int start, int count) {
        CRC32 checksum = new CRC32();
        int prefix = wordLeadingTo(before);
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) checksum.update(prefix >>> shift);
        checksum.update(bytes, start, count);
        return (int) checksum.getValue();
    }

    /** Runs the register backwards, to find the four bytes that have this checksum. */
    private static int wordLeadingTo(int checksum) {
        int register = ~checksum;
        for (int bit = 0; bit < Integer.SIZE; bit++) {
            register = register < 0 ? (register ^ POLYNOMIAL) << 1 | 1 : register << 1;
        }
        return ~register;
    }
}
