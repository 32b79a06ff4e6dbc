package dev.nts.analysis;

import dev.nts.analysis.body.Body;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.flow.Widening;
import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.Op;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Runs one instance to a fixed point: sparse conditional propagation, earliest instruction first. */
final class Evaluator {
    private final Instance instance;
    private final Body body;
    private final Surroundings surroundings;
    private final BitSet dirty = new BitSet();
    private final Map<Instr, Integer> rangeSteps = new HashMap<>();
    private int earliestDirty;
    private boolean queued;

    Evaluator(Instance instance, Surroundings surroundings) {
        this.instance = instance;
        this.surroundings = surroundings;
        body = instance.body();
    }

    void enter(Block block) {
        if (instance.isReached(block.instrs().getFirst())) return;
        block.parameters().forEach(parameter -> reach(body.position(parameter)));
        reach(body.position(block.instrs().getFirst()));
        Block handler = block.handler();
        if (handler != null) enter(handler);
    }

    void wake(int position) {
        if (!instance.reached().get(position)) return;
        dirty.set(position);
        earliestDirty = Math.min(earliestDirty, position);
        if (queued) return;
        queued = true;
        surroundings.heap().worklist().add(this::run);
    }

    private void reach(int position) {
        if (instance.reached().get(position)) return;
        instance.reached().set(position);
        wake(position);
    }

    private void run() {
        for (int at = dirty.nextSetBit(earliestDirty); at >= 0; at = dirty.nextSetBit(earliestDirty)) {
            if (surroundings.heap().worklist().isAbandoned()) return;
            surroundings.heap().worklist().spend(1);
            dirty.clear(at);
            earliestDirty = at;
            Site site = instance.site(at);
            surroundings.heap().worklist().setReader(site);
            try {
                evaluate(site, at);
            } catch (RuntimeException fault) {
                throw LocatedFault.at(site.instr().origin(), fault);
            }
        }
        queued = false;
    }

    private void evaluate(Site site, int position) {
        Instr instr = site.instr();
        if (instr.op() instanceof Op.Terminator) {
            leave(site);
        } else if (instr.op() instanceof Op.Parameter) {
            // Other parameters are updated by the edges that lead to them.
            if (position < body.function().entry().parameters().size())
                update(instr, instance.parameter(position).read());
        } else {
            if (hasOperands(instr)) update(instr, surroundings.remember(site, ValueRules.apply(site, surroundings)));
            if (!instance.flow(instr).isNone() || onlyMovesValues(instr.op())) reach(position + 1);
        }
    }

    private boolean hasOperands(Instr instr) {
        for (Instr operand : instr.operands()) {
            if (instance.flow(operand).isNone()) return false;
        }
        return true;
    }

    /** These finish even when there is no value to move, as for a variable that is not yet set. */
    static boolean onlyMovesValues(Op op) {
        return op instanceof Op.Poison
                || op instanceof Op.Refine
                || op instanceof Op.Implicit
                || op instanceof Op.LoadLocal
                || op instanceof Op.LoadGlobal
                || op instanceof Op.LoadField
                || op instanceof Op.StoreLocal
                || op instanceof Op.StoreField;
    }

    private void leave(Site site) {
        Block block = body.blockOf(site.instr());
        switch ((Op.Terminator) site.instr().op()) {
            case Op.Jump _ -> follow(block, 0);
            case Op.Branch _ -> {
                if (site.operand(0).may(Flow.TRUE)) follow(block, 0);
                if (site.operand(0).may(Flow.FALSE)) follow(block, 1);
            }
            case Op.Return _ -> {
                Flow result = site.instr().operands().isEmpty() ? Flow.ONLY_UNDEFINED : site.operand(0);
                instance.result()
                        .add(surroundings.tests().restrict(result, body.header().result()));
            }
            case Op.Throw _ -> surroundings.thrown(site.operand(0));
            case Op.Unreachable _ -> {}
        }
    }

    private void follow(Block block, int index) {
        Edge edge = block.edges().get(index);
        instance.markLive(block, index);
        enter(edge.target());
        for (int i = 0; i < edge.arguments().size(); i++) {
            Instr parameter = edge.target().parameters().get(i);
            Site receiving = instance.site(body.position(parameter));
            update(
                    parameter,
                    surroundings.remember(
                            receiving, instance.flow(edge.arguments().get(i))));
        }
    }

    private void update(Instr instr, Flow incoming) {
        Flow before = instance.flow(instr);
        if (before.covers(incoming)) return;
        Flow joined = before.join(incoming);
        boolean closesLoop = instr.op() instanceof Op.Parameter && body.isLoopHeader(body.blockOf(instr));
        if (closesLoop
                && Widening.rangeGrew(before, joined)
                && rangeSteps.merge(instr, 1, Integer::sum) > Widening.EXACT_STEPS) {
            joined = Widening.range(before, joined);
        }
        instance.setFlow(instr, surroundings.heap().limit(joined));
        body.forEachUser(instr, this::wake);
    }
}
