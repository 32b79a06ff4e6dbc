package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Reps;
import java.util.function.Supplier;

/** The place where the paths of one operation meet, each with its result. */
final class Merge {
    private final Values values;
    private final Block block;
    private final Value result;

    /** @param flow all that the paths can give */
    Merge(Values values, Flow flow) {
        this(values, flow, Reps.of(flow));
    }

    Merge(Values values, Flow flow, Rep rep) {
        this.values = values;
        // A validating build tests the result afterwards, so it must arrive unharmed.
        Flow held = values.validates() ? Flow.TOP : flow;
        block = values.out().newBlock();
        result = new Value(values.out().parameter(block, values.validates() ? Rep.VALUE : rep), held);
    }

    boolean isBoxed() {
        return result.rep() == Rep.VALUE;
    }

    /** Ends the current path. */
    void add(Value value) {
        if (value.flow().isNone()) values.unreachable();
        else values.out().jump(block, values.in(value, result.rep()));
    }

    /** Takes this path if the condition holds, and goes on if it does not. */
    void when(Instr condition, Supplier<Value> path) {
        values.out().when(condition, () -> add(path.get()));
    }

    /** Ends the last path, and goes on after them all. */
    Value finish(Value last) {
        add(last);
        values.out().enter(block);
        return result;
    }
}
