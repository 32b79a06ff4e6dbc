package dev.nts.metadata.apple;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.metadata.Samples;
import dev.nts.metadata.io.Malformed;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MachOTest {
    private static final byte[] METADATA = Samples.nsmd(1, false);

    @Test
    void aShrunkBinaryHasItsTablesMovedAndItsPagesHashed() throws Exception {
        byte[] shrunk = new MachO(Samples.machO(METADATA)).with(METADATA);
        assertArrayEquals(METADATA, new MachO(shrunk).metadata());
        int strings = ByteBuffer.wrap(shrunk).order(ByteOrder.LITTLE_ENDIAN).getInt(32 + 152 + 72 + 16);
        assertEquals(2 * Samples.PAGE, strings);
        assertEquals("_symbol_strings", new String(shrunk, strings, 15, UTF_8));
        assertSigned(shrunk);
    }

    private static void assertSigned(byte[] binary) throws Exception {
        int start = new String(binary, ISO_8859_1).lastIndexOf("\u00fa\u00de\f\u0002");
        ByteBuffer directory = ByteBuffer.wrap(binary).slice(start, binary.length - start);
        int limit = directory.getInt(32);
        int page = 1 << directory.get(39);
        assertEquals(0xfade0cc0, ByteBuffer.wrap(binary).getInt(limit));
        assertEquals(Math.ceilDiv(limit, page), directory.getInt(28));
        for (int at = 0; at < limit; at += page) {
            byte[] hash = MessageDigest.getInstance("SHA-256")
                    .digest(Arrays.copyOfRange(binary, at, Math.min(limit, at + page)));
            assertEquals(ByteBuffer.wrap(hash), directory.slice(directory.getInt(16) + at / page * 32, 32));
        }
    }

    @ParameterizedTest
    @CsvSource({"release, macos", "prerelease, macos", "prerelease, ios", "prerelease, ios-sim"})
    void theSignerReproducesARealBinary(String release, String platform) throws Exception {
        Framework framework = Framework.find(Samples.real(release), platform);
        assertArrayEquals(
                Files.readAllBytes(framework.binary()),
                framework.machO().with(framework.machO().metadata()));
        assertSigned(framework.machO().with(METADATA));
    }

    @ParameterizedTest
    @CsvSource({
        "0, -1095041334, fat binary",
        "208, 1, not next to __LINKEDIT",
        "256, 77, load command 0x4d",
        "20, 9999999, truncated"
    })
    void whatCannotBeRewrittenIsNamed(int position, int word, String message) {
        byte[] binary = Samples.machO(METADATA);
        ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN).putInt(position, word);
        String said = assertThrows(Malformed.class, () -> new MachO(binary).with(METADATA))
                .getMessage();
        assertTrue(said.contains(message), said);
    }

    @Test
    void metadataMustFit() {
        var binary = new MachO(Samples.machO(METADATA));
        assertTrue(assertThrows(Malformed.class, () -> binary.with(new byte[2 * Samples.PAGE + 1]))
                .getMessage()
                .contains("has room for"));
    }

    @Test
    void damageIsRefusedOrHarmless() {
        Samples.fuzz(Samples.machO(METADATA), 420, 20_000, damaged -> {
            var binary = new MachO(damaged);
            binary.platform();
            binary.metadata();
            byte[] shrunk = binary.with(METADATA);
            assertArrayEquals(METADATA, Arrays.copyOf(new MachO(shrunk).metadata(), METADATA.length));
        });
    }
}
