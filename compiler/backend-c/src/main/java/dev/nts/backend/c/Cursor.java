package dev.nts.backend.c;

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
record Cursor(IrFunction function, Block block, Origin origin) {
    static Cursor inNewBlock(IrFunction function) {
        return new Cursor(function, function.newBlock(), Origin.GENERATED);
    }

    Cursor from(Origin other) {
        return new Cursor(function, block, other);
    }

    Instr add(Op op, Rep rep, Instr... operands) {
        Instr instr = function.newInstr(op, rep, List.of(operands), origin);
        block.instrs().add(instr);
        return instr;
    }

    Instr parameter(Rep rep) {
        return function.newParameter(block, rep, origin);
    }

    Instr integer(int value) {
        return add(new Op.Const(Constant.of(value)), Rep.I32);
    }

    void jump(Edge edge) {
        add(new Op.Jump(), Rep.NONE);
        block.edges().add(edge);
    }

    /** Ends the block with a jump to the target of the last of the ascending bounds that the number reaches. */
    void select(Instr number, List<Integer> bounds, List<Block> targets) {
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
