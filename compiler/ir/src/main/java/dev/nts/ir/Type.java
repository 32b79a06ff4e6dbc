package dev.nts.ir;

/**
 * A declared type. In the library it is trusted; in a program it is only a guess worth a guard.
 *
 * @param struct the struct's name when the kind is {@code STRUCT}, else empty
 * @param nullable whether a string or struct may also be {@code null}
 */
public record Type(Kind kind, String struct, boolean nullable) {
    public static final Type ANY = of(Kind.ANY);

    /** What is known of the values of a type, and how they are held. */
    public enum Kind {
        ANY(Rep.VALUE),
        I32(Rep.I32),
        U32(Rep.I64),
        /** An integer of magnitude at most 2^53, never -0. */
        I53(Rep.I64),
        NUMBER(Rep.F64),
        BOOLEAN(Rep.BOOL),
        STRING(Rep.VALUE),
        BIGINT(Rep.VALUE),
        SYMBOL(Rep.VALUE),
        /** 64 raw bits, which only kernel functions compute with. */
        WORD(Rep.I64),
        CODE(Rep.CODE),
        /** A struct, or one of the {@link BufferKind buffers}. */
        STRUCT(Rep.VALUE),
        VOID(Rep.NONE),
        NEVER(Rep.NONE);

        private final Rep rep;

        Kind(Rep rep) {
            this.rep = rep;
        }
    }

    public static Type of(Kind kind) {
        return new Type(kind, "", false);
    }

    public static Type struct(String name, boolean nullable) {
        return new Type(Kind.STRUCT, name, nullable);
    }

    public Rep rep() {
        return kind.rep;
    }
}
