package dev.nts.memory;

import dev.nts.ir.IrFunction;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.Program;
import dev.nts.memory.counting.ReferenceCounting;

/** A way of managing memory, chosen by the build. */
public enum MemoryProvider {
    /** A generational collector that searches the stack itself, and so needs only write barriers. */
    TRACING,
    /** Counts references, and so never has to search the stack. */
    RC_CYCLE,
    /** Never frees. */
    NOGC;

    /** Adds to the MIR, in place, the operations that this provider needs. */
    public void lower(Program program) {
        switch (this) {
            case TRACING -> addBarriers(program);
            case RC_CYCLE -> ReferenceCounting.lower(program);
            case NOGC -> {}
        }
    }

    private static void addBarriers(Program program) {
        CollectionPoints points = new CollectionPoints(program);
        for (IrFunction function : program.functions().values()) {
            LocatedFault.within(function, () -> new BarrierInserter(function, points).run());
        }
    }
}
