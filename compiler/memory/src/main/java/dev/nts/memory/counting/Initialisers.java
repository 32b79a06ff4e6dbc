package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the stores that are the first to their place in a new object, and so have nothing to release. */
final class Initialisers {
    /** Keeps the maps cheap to copy from block to block. */
    private static final int MOST_FOLLOWED = 16;

    private static final int MOST_KEYS = 256;

    private final BitSet found = new BitSet();
    /** For each new object that nothing else can reach yet, the fields or indices that may have been written. */
    private final Map<Block, Map<Instr, Set<Object>>> writtenAtEnd = new HashMap<>();

    private Initialisers() {}

    /** By id. */
    static BitSet in(IrFunction function) {
        Initialisers search = new Initialisers();
        Cfg cfg = new Cfg(function);
        for (Block block : cfg.order()) {
            Map<Instr, Set<Object>> written = search.atStart(block, cfg.predecessors(block));
            block.instrs().forEach(instr -> search.visit(instr, written));
            block.edges().forEach(edge -> edge.arguments().forEach(written::remove));
            search.writtenAtEnd.put(block, written);
        }
        return search.found;
    }

    /** Nothing is known after a back edge, which has not been visited, or a throw, which may be from anywhere. */
    private Map<Instr, Set<Object>> atStart(Block block, List<Block> predecessors) {
        Map<Instr, Set<Object>> written = new LinkedHashMap<>();
        if (predecessors.isEmpty() || block.instrs().getFirst().op() instanceof Op.Caught) return written;
        atEnd(predecessors.getFirst()).keySet().forEach(object -> written.put(object, new HashSet<>()));
        for (Block predecessor : predecessors) {
            Map<Instr, Set<Object>> there = atEnd(predecessor);
            written.keySet().retainAll(there.keySet());
            written.keySet()
                    .removeIf(object -> there.getOrDefault(object, Set.of()).size() > MOST_KEYS);
            written.forEach((object, keys) -> keys.addAll(there.getOrDefault(object, Set.of())));
        }
        return written;
    }

    private Map<Instr, Set<Object>> atEnd(Block block) {
        return writtenAtEnd.getOrDefault(block, Map.of());
    }

    private void visit(Instr instr, Map<Instr, Set<Object>> written) {
        Object key = keyOf(instr);
        if (key != null && written.get(instr.operand(0)) instanceof Set<Object> keys && keys.add(key))
            found.set(instr.id());
        boolean keepsBase = key != null || instr.op() instanceof Op.LoadField || instr.op() instanceof Op.BufferLength;
        for (int i = keepsBase ? 1 : 0; i < instr.operands().size(); i++) written.remove(instr.operand(i));
        if (!(instr.op() instanceof Op.New) && !Conventions.isKernelCall(instr, "newSlots")) return;
        if (written.size() == MOST_FOLLOWED)
            written.remove(written.keySet().iterator().next());
        written.put(instr, new HashSet<>());
    }

    private static @Nullable Object keyOf(Instr store) {
        if (store.op() instanceof Op.StoreField) return store.op();
        return store.op() instanceof Op.StoreElement ? store.operand(1).constant() : null;
    }
}
