package dev.nts.metadata.android;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.nts.metadata.Samples;
import dev.nts.metadata.io.Inputs;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TreeTest {
    @Test
    void aSampleIsReproducedAndTrimmedFaithfully() {
        check(Samples.tree(), 1, 2, 3, 5);
    }

    @Test
    void realMetadataIsReproducedAndTrimmedFaithfully() {
        check(
                Tree.FILES.stream()
                        .map(Samples.real("android-metadata")::resolve)
                        .map(Inputs::bytes)
                        .toList(),
                1,
                300,
                20_000);
    }

    private static void check(List<byte[]> streams, int... counts) {
        Tree tree = TreeReader.read(streams);
        assertArrayEquals(
                streams.toArray(), tree.write(Samples.allOf(tree.catalog)).toArray());
        for (int count : counts) {
            BitSet kept = Samples.someOf(tree.catalog, new Random(count), count);
            Tree trimmed = TreeReader.read(tree.write(kept));
            assertEquals(kept.cardinality(), trimmed.catalog.size());
            assertEquals(describe(tree, kept), describe(trimmed, Samples.allOf(trimmed.catalog)));
        }
    }

    /** Each kept node's path and record, with every id and offset replaced by what it stands for. */
    private static List<String> describe(Tree tree, BitSet kept) {
        List<String> lines = new ArrayList<>();
        kept.stream().filter(id -> id < tree.nodes.size()).forEach(id -> lines.add(spelling(tree, id)));
        for (Tree.Piece piece : tree.values) {
            if (!kept.get(piece.entry())) continue;
            var line = new StringBuilder(spelling(tree, piece.entry()));
            int at = piece.start();
            for (Tree.Reference reference : piece.references()) {
                line.append(HexFormat.of().formatHex(tree.streams.get(2), at, reference.position()))
                        .append(spelling(tree, reference.entry()));
                at = reference.position() + (reference.entry() < tree.nodes.size() ? 2 : 4);
            }
            lines.add(line + HexFormat.of().formatHex(tree.streams.get(2), at, piece.end()));
        }
        return lines;
    }

    private static String spelling(Tree tree, int entry) {
        if (entry >= tree.nodes.size()) {
            Tree.Piece string = tree.strings.get(entry - tree.nodes.size());
            return new String(tree.streams.get(1), string.start(), string.end() - string.start(), UTF_8);
        }
        Tree.Node node = tree.nodes.get(entry);
        String element = node.value() > Tree.ARRAY ? spelling(tree, (int) (node.value() - Tree.ARRAY)) : "";
        return entry == 0 ? "/" : spelling(tree, node.parent()) + spelling(tree, node.name()) + element;
    }

    @Test
    void damageIsRefusedOrHarmless() {
        for (int stream = 0; stream < 3; stream++) {
            List<byte[]> streams = new ArrayList<>(Samples.tree());
            int which = stream;
            Samples.fuzz(streams.get(which), 1_000, 10_000, damaged -> {
                streams.set(which, damaged);
                Tree tree = TreeReader.read(streams);
                TreeReader.read(tree.write(Samples.someOf(tree.catalog, new Random(1), 3)));
            });
        }
    }
}
