package dev.nts.metadata.apple;

import static dev.nts.metadata.io.Malformed.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.metadata.apple.Nsmd.Layout;
import dev.nts.metadata.apple.Nsmd.Piece;
import dev.nts.metadata.apple.Nsmd.Reference;
import dev.nts.metadata.apple.Nsmd.Section;
import dev.nts.metadata.io.Malformed;
import dev.nts.metadata.model.Catalog;
import dev.nts.metadata.model.Entry;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Parses a {@code .nsmd} file. A layout is the right one if every section ends on an entry and every reference hits one. */
final class NsmdReader {
    /** Seven times what macOS has. It bounds the memory that a corrupt file can take. */
    private static final int MOST_PIECES = 2_000_000;

    private final byte[] bytes;
    private final Layout layout;
    private final int[] bounds;
    private final List<Piece> pieces = new ArrayList<>();
    private final Map<Integer, NsmdEntry> parsed = new HashMap<>();
    private int[] starts = {};

    private NsmdReader(byte[] bytes, Layout layout, int[] bounds) {
        this.bytes = bytes;
        this.layout = layout;
        this.bounds = bounds;
    }

    static boolean isNsmd(byte[] bytes) {
        return bytes.length >= 4 && Arrays.equals(bytes, 0, 4, Nsmd.MAGIC, 0, 4);
    }

    static Nsmd read(byte[] bytes) {
        require(isNsmd(bytes), "it is not NativeScript metadata");
        ByteBuffer header =
                ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(4);
        int version = header.getChar();
        require(version == 1 || version == 2, "its metadata has format " + version + ", and nts knows 1 and 2");
        int[] bounds = bounds(header);
        String firstProblem = "";
        Nsmd doubtful = null;
        for (int variant = 0; variant < 4; variant++) {
            try {
                Nsmd nsmd =
                        new NsmdReader(bytes, new Layout(version, variant % 2 == 1, variant / 2 == 1), bounds).parse();
                if (nsmd.layout.vectorsHaveElements() || !hasStraySignature(nsmd)) return nsmd;
                doubtful = nsmd;
            } catch (Malformed | BufferUnderflowException problem) {
                if (variant == 0)
                    firstProblem = problem instanceof Malformed
                            ? String.valueOf(problem.getMessage())
                            : "an entry overruns its section";
            }
        }
        if (doubtful != null) return doubtful;
        throw new Malformed(
                "its metadata is truncated, corrupt, or in a layout that nts does not know (" + firstProblem + ")");
    }

    /** A vector's length and element can pass for signatures of their own, but nothing refers to those. */
    private static boolean hasStraySignature(Nsmd nsmd) {
        var referred = new BitSet();
        for (int id = 0; id < nsmd.catalog.size(); id++) {
            for (int target : nsmd.catalog.get(id).references()) referred.set(target);
        }
        return IntStream.range(0, nsmd.pieces.size())
                .anyMatch(id -> nsmd.pieces.get(id).section() == Section.SIGNATURES && !referred.get(id));
    }

    private static int[] bounds(ByteBuffer header) {
        int[] bounds = new int[Section.values().length + 1];
        bounds[0] = Nsmd.HEADER_BYTES;
        bounds[bounds.length - 1] = header.capacity();
        for (int i = 1; i < bounds.length - 1; i++) {
            bounds[i] = header.getInt();
            require(
                    bounds[i] >= bounds[i - 1] && bounds[i] <= header.capacity(),
                    "its metadata is truncated or corrupt (a section lies outside it)");
        }
        require(bounds[1] > bounds[0], "its metadata is corrupt (it has no strings)");
        return bounds;
    }

    private Nsmd parse() {
        for (Section section : Section.values()) readSection(section);
        starts = pieces.stream().mapToInt(Piece::start).toArray();
        List<Entry> entries = new ArrayList<>();
        for (int id = 0; id < pieces.size(); id++) entries.add(entry(id));
        return new Nsmd(bytes, layout, pieces, new Catalog(entries));
    }

    private void readSection(Section section) {
        int ordinal = section.ordinal();
        ByteBuffer in = ByteBuffer.wrap(bytes, bounds[ordinal], bounds[ordinal + 1] - bounds[ordinal])
                .order(ByteOrder.LITTLE_ENDIAN);
        while (section == Section.UNIONS ? in.duplicate().getInt() != 0 : in.hasRemaining()) {
            require(pieces.size() < MOST_PIECES, "more than " + MOST_PIECES + " entries");
            int start = in.position();
            if (section == Section.STRINGS) {
                while (in.get() != 0) {}
                pieces.add(new Piece(section, start, in.position(), List.of()));
            } else {
                var entry = new NsmdEntry(in, layout, section);
                parsed.put(pieces.size(), entry);
                pieces.add(new Piece(section, start, in.position(), entry.references));
            }
        }
        while (in.hasRemaining()) require(in.get() == 0, "bytes follow its end");
    }

    private int resolve(Reference reference) {
        int ordinal = reference.target().ordinal();
        int id = reference.offset() < bounds[ordinal + 1] - bounds[ordinal]
                ? Arrays.binarySearch(starts, bounds[ordinal] + reference.offset())
                : -1;
        if (id < 0) throw new Malformed("the reference at byte " + reference.position() + " leads to no entry");
        return id;
    }

    private int[] resolve(List<Reference> references) {
        int[] ids = new int[references.size()];
        for (int i = 0; i < ids.length; i++) ids[i] = resolve(references.get(i));
        return ids;
    }

    private String text(Reference reference) {
        Piece piece = pieces.get(resolve(reference));
        require(piece.end() - piece.start() < 4_096, "a name is too long");
        return new String(bytes, piece.start(), piece.end() - piece.start() - 1, UTF_8);
    }

    private Entry entry(int id) {
        Piece piece = pieces.get(id);
        int size = piece.end() - piece.start();
        NsmdEntry entry = piece.section() == Section.STRINGS ? null : parsed.get(id);
        if (entry == null) return Entry.part(size, Entry.NONE);
        int[] references = resolve(entry.references);
        if (piece.section() == Section.SIGNATURES) return Entry.part(size, references);
        require(
                references.length > 0 && entry.references.getFirst().position() == piece.start(),
                "an entry has no name");
        Entry.Sort sort = switch (piece.section()) {
            case CLASSES -> Entry.Sort.CLASS;
            case PROTOCOLS -> Entry.Sort.PROTOCOL;
            default -> Entry.Sort.OTHER;
        };
        List<String> members =
                entry.members.stream().map(member -> scriptName(text(member))).toList();
        return new Entry(sort, text(entry.references.getFirst()), size, references, resolve(entry.bases), members);
    }

    /** The selector {@code setTitle:forState:} is the method {@code setTitleForState}. */
    private static String scriptName(String selector) {
        var name = new StringBuilder();
        for (int i = 0; i < selector.length(); i++) {
            char letter = selector.charAt(i);
            if (letter != ':')
                name.append(i > 0 && selector.charAt(i - 1) == ':' ? Character.toUpperCase(letter) : letter);
        }
        return name.toString();
    }
}
