package dev.nts.ir;

import java.math.BigInteger;

/** A value known when the program is built. */
public sealed interface Constant {
    Constant UNDEFINED = Special.UNDEFINED;
    Constant NULL = Special.NULL;
    Constant HOLE = Special.HOLE;
    Constant TRUE = Special.TRUE;
    Constant FALSE = Special.FALSE;

    static Constant of(boolean value) {
        return value ? Special.TRUE : Special.FALSE;
    }

    static Constant of(double value) {
        return new Num(value);
    }

    static Constant of(String text) {
        return new Text(text);
    }

    /** The values with no payload. The hole marks absence, and no program ever sees it. */
    enum Special implements Constant {
        UNDEFINED,
        NULL,
        HOLE,
        TRUE,
        FALSE
    }

    /** A number, in whichever representation its instruction or field has. */
    record Num(double value) implements Constant {}

    /** 64 raw bits. */
    record Word(long bits) implements Constant {}

    /** HIR only. */
    record Text(String text) implements Constant {}

    /** HIR only. */
    record BigInt(BigInteger value) implements Constant {}

    /** HIR only: a well-known symbol, or a private name of a class that is evaluated once. */
    record Symbol(String id, String description, boolean isPrivate) implements Constant {}

    /** HIR only: the {@link Builtin} of that name. */
    record BuiltinRef(String name) implements Constant {}

    /** HIR only: the one function object of a top-level function of the library. */
    record FunctionRef(String function) implements Constant {}

    /** The {@link StaticData} of that name. */
    record DataRef(String name) implements Constant {}

    /** MIR only: the address of a function. */
    record CodeRef(String function) implements Constant {}
}
