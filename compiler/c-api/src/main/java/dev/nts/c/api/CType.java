package dev.nts.c.api;

import java.util.Locale;
import java.util.Optional;

/** The C form of a TypeScript type. Sizes are those of a 64-bit machine. */
sealed interface CType {
    int WORD = 8;

    /** Unique among the API's types. Its typedef is the library's prefix, this, and {@code _t}. */
    String name();

    /** Text, binary data and lists are a pointer and a length. */
    default int size() {
        return 2 * WORD;
    }

    default int alignment() {
        return WORD;
    }

    /** Whether it crosses into compiled code as a value, rather than by its address. */
    default boolean isRaw() {
        return this == Simple.NUMBER || this == Simple.BOOLEAN;
    }

    /** Whether giving one to C takes memory or handles. */
    default boolean needsLoan() {
        return true;
    }

    enum Simple implements CType {
        NUMBER(WORD),
        BOOLEAN(1),
        BIGINT(WORD),
        STRING(2 * WORD),
        VOID(0);

        private final int size;

        Simple(int size) {
            this.size = size;
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public int alignment() {
            return Math.min(size, WORD);
        }

        @Override
        public boolean needsLoan() {
            return this == STRING;
        }
    }

    /** @param shift each element has two to this power of bytes */
    record Binary(String className, String name, String element, int shift) implements CType {
        static Optional<Binary> named(String className) {
            return Optional.ofNullable(
                    switch (className) {
                        case "Uint8Array", "Uint8ClampedArray", "Buffer", "ArrayBuffer" ->
                            new Binary(className, "bytes", "uint8_t", 0);
                        case "Int8Array" -> new Binary(className, "int8s", "int8_t", 0);
                        case "Int16Array" -> new Binary(className, "int16s", "int16_t", 1);
                        case "Uint16Array" -> new Binary(className, "uint16s", "uint16_t", 1);
                        case "Int32Array" -> new Binary(className, "int32s", "int32_t", 2);
                        case "Uint32Array" -> new Binary(className, "uint32s", "uint32_t", 2);
                        case "Float32Array" -> new Binary(className, "floats", "float", 2);
                        case "Float64Array" -> new Binary(className, "doubles", "double", 3);
                        case "BigInt64Array" -> new Binary(className, "int64s", "int64_t", 3);
                        case "BigUint64Array" -> new Binary(className, "uint64s", "uint64_t", 3);
                        default -> null;
                    });
        }
    }

    record ListOf(CType element) implements CType {
        @Override
        public String name() {
            return "list_" + nameOf(element);
        }
    }

    /** A flag and a value; or, of a handle, the handle itself, which may then be zero. */
    record Maybe(CType present, boolean isUndefined) implements CType {
        @Override
        public String name() {
            return present instanceof Handle ? present.name() : "optional_" + nameOf(present);
        }

        int valueOffset() {
            return present instanceof Handle ? 0 : present.alignment();
        }

        @Override
        public int size() {
            return valueOffset() + present.size();
        }

        @Override
        public int alignment() {
            return present.alignment();
        }

        @Override
        public boolean needsLoan() {
            return present.needsLoan();
        }
    }

    /** @param kind its number, which each handle of it carries */
    record Handle(String name, int kind) implements CType {
        @Override
        public int size() {
            return WORD;
        }
    }

    /** As {@link #name}, but an enum's own is in capitals. */
    static String nameOf(CType type) {
        return type instanceof Simple ? type.name().toLowerCase(Locale.ROOT) : type.name();
    }
}
