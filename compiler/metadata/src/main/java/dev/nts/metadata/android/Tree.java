package dev.nts.metadata.android;

import dev.nts.metadata.model.Catalog;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * Parsed metadata. Its entries are the nodes, by their ids; then the strings; then the stretches of the value stream
 * that no node points at. Writing copies what is kept in its old order, and patches the ids and offsets in it.
 */
final class Tree {
    static final List<String> FILES = List.of("treeNodeStream.dat", "treeStringsStream.dat", "treeValueStream.dat");
    static final int NODE_BYTES = 12;

    /** The root and the eight primitives, whose ids the runtime takes for granted. */
    static final int FIXED_NODES = 9;

    /** The value of a level of arrays. An element's is this plus the id of its type. */
    static final long ARRAY = 0x7fffffff;

    /** @param name the entry of a string */
    record Node(int parent, int name, long value) {}

    /** Where a record has a node's id, or a string's offset. */
    record Reference(int position, int entry) {}

    /** A stretch of a stream, and the entry that it stands or falls with. */
    record Piece(int entry, int start, int end, List<Reference> references) {}

    /** A class or interface as Java names it. Nested classes have dots in their names. */
    record JavaName(String inPackage, String name) {}

    final Catalog catalog;
    final Map<Integer, JavaName> javaNames;
    final List<byte[]> streams;
    final List<Node> nodes;
    final List<Piece> strings;
    final List<Piece> values;

    Tree(
            List<byte[]> streams,
            List<Node> nodes,
            List<Piece> strings,
            List<Piece> values,
            Catalog catalog,
            Map<Integer, JavaName> javaNames) {
        this.streams = streams;
        this.nodes = nodes;
        this.strings = strings;
        this.values = values;
        this.catalog = catalog;
        this.javaNames = javaNames;
    }

    long size() {
        return streams.stream().mapToLong(stream -> stream.length).sum();
    }

    /** In the order of {@link #FILES}. */
    List<byte[]> write(BitSet wanted) {
        var kept = (BitSet) wanted.clone();
        catalog.close(0, kept, (_, _) -> {});
        // For a node its new id, and for a string its new offset.
        int[] moved = new int[catalog.size()];
        int[] keptNodes = kept.stream().filter(id -> id < nodes.size()).toArray();
        for (int id = 0; id < keptNodes.length; id++) moved[keptNodes[id]] = id;
        byte[] newStrings = copy(streams.get(1), strings, kept, moved, moved);
        int[] valueOffsets = new int[catalog.size()];
        byte[] newValues = copy(streams.get(2), values, kept, moved, valueOffsets);
        return List.of(writeNodes(keptNodes, moved, valueOffsets), newStrings, newValues);
    }

    private byte[] copy(byte[] stream, List<Piece> pieces, BitSet kept, int[] moved, int[] offsets) {
        ByteBuffer out = ByteBuffer.allocate(stream.length).order(ByteOrder.LITTLE_ENDIAN);
        for (Piece piece : pieces) {
            if (!kept.get(piece.entry())) continue;
            offsets[piece.entry()] = out.position();
            int shift = out.position() - piece.start();
            out.put(stream, piece.start(), piece.end() - piece.start());
            for (Reference reference : piece.references()) {
                if (reference.entry() < nodes.size())
                    out.putChar(reference.position() + shift, (char) moved[reference.entry()]);
                else out.putInt(reference.position() + shift, moved[reference.entry()]);
            }
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    /** A node's own id stands for no child, or no sibling. Going backwards, each node becomes its parent's first child. */
    private byte[] writeNodes(int[] keptNodes, int[] moved, int[] valueOffsets) {
        ByteBuffer out = ByteBuffer.allocate(keptNodes.length * NODE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        int[] firstChildren = new int[keptNodes.length];
        for (int id = keptNodes.length - 1; id >= 0; id--) {
            Node node = nodes.get(keptNodes[id]);
            int sibling = id == 0 ? 0 : firstChildren[moved[node.parent()]];
            if (id > 0) firstChildren[moved[node.parent()]] = id;
            long value = node.value();
            if (value > ARRAY) value = ARRAY + moved[(int) (value - ARRAY)];
            else if (value != 0 && value != ARRAY) value = valueOffsets[keptNodes[id]];
            out.position(id * NODE_BYTES);
            out.putChar((char) (firstChildren[id] == 0 ? id : firstChildren[id]))
                    .putChar((char) (sibling == 0 ? id : sibling));
            out.putInt(moved[node.name()]).putInt((int) value);
        }
        return out.array();
    }
}
