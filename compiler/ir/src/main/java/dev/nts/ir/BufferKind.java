package dev.nts.ir;

import java.util.Arrays;
import java.util.Optional;

/** The kernel's fixed-length buffers, which start out zeroed. A zeroed slot holds the hole. */
public enum BufferKind {
    BYTES("Bytes", Type.Kind.I32),
    UINT16S("Uint16s", Type.Kind.I32),
    INT32S("Int32s", Type.Kind.I32),
    FLOAT64S("Float64s", Type.Kind.NUMBER),
    WORDS("Words", Type.Kind.WORD),
    SLOTS("Slots", Type.Kind.ANY);

    private final String typeName;
    private final Type.Kind element;

    BufferKind(String typeName, Type.Kind element) {
        this.typeName = typeName;
        this.element = element;
    }

    public static Optional<BufferKind> named(String typeName) {
        return Arrays.stream(values())
                .filter(kind -> kind.typeName.equals(typeName))
                .findFirst();
    }

    public String typeName() {
        return typeName;
    }

    public Type element() {
        return Type.of(element);
    }
}
