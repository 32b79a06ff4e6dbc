package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Puts off a removable call, or an allocation with its first stores, until the result is needed, so that the paths
 * which have no use for it skip it. Thus a function makes its scope only on the path that makes a closure.
 */
public final class Sinking {
    /** What is stored in an object can follow it only in the next round. */
    private static final int MOST_ROUNDS = 3;

    private final Cfg cfg;
    private final Map<Instr, Block> homes;
    /** For each value, the last block that dominates all its uses but its first stores. */
    private final Map<Instr, Block> latest = new HashMap<>();
    /** By block id: the position of the header of the innermost loop around it, or zero. */
    private final int[] loopStarts;

    private Sinking(IrFunction function, Map<Instr, Block> homes) {
        this.homes = homes;
        cfg = new Cfg(function);
        loopStarts = new int[function.blockCount()];
        for (Block block : cfg.order()) {
            noteUses(block);
            if (cfg.isLoopHeader(block)) cfg.loopOf(block).stream().forEach(id -> loopStarts[id] = cfg.position(block));
        }
    }

    public static boolean run(Program program, IrFunction function) {
        int rounds = 0;
        while (rounds < MOST_ROUNDS && runOnce(program, function)) rounds++;
        return rounds > 0;
    }

    private static boolean runOnce(Program program, IrFunction function) {
        Map<Instr, Block> homes = new LinkedHashMap<>();
        for (Block block : function.blocks()) {
            for (Instr instr : block.instrs()) {
                if (instr.op() instanceof Op.New || isRemovableCall(program, instr)) homes.put(instr, block);
            }
        }
        if (homes.isEmpty() || function.blocks().size() == 1) return false;
        return new Sinking(function, homes).move();
    }

    private static boolean isRemovableCall(Program program, Instr instr) {
        return instr.op() instanceof Op.CallDirect(String callee)
                && Objects.requireNonNull(program.functions().get(callee))
                        .header()
                        .has(Header.Trait.REMOVABLE);
    }

    private void noteUses(Block block) {
        for (Instr instr : block.instrs()) {
            List<Instr> operands = instr.operands();
            for (int i = isFirstStore(instr, block) ? 1 : 0; i < operands.size(); i++) noteUse(operands.get(i), block);
        }
        block.edges().forEach(edge -> edge.arguments().forEach(argument -> noteUse(argument, block)));
    }

    private void noteUse(Instr value, Block block) {
        if (homes.containsKey(value)) latest.merge(value, block, this::commonDominator);
    }

    private boolean isFirstStore(Instr instr, Block block) {
        return instr.op() instanceof Op.StoreField
                && instr.operand(0).op() instanceof Op.New
                && block.equals(homes.get(instr.operand(0)));
    }

    /** A value moves no further than its users' old places, so it stays ahead of them wherever they go. */
    private boolean move() {
        Map<Instr, Block> targets = new HashMap<>();
        homes.forEach((value, home) -> {
            Block target = targetOf(value, home);
            if (!target.equals(home)) targets.put(value, target);
        });
        Map<Block, List<Instr>> arriving = new HashMap<>();
        for (Block block : targets.isEmpty() ? List.<Block>of() : cfg.order()) {
            block.instrs().removeIf(instr -> {
                Block target = targets.get(isFirstStore(instr, block) ? instr.operand(0) : instr);
                return target != null
                        && arriving.computeIfAbsent(target, _ -> new ArrayList<>())
                                .add(instr);
            });
            block.instrs().addAll(0, arriving.getOrDefault(block, List.of()));
        }
        return !targets.isEmpty();
    }

    /** Never a block that may run again without the home, where one object would become several. */
    private Block targetOf(Instr value, Block home) {
        Block target = latest.getOrDefault(value, home);
        while (!target.equals(home) && (loopStarts[target.id()] > cfg.position(home) || isHandler(target)))
            target = cfg.immediateDominator(target);
        return target;
    }

    private Block commonDominator(Block first, Block second) {
        Block block = first;
        while (!cfg.dominates(block, second)) block = cfg.immediateDominator(block);
        return block;
    }

    private static boolean isHandler(Block block) {
        return block.instrs().getFirst().op() instanceof Op.Caught;
    }
}
