package dev.nts.backend.shared;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Rep;

/** The kernel's macros for constants, which only C can use. They follow value.h, heap.h and control.h. */
public final class Encoding {
    private static final long INT32_TAG = 0xffffffff00000000L;
    private static final long DOUBLE_OFFSET = (1L << 48) + 8;
    private static final int FIRST_STRUCT_KIND = 9;
    /** Both marks and NTS_WATCHED, then NTS_STATIC. */
    private static final long STATIC_STATE = 7 << 16 | 1 << 24;

    private Encoding() {}

    /** For a constant that is not an address. */
    public static long bits(Constant constant, Rep rep) {
        return switch (constant) {
            case Constant.Special special when rep == Rep.VALUE -> special(special);
            case Constant.Special special -> special == Constant.Special.TRUE ? 1 : 0;
            case Constant.Num(double value) -> number(value, rep);
            case Constant.Word(long bits) -> bits;
            default -> throw new IllegalArgumentException(constant + " is not a plain constant of MIR");
        };
    }

    private static long special(Constant.Special special) {
        return switch (special) {
            case HOLE -> 0;
            case NULL -> 2;
            case UNDEFINED -> 3;
            case FALSE -> 4;
            case TRUE -> 5;
        };
    }

    private static long number(double value, Rep rep) {
        return switch (rep) {
            case I32 -> Integer.toUnsignedLong((int) value);
            case I64 -> (long) value;
            case F64 -> Double.doubleToLongBits(value);
            case VALUE ->
                Double.compare(value, (int) value) == 0
                        ? INT32_TAG | number(value, Rep.I32)
                        : number(value, Rep.F64) + DOUBLE_OFFSET;
            case BOOL, CODE, NONE -> throw new IllegalArgumentException("a number cannot be " + rep);
        };
    }

    public static int kind(BufferKind kind) {
        return switch (kind) {
            case BYTES -> 1;
            case UINT16S -> 2;
            case INT32S -> 3;
            case FLOAT64S -> 4;
            case WORDS -> 5;
            case SLOTS -> 6;
        };
    }

    /** How many kinds after its own count as it too: weak slots and ephemerons are slots. */
    public static int moreKinds(BufferKind kind) {
        return kind == BufferKind.SLOTS ? 2 : 0;
    }

    public static long staticHeader(BufferKind kind, int length) {
        return (long) length << 32 | STATIC_STATE | kind(kind);
    }

    public static long staticHeader(Layouts.Layout layout) {
        return (long) layout.id() << 32 | STATIC_STATE | (FIRST_STRUCT_KIND + layout.kind());
    }

    /** NTS_TYPE. */
    public static long numbers(Layouts.Layout layout) {
        return (long) layout.id() << 32 | (long) layout.descendants() << 16 | (FIRST_STRUCT_KIND + layout.kind());
    }

    /** NTS_PLACE. */
    public static long place(long line, long column) {
        return (line & 0xfffff) | (column & 0xfff) << 20 | (line >> 20) << 32 | (column >> 12) << 44;
    }
}
