package dev.nts.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;

/** UTF-8 that may also encode lone surrogates, which Java's own decoder would replace. */
final class Wtf8 {
    private static final char REPLACEMENT = 0xfffd;

    private Wtf8() {}

    /** A malformed byte becomes one replacement character, since TypeScript's offsets count it as one. */
    static String decode(byte[] bytes, int start, int end) {
        String plain = new String(bytes, start, end - start, UTF_8);
        if (plain.indexOf(REPLACEMENT) < 0) return plain;

        var text = new StringBuilder(plain.length());
        for (int at = start; at < end; ) {
            int length = Math.max(1, Integer.numberOfLeadingZeros(~bytes[at] << 24));
            int codePoint = at + length <= end ? codePoint(bytes, at, length) : -1;
            text.appendCodePoint(codePoint < 0 ? REPLACEMENT : codePoint);
            at += codePoint < 0 ? 1 : length;
        }
        return text.toString();
    }

    /** Negative if the bytes are not the shortest encoding of a code point. */
    private static int codePoint(byte[] bytes, int at, int length) {
        if (length == 1) return bytes[at];
        if (length > 4) return -1;
        int value = bytes[at] & (0x7f >> length);
        for (int i = 1; i < length; i++) {
            if ((bytes[at + i] & 0xc0) != 0x80) return -1;
            value = value << 6 | (bytes[at + i] & 0x3f);
        }
        int least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
        return value >= least && value <= Character.MAX_CODE_POINT ? value : -1;
    }
}
