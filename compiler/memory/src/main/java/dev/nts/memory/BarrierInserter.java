package dev.nts.memory;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Adds a write barrier after each store that may make an old object refer to a young one.
 *
 * <p>Only a collection makes an object old or has the barrier watch it again. So until the next point of
 * collection, an object is exempt once it has been allocated or has been through the barrier. Globals
 * are always roots, and need none.
 */
final class BarrierInserter {
    /** Keeps the sets cheap to copy from block to block. */
    private static final int MOST_EXEMPT = 16;

    private final IrFunction function;
    private final CollectionPoints points;
    private final HeapReferences references;
    private final Map<Block, Set<Instr>> exemptAtEnd = new HashMap<>();

    BarrierInserter(IrFunction function, CollectionPoints points) {
        this.function = function;
        this.points = points;
        references = new HeapReferences(function);
    }

    void run() {
        Cfg cfg = new Cfg(function);
        for (Block block : cfg.order()) {
            Set<Instr> exempt = exemptAtStart(block, cfg.predecessors(block));
            List<Instr> instrs = List.copyOf(block.instrs());
            block.instrs().clear();
            for (Instr instr : instrs) visit(instr, block, exempt);
            exemptAtEnd.put(block, exempt);
        }
    }

    /** Nothing is exempt after a back edge, which has not been visited, or a throw, which may be from anywhere. */
    private Set<Instr> exemptAtStart(Block block, List<Block> predecessors) {
        if (predecessors.isEmpty() || block.equals(predecessors.getFirst().handler())) return new HashSet<>();
        Set<Instr> exempt = new HashSet<>(exemptAtEnd.getOrDefault(predecessors.getFirst(), Set.of()));
        for (Block predecessor : predecessors) exempt.retainAll(exemptAtEnd.getOrDefault(predecessor, Set.of()));
        return exempt;
    }

    private void visit(Instr instr, Block block, Set<Instr> exempt) {
        block.instrs().add(instr);
        if (points.includes(instr)) exempt.clear();
        if (CollectionPoints.allocates(instr)) exempt.add(instr);
        boolean isStore = instr.op() instanceof Op.StoreField || instr.op() instanceof Op.StoreElement;
        if (!isStore || !references.includes(instr.operands().getLast()) || exempt.contains(instr.operand(0))) return;
        List<Instr> place = instr.operands().subList(0, instr.operands().size() - 1);
        block.instrs().add(function.newInstr(new Op.WriteBarrier(), Rep.NONE, place, instr.origin()));
        // A slot's barrier may remember that slot alone.
        if (instr.op() instanceof Op.StoreField && exempt.size() < MOST_EXEMPT) exempt.add(instr.operand(0));
    }
}
