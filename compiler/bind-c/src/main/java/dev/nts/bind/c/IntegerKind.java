package dev.nts.bind.c;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The integer types that bindings name. Each has one type in TypeScript, whatever its size is on the target. */
enum IntegerKind {
    CHAR("char", "1", true, false),
    SCHAR("signed char", "1", true, false),
    UCHAR("unsigned char", "1", false, false),
    SHORT("short", "2", true, false),
    USHORT("unsigned short", "2", false, false),
    INT("int", "4", true, false),
    UINT("unsigned int", "4", false, false),
    LONG("long", "sizeof(long)", true, true),
    ULONG("unsigned long", "sizeof(long)", false, true),
    LONGLONG("long long", "8", true, true),
    ULONGLONG("unsigned long long", "8", false, true),
    INT8_T("int8_t", "1", true, false),
    UINT8_T("uint8_t", "1", false, false),
    INT16_T("int16_t", "2", true, false),
    UINT16_T("uint16_t", "2", false, false),
    INT32_T("int32_t", "4", true, false),
    UINT32_T("uint32_t", "4", false, false),
    INT64_T("int64_t", "8", true, true),
    UINT64_T("uint64_t", "8", false, true),
    SIZE_T("size_t", "sizeof(void *)", false, false),
    SSIZE_T("ssize_t", "sizeof(void *)", true, false),
    PTRDIFF_T("ptrdiff_t", "sizeof(void *)", true, false);

    private static final String CHAR_IS_SIGNED = "(char)-1 < 0";

    private final String inC;
    private final String size;
    private final boolean isSigned;
    private final boolean isBigInt;

    IntegerKind(String inC, String size, boolean isSigned, boolean isBigInt) {
        this.inC = inC;
        this.size = size;
        this.isSigned = isSigned;
        this.isBigInt = isBigInt;
    }

    static Optional<IntegerKind> named(String inC) {
        return Arrays.stream(values()).filter(kind -> kind.inC.equals(inC)).findFirst();
    }

    static void ask(Probes probes) {
        probes.askValue(CHAR_IS_SIGNED);
        for (IntegerKind kind : values()) probes.askValue(kind.size);
    }

    CType.Int on(Probes target) {
        long bytes = target.value(size).orElseThrow();
        boolean signed = this == CHAR ? target.value(CHAR_IS_SIGNED).orElseThrow() != 0 : isSigned;
        return new CType.Int(this, bytes, (int) bytes * Byte.SIZE, signed, isBigInt, "");
    }

    String inC() {
        return inC;
    }

    /** Its name in the namespace {@code C}. */
    String member() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isBigInt() {
        return isBigInt;
    }

    /** Whether it may be wider than a number, and so takes a bigint too. */
    boolean takesBigInts() {
        return isBigInt || this == SIZE_T || this == SSIZE_T || this == PTRDIFF_T;
    }
}
