package dev.nts.optimiser.loop;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The way into the fast copy of a loop. A test that is made here holds all through that copy; if it fails, the
 * general copy runs the iteration.
 */
public final class Gate {
    private final IrFunction function;

    /** Undecided until the gate is closed, which keeps the edge to the general copy. */
    private final Instr branch;

    private Gate(IrFunction function, Instr branch) {
        this.function = function;
        this.branch = branch;
    }

    /**
     * Takes over all the edges to the header but the fast copy's own. It takes those too if there are inner loops,
     * since the two copies share them, and the general copy could otherwise get to the header past the gate.
     */
    static Gate build(IrFunction function, Loop loop, Block slowHeader) {
        Block header = loop.header();
        Cursor at = Cursor.inNewBlock(function).from(header.terminator().origin());
        at.block().setHandler(header.handler());
        for (Block block : function.blocks()) {
            if (loop.isInnermost() && loop.blocks().contains(block)) continue;
            block.edges()
                    .replaceAll(edge -> edge.target().equals(header) ? new Edge(at.block(), edge.arguments()) : edge);
        }
        List<Instr> values = header.parameters().stream()
                .map(each -> at.parameter(each.rep()))
                .toList();
        Instr open = at.machine(MachineOp.LIKELY, Rep.BOOL, at.add(new Op.Undecided(), Rep.BOOL));
        at.block().edges().addAll(List.of(new Edge(header, values), new Edge(slowHeader, values)));
        return new Gate(function, at.add(new Op.Branch(), Rep.NONE, open));
    }

    /** Tests that each variable starts as the kind of number that the fast copy keeps in it. */
    public boolean testVariables() {
        Block block = block();
        if (block == null) return false;
        Edge entry = block.edges().getFirst();
        List<@Nullable Rep> wanted = new RawMerges(function).repsAround(entry);
        for (int i = 0; i < wanted.size(); i++) {
            Rep rep = wanted.get(i);
            if (rep == null) continue;
            Instr value = entry.arguments().get(i);
            MachineOp test =
                    rep == Rep.I64 ? MachineOp.IS_INTEGER : rep == Rep.I32 ? MachineOp.IS_INT32 : MachineOp.IS_NUMBER;
            require(add(new Op.Machine(test), Rep.BOOL, value));
            boolean isBoxed = value.rep() == Rep.VALUE;
            Instr raw = add(new Op.Machine(isBoxed ? MachineOp.UNBOX : MachineOp.TRUNCATE), rep, value);
            entry.arguments()
                    .set(i, add(new Op.Machine(isBoxed ? MachineOp.BOX : MachineOp.CONVERT), value.rep(), raw));
        }
        return true;
    }

    /** Moves here what the fast copy does in every iteration with the same outcome, and then adds no more tests. */
    public boolean close(Definitions definitions) {
        Block block = block();
        if (block == null) return false;
        new Hoisting(definitions, function, this).run(block);
        branch.become(branch.op(), List.of(add(new Op.Const(Constant.TRUE), Rep.BOOL)));
        return true;
    }

    Instr add(Op op, Rep rep, Instr... operands) {
        Instr instr = function.newInstr(op, rep, List.of(operands), branch.origin());
        add(instr);
        return instr;
    }

    void add(Instr instr) {
        List<Instr> instrs = Objects.requireNonNull(block()).instrs();
        instrs.add(instrs.size() - 1, instr);
    }

    void require(Instr condition) {
        Block block = Objects.requireNonNull(block());
        List<Edge> edges = List.copyOf(block.edges());
        block.instrs().removeLast();
        block.edges().clear();
        Block next = new Cursor(function, block, branch.origin())
                .require(condition, edges.getLast())
                .block();
        next.instrs().add(branch);
        next.edges().addAll(edges);
    }

    /** Null if it has turned out that nothing reaches the loop. */
    private @Nullable Block block() {
        if (!(branch.op() instanceof Op.Branch)) return null;
        for (Block block : function.blocks().reversed()) {
            if (block.isTerminated() && block.terminator().equals(branch)) return block;
        }
        return null;
    }
}
