package dev.nts.kernel.brotli;

import dev.nts.kernel.Intrinsics;

/** The host layer asks {@link #brotliIsLinked} first, so the others are here only for the linker. */
@Intrinsics
public final class Brotli {
    private Brotli() {}

    public static boolean brotliIsLinked() {
        return false;
    }

    public static void brotliStartEncoding(int id) {
        throw absent();
    }

    public static boolean brotliTuneEncoder(int id, int parameter, int value) {
        throw absent();
    }

    public static boolean brotliEncode(
            int id, int operation, byte[] input, int inputStart, byte[] output, int outputStart, byte[] counts) {
        throw absent();
    }

    public static void brotliStartDecoding(int id) {
        throw absent();
    }

    public static boolean brotliTuneDecoder(int id, int parameter, int value) {
        throw absent();
    }

    public static int brotliDecode(
            int id, byte[] input, int inputStart, byte[] output, int outputStart, byte[] counts) {
        throw absent();
    }

    private static UnsupportedOperationException absent() {
        return new UnsupportedOperationException("the JVM has no Brotli");
    }
}
