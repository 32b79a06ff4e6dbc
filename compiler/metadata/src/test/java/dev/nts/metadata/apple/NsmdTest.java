package dev.nts.metadata.apple;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.nts.metadata.Samples;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NsmdTest {
    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "2, false", "2, true"})
    void everyLayoutIsRecognisedAndKept(int version, boolean isNewer) {
        byte[] bytes = Samples.nsmd(version, isNewer);
        Nsmd nsmd = NsmdReader.read(bytes);
        assertEquals(new Nsmd.Layout(version, isNewer, isNewer), nsmd.layout);
        assertArrayEquals(bytes, nsmd.write(Samples.allOf(nsmd.catalog)));
        var random = new Random(1);
        for (int round = 0; round < 50; round++) {
            BitSet kept = Samples.someOf(nsmd.catalog, random, 3);
            // A layout shows only in the entries that it changes.
            nsmd.catalog.close(nsmd.catalog.find("NSBeep").getFirst(), kept, (_, _) -> {});
            assertFaithful(nsmd, kept);
        }
    }

    @ParameterizedTest
    @CsvSource({"release, macos", "prerelease, macos", "prerelease, ios", "prerelease, ios-sim"})
    void realMetadataIsReproducedAndTrimmedFaithfully(String release, String platform) {
        byte[] bytes = Framework.find(Samples.real(release), platform).machO().metadata();
        Nsmd nsmd = NsmdReader.read(bytes);
        assertArrayEquals(bytes, Arrays.copyOf(nsmd.write(Samples.allOf(nsmd.catalog)), bytes.length));
        for (int count : new int[] {1, 300, 20_000})
            assertFaithful(nsmd, Samples.someOf(nsmd.catalog, new Random(count), count));
        Samples.fuzz(bytes, bytes.length, 20, NsmdReader::read);
    }

    /** The nth entry of the output is the nth that was kept: the same bytes, with references to the same entries. */
    private static void assertFaithful(Nsmd original, BitSet kept) {
        kept.set(0);
        Nsmd trimmed = NsmdReader.read(original.write(kept));
        int[] ids = kept.stream().toArray();
        assertEquals(ids.length, trimmed.catalog.size());
        for (int id = 0; id < ids.length; id++) {
            assertArrayEquals(withoutOffsets(original, ids[id]), withoutOffsets(trimmed, id));
            assertArrayEquals(
                    original.catalog.get(ids[id]).references(),
                    Arrays.stream(trimmed.catalog.get(id).references())
                            .map(target -> ids[target])
                            .toArray());
        }
    }

    private static byte[] withoutOffsets(Nsmd nsmd, int id) {
        Nsmd.Piece piece = nsmd.pieces.get(id);
        var bytes = ByteBuffer.wrap(Arrays.copyOfRange(nsmd.bytes, piece.start(), piece.end()))
                .order(ByteOrder.LITTLE_ENDIAN);
        piece.references().stream()
                .map(reference -> reference.position() - piece.start())
                .forEach(at -> bytes.putInt(at, bytes.getInt(at) & 3 << 30));
        return bytes.array();
    }

    @Test
    void damageIsRefusedOrHarmless() {
        byte[] bytes = Samples.nsmd(2, true);
        Samples.fuzz(bytes, bytes.length, 20_000, damaged -> {
            Nsmd nsmd = NsmdReader.read(damaged);
            byte[] trimmed = nsmd.write(Samples.someOf(nsmd.catalog, new Random(1), 3));
            assertDoesNotThrow(() -> NsmdReader.read(trimmed));
        });
    }
}
