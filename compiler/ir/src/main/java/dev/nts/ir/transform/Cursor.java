package dev.nts.ir.transform;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import java.util.List;

/** Appends instructions, all of one origin, to a block. */
public record Cursor(IrFunction function, Block block, Origin origin) {
    public static Cursor inNewBlock(IrFunction function) {
        return new Cursor(function, function.newBlock(), Origin.GENERATED);
    }

    public Cursor from(Origin other) {
        return new Cursor(function, block, other);
    }

    public Instr add(Op op, Rep rep, Instr... operands) {
        Instr instr = function.newInstr(op, rep, List.of(operands), origin);
        block.instrs().add(instr);
        return instr;
    }

    public Instr parameter(Rep rep) {
        return function.newParameter(block, rep, origin);
    }

    public Instr integer(int value) {
        return add(new Op.Const(Constant.of(value)), Rep.I32);
    }

    public Instr number(double value, Rep rep) {
        return add(new Op.Const(Constant.of(value)), rep);
    }

    public Instr machine(MachineOp op, Rep rep, Instr... operands) {
        return add(new Op.Machine(op), rep, operands);
    }

    /** Ends the block with a test that nearly always holds, and goes on in a new one. */
    public Cursor require(Instr condition, Edge otherwise) {
        Block next = function.newBlock();
        next.setHandler(block.handler());
        add(new Op.Branch(), Rep.NONE, machine(MachineOp.LIKELY, Rep.BOOL, condition));
        block.edges().addAll(List.of(Edge.to(next), new Edge(otherwise.target(), otherwise.arguments())));
        return new Cursor(function, next, origin);
    }

    public void jump(Edge edge) {
        add(new Op.Jump(), Rep.NONE);
        block.edges().add(edge);
    }

    /** Ends the block with a jump to the target of the last of the ascending bounds that the number reaches. */
    public void select(Instr number, List<Integer> bounds, List<Block> targets) {
        if (targets.size() == 1) {
            jump(Edge.to(targets.getFirst()));
            return;
        }
        int middle = targets.size() / 2;
        Cursor below = inNewBlock(function);
        Cursor above = inNewBlock(function);
        add(
                new Op.Branch(),
                Rep.NONE,
                add(new Op.Machine(MachineOp.LESS), Rep.BOOL, number, integer(bounds.get(middle))));
        block.edges().addAll(List.of(Edge.to(below.block), Edge.to(above.block)));
        below.select(number, bounds.subList(0, middle), targets.subList(0, middle));
        above.select(number, bounds.subList(middle, bounds.size()), targets.subList(middle, targets.size()));
    }
}
