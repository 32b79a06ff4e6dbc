package dev.nts.backend.shared;

import dev.nts.ir.Definitions;
import dev.nts.ir.Rep;
import dev.nts.ir.Struct;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Numbers the structs and orders their fields, as the kernel's heap.h describes. */
public final class Layouts {
    /** The header, and JsObject's two fields, come before the kernel's inline slots. */
    private static final int FIRST_INLINE_SLOT = 3;

    private static final int WORDS_PER_MASK = Long.SIZE - 1;
    private static final int MOST_KINDS = 65_000;

    /**
     * @param fields its own, in the order of their addresses
     * @param offsets of its own fields, in bytes
     * @param words its size
     * @param kind counted from the first struct kind
     * @param descendants how many of the kinds after its own are those of structs that extend it
     * @param sharesKind whether it has its parent's kind, so that only its id tells it apart
     * @param id the index of its first mask
     */
    public record Layout(
            Struct struct,
            List<Struct.Field> fields,
            Map<String, Integer> offsets,
            int words,
            int kind,
            int descendants,
            boolean sharesKind,
            int id) {
        public int offsetOf(String field) {
            return Objects.requireNonNull(offsets.get(field), field);
        }

        Layout withId(int newId) {
            return new Layout(struct, fields, offsets, words, kind, descendants, sharesKind, newId);
        }
    }

    /** What a struct hands down: its size, which words are values, and its kind. */
    private record Inherited(int words, BitSet values, int kind) {}

    private final Map<String, List<Struct>> children = new HashMap<>();
    private final Map<String, Layout> layouts = new HashMap<>();
    private final Map<String, BitSet> valueWords = new HashMap<>();
    private final List<Long> masks = new ArrayList<>();
    private int lastKind;

    Layouts(Definitions definitions) {
        for (Struct struct : definitions.structs().values()) {
            children.computeIfAbsent(struct.parent(), _ -> new ArrayList<>()).add(struct);
        }
        for (Struct root : childrenOf("")) place(root, new Inherited(1, new BitSet(), 0));
        if (lastKind > MOST_KINDS) throw new IllegalStateException("too many kinds of struct: " + lastKind);
        // In the order of definition, so that the prebuilt library's structs have the same ids in every program.
        for (String name : definitions.structs().keySet()) {
            layouts.put(
                    name, of(name).withId(addMasks(of(name).words(), Objects.requireNonNull(valueWords.get(name)))));
        }
    }

    public Layout of(String struct) {
        return Objects.requireNonNull(layouts.get(struct), struct);
    }

    /** For each struct its size in words, and then which of those are values. */
    public List<Long> masks() {
        return masks;
    }

    /** The struct and those that it extends, from the root down. */
    List<Layout> ancestry(String struct) {
        List<Layout> parts = new ArrayList<>();
        for (String name = struct; !name.isEmpty(); name = of(name).struct().parent()) parts.add(of(name));
        return parts.reversed();
    }

    private List<Struct> childrenOf(String name) {
        return children.getOrDefault(name, List.of());
    }

    private void place(Struct struct, Inherited parent) {
        boolean isLayout = struct.role() == Struct.Role.LAYOUT;
        if (isLayout && parent.words() != FIRST_INLINE_SLOT) {
            throw new IllegalStateException(struct.name() + " does not have its slots where the kernel expects them");
        }
        List<Struct.Field> fields = new ArrayList<>(struct.fields());
        // Widest first leaves no padding between them.
        if (!isLayout)
            fields.sort(Comparator.comparingInt(field -> -width(field.type().rep())));
        BitSet values = (BitSet) parent.values().clone();
        int offset = parent.words() * Long.BYTES;
        Map<String, Integer> offsets = new HashMap<>();
        for (Struct.Field field : fields) {
            offsets.put(field.name(), offset);
            if (field.type().rep() == Rep.VALUE) values.set(offset / Long.BYTES);
            offset += isLayout ? Long.BYTES : width(field.type().rep());
        }
        int words = Math.ceilDiv(offset, Long.BYTES);
        boolean sharesKind =
                isPerProgram(struct.role()) && childrenOf(struct.name()).isEmpty();
        int kind = sharesKind ? parent.kind() : ++lastKind;
        valueWords.put(struct.name(), values);
        for (Struct child : childrenOf(struct.name())) {
            place(child, new Inherited(words, values, kind));
        }
        layouts.put(
                struct.name(),
                new Layout(struct, fields, offsets, words, kind, sharesKind ? 0 : lastKind - kind, sharesKind, 0));
    }

    /** A large program has more of these than a header has kinds. */
    private static boolean isPerProgram(Struct.Role role) {
        return role == Struct.Role.LAYOUT || role == Struct.Role.SCOPE || role == Struct.Role.FRAME;
    }

    private int addMasks(int words, BitSet values) {
        masks.add((long) words);
        int first = masks.size();
        int start = 0;
        do {
            long[] bits = values.get(start, start + WORDS_PER_MASK).toLongArray();
            start += WORDS_PER_MASK;
            masks.add((bits.length == 0 ? 0 : bits[0]) | (start < values.length() ? Long.MIN_VALUE : 0));
        } while (start < values.length());
        return first;
    }

    /** In bytes. A field's offset is a multiple of it. */
    public static int width(Rep rep) {
        return switch (rep) {
            case VALUE, I64, F64, CODE -> Long.BYTES;
            case I32 -> Integer.BYTES;
            case BOOL -> 1;
            case NONE -> throw new IllegalArgumentException("a field must have a representation");
        };
    }
}
