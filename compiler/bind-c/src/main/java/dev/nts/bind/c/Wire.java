package dev.nts.bind.c;

/** How a value is passed between JavaScript and C. The letters are those of the lowering's {@code ForeignCalls}. */
enum Wire {
    NOTHING('v', "void"),
    INT32('i', "int32_t"),
    UINT32('l', "int64_t"),
    WORD('w', "int64_t"),
    /** Also an address: that in a pointer, or that of a struct. */
    DOUBLE('d', "double");

    final char letter;
    final String inC;

    Wire(char letter, String inC) {
        this.letter = letter;
        this.inC = inC;
    }

    static Wire of(CType type) {
        return switch (type) {
            case CType.Nothing _ -> NOTHING;
            case CType.Bool _ -> INT32;
            case CType.Int integer when integer.isWide() -> WORD;
            case CType.Int integer -> integer.isSigned() || integer.bits() < Integer.SIZE ? INT32 : UINT32;
            default -> DOUBLE;
        };
    }

    /** A struct is written through one more parameter. */
    static Wire ofResult(CType type) {
        return type instanceof CType.Struct ? NOTHING : of(type);
    }

    /** A callback takes and gives only numbers, so this goes by its address. */
    static boolean isIndirect(CType type) {
        return type instanceof CType.Struct || of(type) == WORD;
    }
}
