package dev.nts.optimiser;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Instance;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import java.util.List;

/** Tells how much an analysis proved of the program's own code. A test that proves little tests little. */
final class Precision {
    private static final List<Integer> KINDS =
            List.of(Flow.NUMBER, Flow.STRING, Flow.BOOLEAN, Flow.BIGINT, Flow.SYMBOL, Flow.OBJECT, Flow.NULLISH);

    private Precision() {}

    static String describe(Analysis analysis) {
        long all = 0;
        long narrow = 0;
        for (Instance instance : analysis.instances()) {
            if (instance.header().isProvided()) continue;
            for (int position = 0; position < instance.body().size(); position++) {
                Instr instr = instance.body().at(position);
                Flow flow = instance.flow(instr);
                if (!isComputed(instr) || flow.isNone() || flow.is(Flow.UNDEFINED)) continue;
                all++;
                if (!flow.hasWhole(Flow.OBJECT) && KINDS.stream().anyMatch(flow::is)) narrow++;
            }
        }
        String kind = analysis.heap().isCoarse() ? "coarse" : "precise";
        return kind + ", " + narrow + " of " + all + " results of one kind";
    }

    /** Constants and tests are of one kind whatever the analysis finds. */
    private static boolean isComputed(Instr instr) {
        if (!(instr.op() instanceof Op.Generic(Operation operation)))
            return instr.op() instanceof Op.Call || instr.op() instanceof Op.Construct;
        return operation == Operation.GET || Operation.ARITHMETIC.contains(operation);
    }
}
