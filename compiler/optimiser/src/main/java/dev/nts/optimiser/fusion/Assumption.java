package dev.nts.optimiser.fusion;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Found;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;

/** Something that a fused constructor takes for granted, and that the analysis must confirm. */
sealed interface Assumption {
    /** The instruction whose value it is about. */
    Instr subject();

    Assumption about(Instr copy);

    boolean holds(Heap heap, Flow subject);

    /** The parent class is still a closure of this function. */
    record ParentIs(Instr subject, String function) implements Assumption {
        @Override
        public Assumption about(Instr copy) {
            return new ParentIs(copy, function);
        }

        @Override
        public boolean holds(Heap heap, Flow parents) {
            return !parents.hasWhole(~0)
                    && HeapObject.in(parents).stream()
                            .map(HeapObject::function)
                            .allMatch(header -> header != null && header.name().equals(function));
        }
    }

    /** Assigning this key on an object with this prototype makes a plain property. */
    record NothingIntercepts(Instr subject, Constant key) implements Assumption {
        @Override
        public Assumption about(Instr copy) {
            return new NothingIntercepts(copy, key);
        }

        @Override
        public boolean holds(Heap heap, Flow prototypes) {
            for (HeapObject prototype : heap.targets(prototypes)) {
                Found found = Lookup.inherited(heap, prototype, Keys.of(heap.key(key)));
                if (found.isExotic() || found.has(Lookup.INTERCEPTS)) return false;
            }
            return true;
        }
    }
}
