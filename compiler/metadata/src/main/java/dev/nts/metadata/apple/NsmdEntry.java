package dev.nts.metadata.apple;

import static dev.nts.metadata.io.Malformed.require;

import dev.nts.metadata.apple.Nsmd.Layout;
import dev.nts.metadata.apple.Nsmd.Reference;
import dev.nts.metadata.apple.Nsmd.Section;
import dev.nts.metadata.io.Malformed;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The grammar of one entry of a {@code .nsmd} file. Constructing one reads it. */
final class NsmdEntry {
    private static final int OFFSET = 0x7fffffff;
    private static final int NULL = OFFSET;
    private static final int FULL_NAME = 1 << 30;
    private static final int MORE = 0x80;
    private static final int TYPE_KIND = 0x3f;

    private static final int PROPERTY = 1;
    private static final int READ_ONLY = 2;
    private static final int STATIC = 8;
    private static final int INITIALIZER = 0x40;

    private static final int PROTOCOL_OBJECT = 16;
    private static final int CLASS_OBJECT = 17;
    private static final int ARRAY = 23;
    private static final int RECORD = 24;
    private static final int POINTER = 25;
    private static final int FUNCTION_POINTER = 27;
    private static final int BLOCK = 29;
    private static final int VECTOR = 32;
    private static final int EXTENDED_VECTOR = 33;
    private static final int COMPLEX = 34;
    private static final int LAST_KIND = 36;

    /** All that are not null, in order. */
    final List<Reference> references = new ArrayList<>(2);

    final List<Reference> bases = new ArrayList<>(0);

    /** The names of the members that an object has, as opposed to its class. */
    final List<Reference> members = new ArrayList<>(0);

    private final ByteBuffer in;
    private final Layout layout;

    NsmdEntry(ByteBuffer in, Layout layout, Section section) {
        this.in = in;
        this.layout = layout;
        switch (section) {
            case CONSTANTS -> constant();
            case ENUMS -> enumeration();
            case SIGNATURES -> signature();
            case FUNCTIONS -> function();
            case PROTOCOLS -> protocol();
            case CLASSES -> objectClass();
            case STRUCTS, UNIONS -> record(section == Section.STRUCTS);
            case STRINGS -> throw new IllegalArgumentException("a string has no grammar");
        }
    }

    /** Returns the flag, whose meaning depends on the place. */
    private boolean reference(Section target) {
        return reference(target, OFFSET);
    }

    private boolean reference(Section target, int mask) {
        int word = in.getInt();
        if ((word & OFFSET) != NULL) references.add(new Reference(in.position() - Integer.BYTES, target, word & mask));
        return word < 0;
    }

    private int peek() {
        require(in.remaining() >= Integer.BYTES, "an entry overruns its section");
        return in.getInt(in.position());
    }

    private void skip(int count) {
        in.get(new byte[count]);
    }

    private void protocols() {
        while (reference(Section.PROTOCOLS)) {}
    }

    private void constant() {
        reference(Section.STRINGS);
        switch (in.get()) {
            case 0 -> type();
            case 1, 2 -> skip(Long.BYTES);
            // The generator means to write a reference here, but writes the string's first four characters.
            case 3 -> skip(Integer.BYTES);
            default -> throw new Malformed("a constant is of an unknown kind");
        }
    }

    private void enumeration() {
        reference(Section.STRINGS);
        if (layout.version() == 2) {
            reference(Section.STRINGS);
            reference(Section.STRINGS);
        }
        for (boolean more = true; more; skip(Long.BYTES)) {
            more = reference(Section.STRINGS, layout.version() == 2 ? OFFSET & ~FULL_NAME : OFFSET);
        }
    }

    private void signature() {
        while ((type() & MORE) != 0) {}
    }

    private void function() {
        reference(Section.STRINGS);
        reference(Section.SIGNATURES);
        if (layout.functionsHaveFlags()) skip(1);
    }

    private void protocol() {
        if (reference(Section.STRINGS)) protocols();
        noteBases();
        if (in.get() == 0) return;
        in.position(in.position() - 1);
        members();
    }

    private void objectClass() {
        boolean hasProtocols = reference(Section.STRINGS);
        reference(Section.STRINGS);
        if (hasProtocols) protocols();
        boolean hasMembers = reference(Section.CLASSES);
        noteBases();
        if (hasMembers) members();
    }

    private void noteBases() {
        references.reversed().stream()
                .filter(reference -> reference.target() != Section.STRINGS)
                .forEach(bases::add);
    }

    private void members() {
        for (int flags = MORE; (flags & MORE) != 0; ) {
            flags = in.get();
            int first = references.size();
            if ((flags & PROPERTY) != 0) reference(Section.STRINGS);
            method();
            if ((flags & (PROPERTY | READ_ONLY)) == PROPERTY) method();
            require(
                    references.size() > first && references.get(first).target() == Section.STRINGS,
                    "a member has no name");
            if ((flags & (STATIC | INITIALIZER)) == 0) members.add(references.get(first));
        }
    }

    private void method() {
        reference(Section.STRINGS);
        reference(Section.SIGNATURES);
    }

    private void record(boolean hasOffsets) {
        reference(Section.STRINGS);
        skip(Short.BYTES);
        if (peek() == NULL) {
            skip(Integer.BYTES);
            return;
        }
        for (boolean more = true; more; type()) {
            more = reference(Section.STRINGS);
            if (hasOffsets) skip(Short.BYTES);
        }
    }

    /** Returns the first byte, with its flags. */
    private int type() {
        int first = in.get();
        for (int kind = first; readPayload(kind & TYPE_KIND); ) kind = in.get();
        return first;
    }

    /** Returns whether an inner type follows. */
    private boolean readPayload(int kind) {
        require(kind <= LAST_KIND, "a type is of an unknown kind");
        switch (kind) {
            case PROTOCOL_OBJECT -> protocols();
            case CLASS_OBJECT -> {
                if (reference(Section.CLASSES)) protocols();
            }
            case RECORD -> reference(peek() < 0 ? Section.UNIONS : Section.STRUCTS);
            case FUNCTION_POINTER, BLOCK -> reference(Section.SIGNATURES);
            case ARRAY, VECTOR, EXTENDED_VECTOR, COMPLEX -> {
                if (kind != ARRAY && !layout.vectorsHaveElements()) return false;
                skip(Short.BYTES);
                return true;
            }
            default -> {}
        }
        return kind == POINTER;
    }
}
