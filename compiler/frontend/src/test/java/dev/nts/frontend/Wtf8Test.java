package dev.nts.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Wtf8Test {
    private static final long SEED = 20260101;
    private static final int[] RANGE_STARTS = {0, 0x70, 0x7f0, 0xd7f0, 0xdbf0, 0xdff0, 0xfff0, 0x10ffe0};

    @Test
    void decodesAnyUtf16Text() {
        var random = new Random(SEED);
        for (int round = 0; round < 2000; round++) {
            var text = new StringBuilder();
            for (int i = random.nextInt(8); i > 0; i--) {
                text.appendCodePoint(RANGE_STARTS[random.nextInt(RANGE_STARTS.length)] + random.nextInt(32));
            }
            byte[] bytes = encode(text.toString());
            assertEquals(text.toString(), Wtf8.decode(bytes, 0, bytes.length), "round " + round);
        }
    }

    @Test
    void replacesEachMalformedByte() {
        byte[] overlongThenCutShort = {(byte) 0xc0, (byte) 0x80, 'a', (byte) 0xe2, (byte) 0x82};
        assertEquals("\ufffd\ufffda\ufffd\ufffd", Wtf8.decode(overlongThenCutShort, 0, 5));
    }

    private static byte[] encode(String text) {
        var out = new ByteArrayOutputStream();
        text.codePoints().forEach(point -> {
            if (Character.getType(point) == Character.SURROGATE) {
                out.write(0xe0 | point >> 12);
                out.write(0x80 | (point >> 6 & 0x3f));
                out.write(0x80 | (point & 0x3f));
            } else {
                out.writeBytes(Character.toString(point).getBytes(StandardCharsets.UTF_8));
            }
        });
        return out.toByteArray();
    }
}
