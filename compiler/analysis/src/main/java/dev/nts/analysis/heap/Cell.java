package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.flow.Widening;

/** A flow that only grows, and that is widened so that it stops. */
public final class Cell {
    private final Heap heap;
    private final Signal signal;
    private Flow flow = Flow.NONE;
    private int rangeSteps;

    Cell(Heap heap, Signal signal) {
        this.heap = heap;
        this.signal = signal;
    }

    public Flow read() {
        signal.subscribe();
        return flow;
    }

    public void add(Flow incoming) {
        if (flow.covers(incoming)) return;
        Flow joined = flow.join(incoming);
        if (Widening.rangeGrew(flow, joined) && ++rangeSteps > Widening.EXACT_STEPS) {
            joined = Widening.range(flow, joined);
        }
        flow = heap.limit(joined);
        signal.changed();
    }
}
