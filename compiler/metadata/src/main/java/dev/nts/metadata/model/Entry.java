package dev.nts.metadata.model;

import java.util.List;

/**
 * A piece of metadata, known by its position in the {@link Catalog}.
 *
 * @param name as JavaScript spells it; empty for a part, such as a string or a signature
 * @param references the entries that must be there if this one is
 * @param bases the class that it extends, first, and the protocols that it adopts
 * @param members the properties that its objects have, as JavaScript spells them
 */
@SuppressWarnings("ArrayRecordComponent")
public record Entry(Sort sort, String name, int bytes, int[] references, int[] bases, List<String> members) {
    public static final int[] NONE = {};

    public enum Sort {
        PART,
        PACKAGE,
        CLASS,
        PROTOCOL,
        /** A constant, function, enum, struct or union. */
        OTHER
    }

    public static Entry part(int bytes, int[] references) {
        return new Entry(Sort.PART, "", bytes, references, NONE, List.of());
    }

    public boolean isNamed() {
        return sort != Sort.PART;
    }

    public boolean isType() {
        return sort == Sort.CLASS || sort == Sort.PROTOCOL;
    }
}
