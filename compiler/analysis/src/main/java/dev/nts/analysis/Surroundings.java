package dev.nts.analysis;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Heap;
import dev.nts.ir.Constant;

/** What an instance can learn about the rest of the program. */
interface Surroundings {
    Heap heap();

    TypeTests tests();

    Flow constant(Constant value);

    /** What these objects convert to. */
    Flow toPrimitive(Site site, Flow objects, String hint);

    /** Applies an instruction that reads or changes the heap, or calls, and gives its result. */
    Flow effect(Site site);

    void thrown(Flow exception);

    /** What is kept of a result. The generic path keeps next to nothing. */
    default Flow remember(Site site, Flow result) {
        return result;
    }
}
