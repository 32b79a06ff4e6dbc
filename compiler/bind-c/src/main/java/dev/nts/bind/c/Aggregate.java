package dev.nts.bind.c;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A struct or a union. Its fields are added after it exists, since they may point to it. */
final class Aggregate {
    /**
     * @param offset in bytes; unused for a bit-field
     * @param overlaps whether it shares its bytes, as a member of a union
     */
    record Field(String name, CType type, long offset, boolean isBitField, boolean overlaps) {
        Field withType(CType other) {
            return new Field(name, other, offset, isBitField, overlaps);
        }
    }

    /** That of its typedef if it has one, else its tag. */
    final String name;

    final String tag;
    /** How C names it; empty if it cannot. */
    final String spelling;
    /** Zero if the header does not define it. */
    final long size;

    final long alignment;
    final List<Field> fields = new ArrayList<>();
    /** The reasons, by the names of the fields. */
    final Map<String, String> leftOut = new LinkedHashMap<>();

    Aggregate(String name, String tag, String spelling, long size, long alignment) {
        this.name = name;
        this.tag = tag;
        this.spelling = spelling;
        this.size = size;
        this.alignment = alignment;
    }

    /** The same in the bindings of every header that declares it. */
    String key() {
        return "struct " + (tag.isEmpty() ? name : tag);
    }

    /** Whether an ordinary object can hold all of it, and stand for it. */
    boolean isPlain() {
        return size > 0
                && leftOut.isEmpty()
                && fields.stream().allMatch(each -> !each.overlaps() && isPlain(each.type()));
    }

    static boolean isPlain(CType type) {
        return switch (type) {
            case CType.Scalar _ -> true;
            case CType.Array array -> array.view() != CType.Array.View.POINTER && isPlain(array.element());
            case CType.Struct struct -> struct.aggregate().isPlain();
            case CType.Pointer _, CType.Function _, CType.Nothing _, CType.Unsupported _ -> false;
        };
    }
}
