package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Instr;
import dev.nts.ir.Rep;

/** A MIR value, and what it is known to be. */
record Value(Instr instr, Flow flow) {
    Rep rep() {
        return instr.rep();
    }

    /** The same value where more is known of it. */
    Value as(Flow narrower) {
        return new Value(instr, narrower);
    }
}
