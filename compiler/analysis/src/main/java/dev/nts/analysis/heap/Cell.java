package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.flow.Widening;

/** A flow that only grows, and that is widened so that it stops. */
public final class Cell {
    private final Heap heap;
    private final Signal signal;
    private Flow flow = Flow.NONE;
    private int rangeSteps;
    /** The kinds of which it has had too many atoms. */
    private int overflowed;

    Cell(Heap heap, Signal signal) {
        this.heap = heap;
        this.signal = signal;
    }

    public Flow read() {
        signal.subscribe();
        return flow;
    }

    public void add(Flow incoming) {
        // Filling up again after each overflow would wake every reader for every further object.
        if (incoming.may(overflowed) && !heap.worklist().isSealed()) heap.escape(incoming.filter(0, this::isLost));
        if (flow.covers(incoming)) return;
        Flow joined = flow.join(incoming);
        if (Widening.rangeGrew(flow, joined) && ++rangeSteps > Widening.EXACT_STEPS) {
            joined = Widening.range(flow, joined);
        }
        flow = heap.limit(joined);
        if (flow.atoms().size() < joined.atoms().size())
            overflowed |= flow.filter(Flow.OBJECT | Flow.STRUCT, _ -> false).kinds();
        signal.changed();
    }

    private boolean isLost(Atom atom) {
        return (atom.kind() & overflowed) != 0 && !atom.isExemptFromWidening();
    }
}
