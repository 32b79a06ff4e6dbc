package dev.nts.analysis;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import java.util.ArrayList;
import java.util.List;

/**
 * A part of a flow whose values all look up their properties in the same way.
 *
 * @param start the object itself, or for a primitive its prototype
 */
public record Receiver(Flow flow, HeapObject start) {
    private record Primitive(int kinds, String prototype) {}

    private static final List<Primitive> PRIMITIVES = List.of(
            new Primitive(Flow.STRING, "StringPrototype"),
            new Primitive(Flow.NUMBER, "NumberPrototype"),
            new Primitive(Flow.BOOLEAN, "BooleanPrototype"),
            new Primitive(Flow.SYMBOL, "SymbolPrototype"),
            new Primitive(Flow.BIGINT, "BigIntPrototype"));

    /** Leaves out null and undefined. */
    public static List<Receiver> split(Heap heap, Flow value) {
        List<Receiver> parts = new ArrayList<>();
        for (HeapObject object : heap.targets(value.only(Flow.OBJECT)))
            parts.add(new Receiver(heap.flowOf(object), object));
        for (Primitive primitive : PRIMITIVES) {
            if (!value.may(primitive.kinds())) continue;
            parts.add(new Receiver(value.only(primitive.kinds()), heap.builtin(primitive.prototype())));
        }
        return parts;
    }

    public boolean isPrimitive() {
        return !flow.may(Flow.OBJECT);
    }
}
