package dev.nts.ir;

import org.jspecify.annotations.Nullable;

/**
 * A declared type. In the library it is trusted; in a program it is only a guess worth a guard.
 *
 * @param struct the struct's name when the kind is {@code STRUCT}, else empty
 * @param nullable whether a string, bigint or struct may also be {@code null}
 */
public record Type(Kind kind, String struct, boolean nullable) {
    public static final Type ANY = of(Kind.ANY);

    /** What is known of the values of a type, and how they are held. */
    public enum Kind {
        ANY(Rep.VALUE),
        I32(Rep.I32),
        U32(Rep.I64),
        /** An integer of magnitude below 2^53, never -0. */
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

    /** What a field of static data holds unless it is given a value; null for an empty buffer. */
    public @Nullable Constant zero() {
        if (nullable) return Constant.NULL;
        return switch (kind) {
            case I32, U32, I53, NUMBER -> Constant.of(0);
            case BOOLEAN -> Constant.FALSE;
            case WORD -> new Constant.Word(0);
            case STRING -> Constant.of("");
            case STRUCT -> BufferKind.named(struct).isPresent() ? null : Constant.NULL;
            case ANY, BIGINT, SYMBOL, CODE, VOID, NEVER -> Constant.NULL;
        };
    }

    public Rep rep() {
        return kind.rep;
    }
}
