package dev.nts.analysis;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.ArrayFacts;
import dev.nts.analysis.heap.Cell;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.ir.Names;
import dev.nts.ir.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The models of array literals and of the core's operations on plain arrays. */
final class ArrayRules {
    private final Analysis analysis;
    private final Heap heap;

    ArrayRules(Analysis analysis) {
        this.analysis = analysis;
        heap = analysis.heap();
    }

    /** An array whose length is still to be given. */
    HeapObject create() {
        HeapObject array = heap.newObject(Names.ARRAY, null);
        array.prototypes().add(heap.flowOf(heap.builtin(Names.ARRAY_PROTOTYPE)));
        ArrayFacts.initialise(heap, array, Flow.NONE);
        return array;
    }

    /** A packed array of unknown length. */
    Flow listOf(Site site, Flow elements) {
        HeapObject array = analysis.allocation(site, this::create);
        heap.rearrange(array);
        ArrayFacts.elements(heap, array).add(elements);
        return Flow.of(array);
    }

    Flow literal(Site site) {
        int length = site.instr().operands().size();
        HeapObject array = analysis.literal(site, length, this::create);
        for (int i = 0; i < length; i++) ArrayFacts.place(heap, array, i, site.operand(i));
        ArrayFacts.initialise(heap, array, Flow.number(length));
        return Flow.of(array);
    }

    Flow apply(Site site, Operation operation) {
        if (operation == Operation.NEW_ARRAY) return withHoles(site);
        if (operation == Operation.ARRAY_INDICES) return listOf(site, Flow.UINT32);
        Flow result = Flow.NONE;
        for (HeapObject array : arraysIn(site.operand(0))) {
            result = result.join(
                    operation == Operation.ARRAY_ELEMENT ? element(site, array) : change(site, operation, array));
        }
        return result;
    }

    /** What a call gets from a list of arguments. */
    Arguments spread(Flow receiver, Flow lists) {
        List<HeapObject> arrays = arraysIn(lists);
        if (arrays.size() == 1 && ArrayFacts.positioned(heap, arrays.getFirst(), Flow.number(0)) != null) {
            Flow length = ArrayFacts.length(heap, arrays.getFirst());
            List<Flow> fixed =
                    arrays.getFirst().positions().stream().map(Cell::read).toList();
            Flow more = length.high() > fixed.size() ? elements(arrays.getFirst()) : Flow.NONE;
            return new Arguments(receiver, Flow.ONLY_UNDEFINED, fixed, more, length.clamp(0, Integer.MAX_VALUE));
        }
        Flow all = arrays.stream().map(this::elements).reduce(Flow.NONE, Flow::join);
        return new Arguments(receiver, Flow.ONLY_UNDEFINED, List.of(), all, Arguments.ANY_COUNT);
    }

    /** The element at an index that is known to be below the length of a packed array. */
    Flow present(HeapObject array, Flow index) {
        Flow positioned = ArrayFacts.positioned(
                heap, array, index.clamp(0, ArrayFacts.length(heap, array).high() - 1));
        return positioned != null ? positioned : elements(array);
    }

    /** The element, if the index is sure to have one; else null. */
    @Nullable
    Flow inBounds(HeapObject array, Flow index) {
        return ArrayFacts.isInBounds(heap, array, index) ? present(array, index) : null;
    }

    /** Notes that something may have been stored at any index, or the length set. */
    void disturb(HeapObject array) {
        heap.rearrange(array);
        array.state().raise(HeapObject.HOLEY);
    }

    private List<HeapObject> arraysIn(Flow value) {
        return heap.targets(analysis.tests().instances(value, Names.ARRAY, true));
    }

    private Flow elements(HeapObject array) {
        return Lookup.own(heap, array, Keys.of(heap.element())).value();
    }

    private Flow withHoles(Site site) {
        HeapObject array = analysis.allocation(site, this::create);
        Flow length = site.operand(0).only(Flow.RANGE).clamp(0, Flow.MAX_UINT32);
        ArrayFacts.initialise(heap, array, length);
        if (length.high() > 0) array.state().raise(HeapObject.HOLEY);
        return Flow.of(array);
    }

    private Flow element(Site site, HeapObject array) {
        if (ArrayFacts.isPacked(heap, array))
            return present(array, site.operand(1).only(Flow.RANGE));
        return analysis.properties().get(site, heap.flowOf(array), site.operand(1));
    }

    private Flow change(Site site, Operation operation, HeapObject array) {
        heap.rearrange(array);
        switch (operation) {
            case ARRAY_POP -> {
                return elements(array).with(Flow.UNDEFINED);
            }
            case ARRAY_APPEND -> ArrayFacts.place(heap, array, Integer.MAX_VALUE, site.operand(1));
            case ARRAY_RESIZE -> array.state().raise(site.operand(1).high() > 0 ? HeapObject.HOLEY : 0);
            case ARRAY_COPY -> {
                for (HeapObject source : arraysIn(site.operand(2))) {
                    Flow holes = Flow.of(ArrayFacts.isPacked(heap, source) ? 0 : Flow.HOLE);
                    ArrayFacts.place(
                            heap, array, Integer.MAX_VALUE, elements(source).join(holes));
                }
            }
            default -> throw new IllegalArgumentException(operation + " is not an array operation");
        }
        return Flow.ONLY_UNDEFINED;
    }
}
