package dev.nts.metadata.android;

import static dev.nts.metadata.io.Malformed.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.metadata.android.Tree.JavaName;
import dev.nts.metadata.android.Tree.Node;
import dev.nts.metadata.android.Tree.Piece;
import dev.nts.metadata.io.Malformed;
import dev.nts.metadata.model.Catalog;
import dev.nts.metadata.model.Entry;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Parses the three streams, and checks every id and offset in them. */
final class TreeReader {
    private static final int MOST_NODES = 65_535;

    /** These two are far above real use, and bound the memory that a corrupt file can take. */
    private static final int MOST_STRINGS = 2_000_000;

    private static final int LONGEST_NAME = 2_000;

    private final List<byte[]> streams;
    private final int nodeCount;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Piece> strings = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private final Map<Integer, Integer> stringsByOffset = new HashMap<>();
    private final List<Piece> values = new ArrayList<>();
    private final Map<Integer, TypeRecord> records = new HashMap<>();
    private final Map<Integer, JavaName> javaNames = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final List<Entry> unused = new ArrayList<>();
    private final int[] recordSizes;

    private TreeReader(List<byte[]> streams) {
        this.streams = streams;
        nodeCount = streams.getFirst().length / Tree.NODE_BYTES;
        require(
                streams.getFirst().length % Tree.NODE_BYTES == 0
                        && nodeCount >= Tree.FIXED_NODES
                        && nodeCount <= MOST_NODES,
                "the node stream is truncated or corrupt");
        recordSizes = new int[nodeCount];
    }

    /** @param streams in the order of {@link Tree#FILES} */
    static Tree read(List<byte[]> streams) {
        var reader = new TreeReader(streams);
        reader.readStrings();
        reader.readNodes();
        reader.readValues();
        for (int id = 0; id < reader.nodeCount; id++) reader.entries.add(reader.entry(id));
        reader.strings.forEach(string -> reader.entries.add(Entry.part(string.end() - string.start(), Entry.NONE)));
        reader.entries.addAll(reader.unused);
        return new Tree(
                streams, reader.nodes, reader.strings, reader.values, new Catalog(reader.entries), reader.javaNames);
    }

    private ByteBuffer stream(int index) {
        return ByteBuffer.wrap(streams.get(index)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void readStrings() {
        for (ByteBuffer in = stream(1); in.hasRemaining(); ) {
            require(strings.size() < MOST_STRINGS, "it has more than " + MOST_STRINGS + " strings");
            int start = in.position();
            byte[] text = new byte[in.getChar()];
            in.get(text);
            texts.add(new String(text, UTF_8));
            stringsByOffset.put(start, nodeCount + strings.size());
            strings.add(new Piece(nodeCount + strings.size(), start, in.position(), List.of()));
        }
    }

    /** A node is pointed at once, by its parent or its elder sibling, and they come before it. */
    private void readNodes() {
        ByteBuffer in = stream(0);
        int[] parents = new int[nodeCount];
        Arrays.fill(parents, 1, nodeCount, -1);
        for (int id = 0; id < nodeCount; id++) {
            require(parents[id] >= 0, "the node stream is corrupt: a node has no parent");
            for (int parent : new int[] {id, parents[id]}) {
                int next = in.getChar();
                if (next == id) continue;
                require(
                        next > id && next < nodeCount && parents[next] < 0,
                        "the node stream is truncated or corrupt: its nodes form no tree");
                parents[next] = parent;
            }
            Integer name = stringsByOffset.get(in.getInt());
            if (name == null) throw new Malformed("a node's name is not in the string stream");
            long value = Integer.toUnsignedLong(in.getInt());
            require(value < Tree.ARRAY + nodeCount, "an array's type is not there");
            nodes.add(new Node(parents[id], name, value));
        }
    }

    private void readValues() {
        ByteBuffer in = stream(2);
        require(in.getInt() == 0, "the value stream is corrupt");
        values.add(new Piece(0, 0, in.position(), List.of()));
        List<Integer> typed = IntStream.range(1, nodeCount)
                .boxed()
                .filter(id -> nodes.get(id).value() > 0 && nodes.get(id).value() < Tree.ARRAY)
                .sorted(Comparator.comparing(id -> nodes.get(id).value()))
                .toList();
        for (int id : typed) {
            int start = (int) nodes.get(id).value();
            require(start >= in.position() && start < in.limit(), "the value stream is truncated or corrupt");
            skipTo(start, in);
            var record = new TypeRecord(in, nodeCount, stringsByOffset);
            records.put(id, record);
            recordSizes[id] = in.position() - start;
            values.add(new Piece(id, start, in.position(), record.references));
        }
        skipTo(in.limit(), in);
    }

    /** The generator leaves a dead record for each type of array. Nothing refers to them, so trimming drops them. */
    private void skipTo(int end, ByteBuffer in) {
        if (end == in.position()) return;
        values.add(new Piece(nodeCount + strings.size() + unused.size(), in.position(), end, List.of()));
        unused.add(Entry.part(end - in.position(), Entry.NONE));
        in.position(end);
    }

    private String text(int entry) {
        return texts.get(entry - nodeCount);
    }

    private Entry entry(int id) {
        Node node = nodes.get(id);
        TypeRecord record = records.get(id);
        IntStream.Builder references = IntStream.builder().add(node.parent()).add(node.name());
        if (id == 0)
            IntStream.concat(IntStream.range(1, Tree.FIXED_NODES), IntStream.of(nodeCount))
                    .forEach(references);
        if (node.value() > Tree.ARRAY) references.add((int) (node.value() - Tree.ARRAY));
        if (record != null) record.references.forEach(reference -> references.add(reference.entry()));
        int size = Tree.NODE_BYTES + recordSizes[id];
        boolean isNamed = id >= Tree.FIXED_NODES
                && node.value() < Tree.ARRAY
                && (node.parent() == 0 || entries.get(node.parent()).isNamed());
        if (!isNamed) return Entry.part(size, references.build().toArray());
        String outer = entries.get(node.parent()).name();
        String name = (outer.isEmpty() ? "" : outer + ".") + text(node.name());
        require(name.length() <= LONGEST_NAME, "a name is longer than " + LONGEST_NAME + " characters");
        if (record == null)
            return new Entry(Entry.Sort.PACKAGE, name, size, references.build().toArray(), Entry.NONE, List.of());
        JavaName around = javaNames.get(node.parent());
        javaNames.put(
                id,
                around == null
                        ? new JavaName(outer, text(node.name()))
                        : new JavaName(around.inPackage(), around.name() + "." + text(node.name())));
        int[] bases = record.base == 0 ? Entry.NONE : new int[] {record.base};
        return new Entry(
                Entry.Sort.CLASS,
                name,
                size,
                references.build().toArray(),
                bases,
                record.members.stream().map(this::text).toList());
    }
}
