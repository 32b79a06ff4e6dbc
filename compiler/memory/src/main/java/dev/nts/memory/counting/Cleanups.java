package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The code that gives up a function's counts while an exception passes. What is held at one call is mostly held
 * at the next, so the releases form a tree that is entered at any node and left at its root.
 */
final class Cleanups {
    /** Releases one value and goes on to its parent. The root throws the exception, its parameter, again. */
    private record Step(Block block, Map<Instr, Step> children, Map<List<Instr>, Block> handlersByRetained) {
        Step(Block block) {
            this(block, new HashMap<>(), new HashMap<>());
        }
    }

    private final IrFunction function;
    private final boolean hasLocals;
    private final Map<Optional<Block>, Step> roots = new HashMap<>();
    private final List<Instr> exceptions = new ArrayList<>();

    Cleanups(IrFunction function) {
        this.function = function;
        hasLocals = function.locals().contains(Rep.VALUE);
    }

    /** A local has a count of what it holds, as a field has. */
    static void releaseLocals(Cursor at) {
        List<Rep> locals = at.function().locals();
        for (int i = 0; i < locals.size(); i++) {
            if (locals.get(i) == Rep.VALUE)
                at.add(new Op.Release(true), Rep.NONE, at.add(new Op.LoadLocal(i), Rep.VALUE));
        }
    }

    /** The parameters through which the steps pass the exception on. */
    List<Instr> exceptions() {
        return exceptions;
    }

    /** @param onward null if the exception is to leave the function */
    @Nullable
    Block handlerFor(Adjustment adjustment, @Nullable Block onward) {
        if (adjustment.isEmpty() && (onward != null || !hasLocals)) return onward;
        Step step = roots.computeIfAbsent(Optional.ofNullable(onward), _ -> root(onward));
        for (Instr value : adjustment.released()) step = child(step, value);
        Block first = step.block();
        return step.handlersByRetained().computeIfAbsent(adjustment.retained(), retained -> handler(retained, first));
    }

    private Step root(@Nullable Block onward) {
        Cursor at = Cursor.inNewBlock(function);
        Instr exception = exception(at);
        if (onward == null) releaseLocals(at);
        at.add(new Op.Throw(true), Rep.NONE, exception);
        at.block().setHandler(onward);
        return new Step(at.block());
    }

    private Step child(Step parent, Instr value) {
        return parent.children().computeIfAbsent(value, _ -> {
            Cursor at = Cursor.inNewBlock(function);
            Instr exception = exception(at);
            at.add(new Op.Release(true), Rep.NONE, value);
            at.jump(Edge.to(parent.block(), exception));
            return new Step(at.block());
        });
    }

    private Block handler(List<Instr> retained, Block first) {
        Cursor at = Cursor.inNewBlock(function);
        Instr exception = at.add(new Op.Caught(), Rep.VALUE);
        retained.forEach(value -> at.add(new Op.Retain(), Rep.NONE, value));
        at.jump(Edge.to(first, exception));
        return at.block();
    }

    private Instr exception(Cursor at) {
        exceptions.add(at.parameter(Rep.VALUE));
        return exceptions.getLast();
    }
}
