package dev.nts.ir.transform;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import java.util.List;

/** Cuts blocks in two, and puts a function's body in the place of a call. */
public final class Splice {
    private Splice() {}

    /** Moves the instructions from this index on to a new block, leaving the old one unterminated. */
    public static Block split(IrFunction function, Block block, int index) {
        Block rest = function.newBlock();
        rest.setHandler(block.handler());
        List<Instr> moved = block.instrs().subList(index, block.instrs().size());
        rest.instrs().addAll(moved);
        moved.clear();
        rest.edges().addAll(block.edges());
        block.edges().clear();
        return rest;
    }

    public static void jump(IrFunction function, Block from, Edge edge, Origin origin) {
        from.instrs().add(function.newInstr(new Op.Jump(), Rep.NONE, List.of(), origin));
        from.edges().add(edge);
    }

    /**
     * Replaces the call at this index with a copy of the callee. The call's instruction lives on as the
     * parameter that receives the result, so its uses need no rewriting.
     */
    public static Copier inline(IrFunction caller, Block block, int index, IrFunction callee, List<Instr> arguments) {
        Instr call = block.instrs().get(index);
        Block rest = split(caller, block, index + 1);
        block.instrs().removeLast();
        boolean hasResult = callee.result() != Rep.NONE;
        if (hasResult) {
            call.become(new Op.Parameter(), List.of());
            rest.parameters().add(call);
        }
        Copier copier = new Copier(callee, caller, origin -> origin.inlinedInto(call.origin()));
        for (Block copy : copier.blocks()) {
            if (copy.handler() == null) copy.setHandler(block.handler());
            Instr last = copy.terminator();
            if (!(last.op() instanceof Op.Return)) continue;
            copy.edges().add(new Edge(rest, hasResult ? last.operands() : List.of()));
            last.become(new Op.Jump(), List.of());
        }
        jump(caller, block, new Edge(copier.blocks().getFirst(), arguments), call.origin());
        return copier;
    }
}
