package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.util.BitSet;

/** Tells which way a branch nearly always goes, and so which blocks seldom run. */
public final class Bias {
    private static final Constant NAN = Constant.of(Double.NaN);

    private final Program program;

    public Bias(Program program) {
        this.program = program;
    }

    /** The index of the edge that is seldom taken, or -1. */
    public int unlikelyEdge(Block block) {
        Instr last = block.terminator();
        if (!(last.op() instanceof Op.Branch)) return -1;
        if (last.operand(0).is(MachineOp.LIKELY)) return 1;
        boolean first = looksCold(block.edges().getFirst());
        return first == looksCold(block.edges().getLast()) ? -1 : first ? 0 : 1;
    }

    /** A result of NaN stands for a failure, as that of {@code charCodeAt} does. */
    private boolean looksCold(Edge edge) {
        return callsCold(edge.target()) || edge.arguments().stream().anyMatch(each -> NAN.equals(each.constant()));
    }

    /** The blocks, by id, that only an unlikely edge or an exception leads to. */
    public BitSet coldBlocks(Cfg cfg) {
        BitSet warm = new BitSet();
        BitSet cold = new BitSet();
        warm.set(cfg.order().getFirst().id());
        for (Block block : cfg.order()) {
            if (!warm.get(block.id())) {
                cold.set(block.id());
                continue;
            }
            int unlikely = unlikelyEdge(block);
            for (int i = 0; i < block.edges().size(); i++) {
                if (i != unlikely) warm.set(block.edges().get(i).target().id());
            }
        }
        return cold;
    }

    private boolean callsCold(Block block) {
        for (Instr instr : block.instrs()) {
            if (instr.op() instanceof Op.CallDirect(String name)
                    && program.functions().get(name) instanceof IrFunction callee
                    && callee.header().has(Header.Trait.COLD)) return true;
        }
        return false;
    }
}
