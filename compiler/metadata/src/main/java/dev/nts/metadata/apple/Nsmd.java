package dev.nts.metadata.apple;

import dev.nts.metadata.model.Catalog;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A parsed {@code .nsmd} file: its pieces in file order, each with the positions of the references in it. Writing
 * copies pieces and patches those positions, so it needs no knowledge of the layout.
 */
final class Nsmd {
    static final byte[] MAGIC = {'N', 'S', 'M', 'D'};
    static final int HEADER_BYTES = 38;
    static final int END_BYTES = 4;

    /** In the order of the file. The header has the offsets of all but the first. */
    enum Section {
        STRINGS,
        CONSTANTS,
        ENUMS,
        SIGNATURES,
        FUNCTIONS,
        PROTOCOLS,
        CLASSES,
        STRUCTS,
        UNIONS
    }

    /** What differs between generators. Only the version is recorded in the file. */
    record Layout(int version, boolean functionsHaveFlags, boolean vectorsHaveElements) {}

    /** @param offset into the target's section, with the flags taken off */
    record Reference(int position, Section target, int offset) {}

    record Piece(Section section, int start, int end, List<Reference> references) {}

    final Layout layout;
    final Catalog catalog;
    final byte[] bytes;
    final List<Piece> pieces;

    Nsmd(byte[] bytes, Layout layout, List<Piece> pieces, Catalog catalog) {
        this.bytes = bytes;
        this.layout = layout;
        this.pieces = pieces;
        this.catalog = catalog;
    }

    /** Without the padding that may follow. */
    int size() {
        return pieces.getLast().end() + END_BYTES;
    }

    byte[] write(BitSet wanted) {
        var kept = (BitSet) wanted.clone();
        // The runtime takes a struct whose name is at offset 0 for the end of the section.
        kept.set(0);
        int[] offsets = new int[pieces.size()];
        int[] lengths = new int[Section.values().length];
        kept.stream().forEach(id -> {
            Piece piece = pieces.get(id);
            offsets[id] = lengths[piece.section().ordinal()];
            lengths[piece.section().ordinal()] += piece.end() - piece.start();
        });
        ByteBuffer out = ByteBuffer.allocate(
                        HEADER_BYTES + Arrays.stream(lengths).sum() + END_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
        out.put(MAGIC).putShort((short) layout.version());
        for (int section = 0, end = HEADER_BYTES; section < lengths.length - 1; section++) {
            end += lengths[section];
            out.putInt(end);
        }
        kept.stream().forEach(id -> copy(id, offsets, out));
        return out.array();
    }

    private void copy(int id, int[] offsets, ByteBuffer out) {
        Piece piece = pieces.get(id);
        int shift = out.position() - piece.start();
        out.put(bytes, piece.start(), piece.end() - piece.start());
        int[] targets = catalog.get(id).references();
        for (int i = 0; i < piece.references().size(); i++) {
            Reference reference = piece.references().get(i);
            int at = reference.position() + shift;
            // Adding the difference leaves the flags in the top bits as they are.
            out.putInt(at, out.getInt(at) + offsets[targets[i]] - reference.offset());
        }
    }
}
