package dev.nts.kernel.zlib;

/** What surrounds the deflated data, in the order of the intrinsics' numbers. */
enum Framing {
    RAW,
    ZLIB,
    GZIP;

    /** The one method of compression that either frame can name. */
    static final int DEFLATE_METHOD = 8;

    static final int GZIP_MAGIC = 0x8b1f;
    static final int LARGEST_WINDOW_BITS = 15;
    static final int SMALLEST_WINDOW_BITS = 8;
    /** zlib's first two bytes are a multiple of this. */
    static final int ZLIB_CHECK = 31;

    static Framing of(int number) {
        return values()[number];
    }
}
