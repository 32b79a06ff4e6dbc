package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Flow;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an array beyond its properties. Until it is rearranged it has the length that it was
 * made with, and its first elements are known one by one, which is what keeps tuples precise.
 */
public final class ArrayFacts {
    /** The name of the field that stands for all of a buffer's elements. */
    public static final String BUFFER_ELEMENTS = "[]";

    private static final int MOST_POSITIONS = 8;

    private ArrayFacts() {}

    public static void initialise(Heap heap, HeapObject array, Flow length) {
        heap.define(array, heap.text("length"), Property.BORN | Property.FIXED)
                .value()
                .add(length);
    }

    /** Adds an element that the array is made with. */
    public static void place(Heap heap, HeapObject array, int index, Flow value) {
        if (value.may(Flow.HOLE)) array.state().raise(HeapObject.HOLEY);
        Flow element = value.without(Flow.HOLE);
        if (!element.isNone()) elements(heap, array).add(element);
        if (index >= MOST_POSITIONS) return;
        while (array.positions().size() <= index) {
            array.positions().add(heap.newCell());
            array.keys().changed();
        }
        array.positions().get(index).add(element);
    }

    /** The cell to add elements to. */
    public static Cell elements(Heap heap, HeapObject array) {
        return heap.define(array, heap.element(), Property.ENUMERABLE).value();
    }

    public static Flow length(Heap heap, HeapObject array) {
        return array.isArray()
                ? heap.property(array, heap.text("length")).value().read()
                : Flow.UINT32;
    }

    /** Whether every index below the length has an ordinary element. */
    public static boolean isPacked(Heap heap, HeapObject array) {
        return array.isArray() && !heap.has(array, HeapObject.HOLEY | HeapObject.RESTRICTED);
    }

    /** Whether the array is sure to have an ordinary element at each of these keys. */
    public static boolean isInBounds(Heap heap, HeapObject array, Flow key) {
        return key.is(Flow.RANGE)
                && isPacked(heap, array)
                && key.isIntegerIn(0, Math.min(length(heap, array).low(), Flow.MAX_UINT32) - 1);
    }

    /** Stores at an index that is in bounds. */
    public static void overwrite(Heap heap, HeapObject array, Flow index, Flow value) {
        elements(heap, array).add(value);
        for (int i = (int) index.low(); i <= index.high() && i < MOST_POSITIONS; i++) place(heap, array, i, value);
    }

    /** The element at these indices, if the array is packed and as it was made; else null. */
    public static @Nullable Flow positioned(Heap heap, HeapObject array, Flow index) {
        if (!index.isIntegerIn(0, MOST_POSITIONS - 1)) return null;
        if (!isPacked(heap, array) || heap.has(array, HeapObject.REARRANGED)) return null;
        array.keys().subscribe();
        Flow result = Flow.NONE;
        for (int i = (int) index.low();
                i <= index.high() && i < array.positions().size();
                i++) {
            result = result.join(array.positions().get(i).read());
        }
        return result;
    }
}
