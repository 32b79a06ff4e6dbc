package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import java.util.BitSet;
import java.util.List;

/** Finds the blocks that seldom run: those that only a failed likely test or an exception leads to. */
final class ColdBlocks {
    private ColdBlocks() {}

    /** By id. */
    static BitSet of(Cfg cfg) {
        BitSet warm = new BitSet();
        BitSet cold = new BitSet();
        warm.set(cfg.order().getFirst().id());
        for (Block block : cfg.order()) {
            if (!warm.get(block.id())) cold.set(block.id());
            else likelyEdges(block).forEach(edge -> warm.set(edge.target().id()));
        }
        return cold;
    }

    private static List<Edge> likelyEdges(Block block) {
        Instr last = block.terminator();
        boolean isBiased = last.op() instanceof Op.Branch && last.operand(0).is(MachineOp.LIKELY);
        return isBiased ? block.edges().subList(0, 1) : block.edges();
    }
}
