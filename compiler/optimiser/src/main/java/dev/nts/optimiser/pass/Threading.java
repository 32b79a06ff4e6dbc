package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sends an edge past a block that only tests or passes on its parameters, where the edge's arguments settle the
 * way. Inlined predicates and the paths of a guarded operation leave many such blocks. No edge goes past a loop's
 * header, so the control flow stays reducible.
 */
public final class Threading {
    private static final int LARGEST_BLOCK = 5;
    private static final int MOST_BLOCKS_PASSED = 8;

    private final IrFunction function;
    private final BitSet passable = new BitSet();
    /** For each value of a passable block, that block. */
    private final @Nullable Block[] homes;

    private Threading(IrFunction function) {
        this.function = function;
        homes = new Block[function.valueCount()];
    }

    /** The blocks must be in reverse postorder. */
    public static boolean run(IrFunction function) {
        Threading pass = new Threading(function);
        function.blocks().subList(1, function.blocks().size()).forEach(pass::consider);
        if (pass.passable.isEmpty()) return false;
        BitSet visited = new BitSet();
        for (Block block : function.blocks()) {
            visited.set(block.id());
            pass.ruleOutFor(block, visited);
        }
        boolean changed = false;
        for (Block block : function.blocks()) {
            int steps = 0;
            while (steps < MOST_BLOCKS_PASSED && pass.threadSomeEdge(block)) steps++;
            changed |= steps > 0;
        }
        if (changed) Cfg.tidy(function);
        return changed;
    }

    private void consider(Block block) {
        List<Instr> instrs = block.instrs();
        if (block.parameters().isEmpty() || block.edges().isEmpty() || instrs.size() > LARGEST_BLOCK) return;
        for (Instr instr : instrs.subList(0, instrs.size() - 1)) {
            if (!(instr.op() instanceof Op.Machine)) return;
        }
        passable.set(block.id());
        block.parameters().forEach(parameter -> homes[parameter.id()] = block);
        instrs.forEach(instr -> homes[instr.id()] = block);
    }

    /** Rules out the blocks whose values this one uses, and the headers that it goes back to. */
    private void ruleOutFor(Block block, BitSet visited) {
        for (Instr instr : block.instrs()) {
            for (Instr operand : instr.operands()) {
                if (homes[operand.id()] instanceof Block home && !home.equals(block)) passable.clear(home.id());
            }
        }
        for (Edge edge : block.edges()) {
            if (visited.get(edge.target().id())) passable.clear(edge.target().id());
            for (Instr argument : edge.arguments()) {
                if (homes[argument.id()] instanceof Block home
                        && !(home.equals(block) && argument.op() instanceof Op.Parameter)) passable.clear(home.id());
            }
        }
    }

    private boolean threadSomeEdge(Block block) {
        for (int i = 0; i < block.edges().size(); i++) {
            if (passable.get(block.edges().get(i).target().id()) && thread(block, i)) return true;
        }
        return false;
    }

    private boolean thread(Block block, int index) {
        Edge edge = block.edges().get(index);
        Block passed = edge.target();
        int way = wayOut(edge);
        if (way < 0) return false;
        boolean isUnlikely = way == 1 && passed.terminator().operand(0).is(MachineOp.LIKELY);
        // The hint must not be lost, and only a branch can take it over.
        if (isUnlikely && (block.edges().size() == 1 || passable.get(block.id()))) return false;
        Edge onward = passed.edges().get(way);
        List<Instr> arguments =
                onward.arguments().stream().map(each -> given(edge, each)).toList();
        block.edges().set(index, new Edge(onward.target(), arguments));
        if (isUnlikely) markUnlikely(block, index);
        return true;
    }

    /** Which of its target's edges the edge leads on to, or -1 if that is not known. */
    private static int wayOut(Edge edge) {
        Instr last = edge.target().terminator();
        if (last.op() instanceof Op.Jump) return 0;
        Constant outcome = evaluate(edge, last.operand(0));
        return Constant.TRUE.equals(outcome) ? 0 : Constant.FALSE.equals(outcome) ? 1 : -1;
    }

    private static @Nullable Constant evaluate(Edge edge, Instr value) {
        if (!(value.op() instanceof Op.Machine(MachineOp op))
                || !edge.target().instrs().contains(value))
            return given(edge, value).constant();
        Instr first = value.operands().getFirst();
        Constant a = evaluate(edge, first);
        Constant b = evaluate(edge, value.operands().getLast());
        return a == null || b == null ? null : Folding.fold(op, value.rep(), first.rep(), a, b);
    }

    /** The edge's argument, if the value is a parameter of its target. */
    private static Instr given(Edge edge, Instr value) {
        int index = edge.target().parameters().indexOf(value);
        return index < 0 ? value : edge.arguments().get(index);
    }

    private void markUnlikely(Block block, int index) {
        Instr branch = block.terminator();
        Instr condition = branch.operand(0);
        if (condition.is(MachineOp.LIKELY)) return;
        if (index == 0) {
            Collections.reverse(block.edges());
            condition = addTest(block, MachineOp.NOT, condition);
        }
        branch.become(branch.op(), List.of(addTest(block, MachineOp.LIKELY, condition)));
    }

    private Instr addTest(Block block, MachineOp op, Instr operand) {
        Instr test = function.newInstr(new Op.Machine(op), Rep.BOOL, List.of(operand), operand.origin());
        block.instrs().add(block.instrs().size() - 1, test);
        return test;
    }
}
