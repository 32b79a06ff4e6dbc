package dev.nts.analysis;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Cell;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import java.util.ArrayList;
import java.util.List;

/** Calls of "some object", which may reach any function that has escaped. */
final class UnknownCalls {
    private static final int SEPARATE_ARGUMENTS = 4;

    private final Heap heap;
    private final Calls calls;
    private final Cell receiver;
    private final Cell newTarget;
    private final Cell spread;
    private final Cell count;
    private final Cell callResult;
    private final Cell constructResult;
    private final List<Cell> fixed = new ArrayList<>();

    UnknownCalls(Heap heap, Calls calls) {
        this.heap = heap;
        this.calls = calls;
        receiver = heap.newCell();
        newTarget = heap.newCell();
        spread = heap.newCell();
        count = heap.newCell();
        callResult = heap.newCell();
        constructResult = heap.newCell();
        for (int i = 0; i < SEPARATE_ARGUMENTS; i++) fixed.add(heap.newCell());
        if (heap.isCoarse()) letTheLibraryCallAnything();
    }

    private void letTheLibraryCallAnything() {
        Arguments anything =
                new Arguments(Flow.ANYTHING, Flow.ONLY_UNDEFINED, List.of(), Flow.ANYTHING, Arguments.ANY_COUNT);
        heap.worklist()
                .maintain(() -> heap.escape(call(anything).join(call(anything.constructing(Flow.of(Flow.OBJECT))))));
    }

    Flow call(Arguments arguments) {
        for (int i = 0; i < SEPARATE_ARGUMENTS; i++) fixed.get(i).add(arguments.passed(i));
        spread.add(arguments.from(SEPARATE_ARGUMENTS));
        count.add(arguments.count());
        if (arguments.constructs()) newTarget.add(arguments.newTarget());
        else receiver.add(arguments.receiver());
        return (arguments.constructs() ? constructResult : callResult).read();
    }

    void mayGiveAnything() {
        callResult.add(Flow.ANYTHING);
        constructResult.add(Flow.of(Flow.OBJECT));
    }

    void escaped(HeapObject function) {
        heap.worklist().maintain(() -> {
            if (count.read().isNone()) return;
            List<Flow> passed = fixed.stream().map(Cell::read).toList();
            Arguments arguments =
                    new Arguments(receiver.read(), Flow.ONLY_UNDEFINED, passed, spread.read(), count.read());
            if (!arguments.receiver().isNone())
                callResult.add(calls.invoke(null, function, arguments, Calls.Route.GENERIC));
            if (newTarget.read().isNone()) return;
            constructResult.add(
                    calls.invoke(null, function, arguments.constructing(newTarget.read()), Calls.Route.GENERIC));
        });
    }
}
