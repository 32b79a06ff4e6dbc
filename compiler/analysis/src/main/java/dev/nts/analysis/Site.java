package dev.nts.analysis;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Worklist;
import dev.nts.ir.Instr;
import java.util.ArrayList;
import java.util.List;

/** One instruction of one instance. There is one object for each, which {@link Instance#site} gives. */
final class Site extends Worklist.Reader {
    private final Instance instance;
    private final Instr instr;

    Site(Instance instance, Instr instr) {
        this.instance = instance;
        this.instr = instr;
    }

    Instance instance() {
        return instance;
    }

    Instr instr() {
        return instr;
    }

    @Override
    public void wake() {
        instance.wake(instr);
    }

    Flow operand(int index) {
        return instance.flow(instr.operand(index));
    }

    List<Flow> operandsFrom(int first) {
        List<Flow> flows = new ArrayList<>();
        for (int i = first; i < instr.operands().size(); i++) flows.add(operand(i));
        return flows;
    }
}
