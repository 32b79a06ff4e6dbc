package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Flow;
import java.util.Arrays;
import java.util.Optional;

/** The library's typed arrays whose elements the compiler knows how to read and write. */
public enum TypedArrayKind {
    INT8("JsInt8Array", 1, Flow.integers(Byte.MIN_VALUE, Byte.MAX_VALUE)),
    UINT8("JsUint8Array", 1, Flow.integers(0, 0xff)),
    UINT8_CLAMPED("JsUint8ClampedArray", 1, Flow.integers(0, 0xff)),
    INT16("JsInt16Array", 2, Flow.integers(Short.MIN_VALUE, Short.MAX_VALUE)),
    UINT16("JsUint16Array", 2, Flow.integers(0, 0xffff)),
    INT32("JsInt32Array", 4, Flow.INT32),
    UINT32("JsUint32Array", 4, Flow.UINT32),
    FLOAT32("JsFloat32Array", 4, Flow.ANY_NUMBER),
    FLOAT64("JsFloat64Array", 8, Flow.ANY_NUMBER);

    /** The elements of the other kinds. */
    static final Flow ANY = Flow.of(Flow.NUMBER | Flow.BIGINT);

    private final String struct;
    private final int size;

    @SuppressWarnings("ImmutableEnumChecker") // A flow never changes.
    private final Flow elements;

    TypedArrayKind(String struct, int size, Flow elements) {
        this.struct = struct;
        this.size = size;
        this.elements = elements;
    }

    public static Optional<TypedArrayKind> of(String struct) {
        return Arrays.stream(values())
                .filter(kind -> kind.struct.equals(struct))
                .findFirst();
    }

    public String struct() {
        return struct;
    }

    /** In bytes. */
    public int size() {
        return size;
    }

    public Flow elements() {
        return elements;
    }
}
