package dev.nts.memory.counting;

import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import java.util.List;

/** The counts to take and then give up on the way from one place to another. The latter are in order of id. */
record Adjustment(List<Instr> retained, List<Instr> released) {
    boolean isEmpty() {
        return retained.isEmpty() && released.isEmpty();
    }

    void addTo(Cursor at) {
        retained.forEach(value -> at.add(new Op.Retain(), Rep.NONE, value));
        released.reversed().forEach(value -> at.add(new Op.Release(false), Rep.NONE, value));
    }
}
