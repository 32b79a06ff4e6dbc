package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Puts off a removable call until its result is needed, so that the paths which have no use for it skip it. */
public final class Sinking {
    private Sinking() {}

    public static boolean run(Program program, IrFunction function) {
        Map<Instr, Block> homes = new LinkedHashMap<>();
        for (Block block : function.blocks()) {
            for (Instr instr : block.instrs()) {
                if (isRemovable(program, instr)) homes.put(instr, block);
            }
        }
        if (homes.isEmpty()) return false;
        Cfg cfg = new Cfg(function);
        BitSet inLoops = cfg.blocksInLoops();
        Map<Instr, Block> targets = latestBlocks(cfg, homes.keySet());
        boolean changed = false;
        for (Instr call : homes.keySet()) {
            Block home = Objects.requireNonNull(homes.get(call));
            Block target = targets.getOrDefault(call, home);
            while (!target.equals(home) && (inLoops.get(target.id()) || isHandler(target)))
                target = cfg.immediateDominator(target);
            if (target.equals(home)) continue;
            home.instrs().remove(call);
            target.instrs().addFirst(call);
            changed = true;
        }
        return changed;
    }

    /** One whose operand is such a call stays, since that operand may move past it. */
    private static boolean isRemovable(Program program, Instr instr) {
        return isRemovableCall(program, instr)
                && instr.operands().stream().noneMatch(each -> isRemovableCall(program, each));
    }

    private static boolean isRemovableCall(Program program, Instr instr) {
        return instr.op() instanceof Op.CallDirect(String callee)
                && Objects.requireNonNull(program.functions().get(callee))
                        .header()
                        .has(Header.Trait.REMOVABLE);
    }

    /** For each value, the last block that dominates all its uses. */
    private static Map<Instr, Block> latestBlocks(Cfg cfg, Set<Instr> values) {
        Map<Instr, Block> latest = new HashMap<>();
        for (Block block : cfg.order()) {
            Consumer<Instr> use = value -> {
                if (values.contains(value)) latest.merge(value, block, (first, second) -> common(cfg, first, second));
            };
            block.instrs().forEach(instr -> instr.operands().forEach(use));
            block.edges().forEach(edge -> edge.arguments().forEach(use));
        }
        return latest;
    }

    private static Block common(Cfg cfg, Block first, Block second) {
        Block block = first;
        while (!cfg.dominates(block, second)) block = cfg.immediateDominator(block);
        return block;
    }

    private static boolean isHandler(Block block) {
        return block.instrs().getFirst().op() instanceof Op.Caught;
    }
}
