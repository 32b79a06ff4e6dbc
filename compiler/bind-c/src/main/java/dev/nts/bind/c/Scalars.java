package dev.nts.bind.c;

import static dev.nts.bind.c.CText.quoted;

/** The JavaScript that guards, converts, loads and stores numbers. {@code what} is always an expression. */
final class Scalars {
    private Scalars() {}

    static String describe(String subject, CType type) {
        return quoted(subject + " (" + type.name() + ")");
    }

    /** It throws unless the value fits. What it gives may be kept in a variable. */
    static String guard(CType.Scalar type, String value, String what) {
        return switch (type) {
            case CType.Bool _ -> "$library.fitCBool(%s, %s)".formatted(value, what);
            case CType.Real _ ->
                "$library.fitC%s(%s, %s)".formatted(type.size() == Float.BYTES ? "Float" : "Double", value, what);
            case CType.Int integer
            when integer.isWide() -> "$library.fitCWord(%s, %s, %s)".formatted(value, integer.isSigned(), what);
            case CType.Int integer -> {
                long low = integer.isSigned() ? -(1L << (integer.bits() - 1)) : 0;
                long high = low + (1L << integer.bits()) - 1;
                boolean takesBigInts = integer.isBigInt() || integer.kind().takesBigInts();
                yield "$library.fitCInteger(%s, %s, %s, %s)"
                        .formatted(takesBigInts ? narrowed(value) : value, low, high, what);
            }
        };
    }

    static String narrowed(String value) {
        return "$library.narrowedForC(" + value + ")";
    }

    /** No variable can hold a word, so this is written where the operand is. */
    static String operand(CType type, String guarded) {
        return Wire.of(type) == Wire.WORD ? "$library.toCWord(" + guarded + ")" : guarded;
    }

    static String fromC(CType.Scalar type, String raw, String what) {
        if (type instanceof CType.Bool) return "(" + raw + " !== 0)";
        if (!(type instanceof CType.Int integer)) return raw;
        if (!integer.isWide()) return integer.isBigInt() ? "$library.bigFromInteger(" + raw + ")" : raw;
        return integer.isBigInt()
                ? "$library.bigIntOfCWord(%s, %s)".formatted(raw, integer.isSigned())
                : "$library.numberOfCWord(%s, %s, %s)".formatted(raw, integer.isSigned(), what);
    }

    static String load(CType.Scalar type, String block, String address, String what) {
        String place = block + ", " + address;
        boolean isSigned = type instanceof CType.Int integer && integer.isSigned();
        String raw;
        if (type instanceof CType.Real) raw = "$kernel.loadReal('d:adi', %s, %s)".formatted(place, type.size());
        else if (Wire.of(type) == Wire.WORD) raw = "$kernel.loadWord('w:ad', " + place + ")";
        else raw = "$kernel.loadInteger('l:adib', %s, %s, %s)".formatted(place, type.size(), isSigned);
        return fromC(type, raw, what);
    }

    static String store(CType.Scalar type, String block, String address, String value, String what) {
        String place = block + ", " + address;
        String operand = operand(type, guard(type, value, what));
        if (Wire.of(type) == Wire.WORD) return "$kernel.storeWord('v:adw', %s, %s)".formatted(place, operand);
        String function = type instanceof CType.Real ? "storeReal('v:adid'" : "storeInteger('v:adil'";
        return "$kernel.%s, %s, %s, %s)".formatted(function, place, type.size(), operand);
    }
}
