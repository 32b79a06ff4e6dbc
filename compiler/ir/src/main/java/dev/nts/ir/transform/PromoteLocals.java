package dev.nts.ir.transform;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Turns local variables into SSA values, placing parameters at the iterated dominance frontiers where
 * the variable is live (Cytron and others). A variable that would need a parameter on a handler stays
 * a local.
 */
public final class PromoteLocals {
    private record Placed(int local, Instr parameter) {}

    private final IrFunction function;
    private final Cfg cfg;
    private final Map<Integer, Set<Block>> writers = new TreeMap<>();
    private final Map<Integer, Set<Block>> exposedReaders = new TreeMap<>();
    private final Map<Block, Set<Block>> frontiers = new HashMap<>();
    private final Map<Block, List<Placed>> placed = new HashMap<>();
    private final Map<Rep, Instr> poisons = new EnumMap<>(Rep.class);
    private final BitSet pinned = new BitSet();
    private final Replacements replacements = new Replacements();
    private final @Nullable Instr[] current;

    private PromoteLocals(IrFunction function) {
        this.function = function;
        cfg = new Cfg(function);
        current = new Instr[function.locals().size()];
    }

    public static void run(IrFunction function) {
        Cfg.tidy(function);
        if (function.locals().isEmpty()) return;
        new PromoteLocals(function).promote();
    }

    private void promote() {
        cfg.order().forEach(this::findAccesses);
        if (!exposedReaders.isEmpty()) cfg.order().forEach(this::findFrontiers);
        exposedReaders.forEach(this::place);
        rename(function.entry());
        function.entry().instrs().addAll(0, poisons.values());
        replacements.applyTo(function);
        compactLocals();
    }

    private void findAccesses(Block block) {
        for (Instr instr : block.instrs()) {
            if (instr.op() instanceof Op.StoreLocal(int local)) {
                writers.computeIfAbsent(local, _ -> new LinkedHashSet<>()).add(block);
            } else if (instr.op() instanceof Op.LoadLocal(int local)
                    && !writersOf(local).contains(block)) {
                exposedReaders
                        .computeIfAbsent(local, _ -> new LinkedHashSet<>())
                        .add(block);
            }
        }
    }

    private Set<Block> writersOf(int local) {
        return writers.getOrDefault(local, Set.of());
    }

    private void findFrontiers(Block block) {
        Block dominator = cfg.immediateDominator(block);
        for (Block predecessor : cfg.predecessors(block)) {
            for (Block at = predecessor; !at.equals(dominator); at = cfg.immediateDominator(at)) {
                if (!frontiers.computeIfAbsent(at, _ -> new LinkedHashSet<>()).add(block)) break;
            }
        }
    }

    private void place(int local, Set<Block> readers) {
        Set<Block> merges = iteratedFrontier(writersOf(local));
        if (merges.isEmpty()) return;
        merges.retainAll(liveIn(readers, writersOf(local)));
        if (merges.stream().anyMatch(block -> block.instrs().getFirst().op() instanceof Op.Caught)) {
            pinned.set(local);
            return;
        }
        for (Block block : merges) {
            Origin origin = block.instrs().getFirst().origin();
            Instr parameter = function.newParameter(block, function.locals().get(local), origin);
            placed.computeIfAbsent(block, _ -> new ArrayList<>()).add(new Placed(local, parameter));
        }
    }

    private Set<Block> iteratedFrontier(Set<Block> blocks) {
        Set<Block> found = new LinkedHashSet<>();
        Deque<Block> pending = new ArrayDeque<>(blocks);
        while (!pending.isEmpty()) {
            for (Block block : frontiers.getOrDefault(pending.pop(), Set.of())) {
                if (found.add(block)) pending.add(block);
            }
        }
        return found;
    }

    private Set<Block> liveIn(Set<Block> readers, Set<Block> writing) {
        Set<Block> live = new HashSet<>(readers);
        Deque<Block> pending = new ArrayDeque<>(readers);
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            for (Block predecessor : cfg.predecessors(block)) {
                boolean passes = !writing.contains(predecessor) || block.equals(predecessor.handler());
                if (passes && live.add(predecessor)) pending.add(predecessor);
            }
        }
        return live;
    }

    private void rename(Block block) {
        Map<Integer, @Nullable Instr> shadowed = new HashMap<>();
        for (Placed merge : placed.getOrDefault(block, List.of())) define(merge.local(), merge.parameter(), shadowed);
        for (Instr instr : block.instrs()) {
            if (instr.op() instanceof Op.LoadLocal(int local) && !pinned.get(local)) {
                replacements.put(instr, valueOf(local));
            } else if (instr.op() instanceof Op.StoreLocal(int local) && !pinned.get(local)) {
                define(local, instr.operand(0), shadowed);
            }
        }
        block.instrs().removeIf(instr -> instr.op() instanceof Op.StoreLocal(int local) && !pinned.get(local));
        for (Edge edge : block.edges()) {
            for (Placed merge : placed.getOrDefault(edge.target(), List.of())) {
                edge.arguments().add(valueOf(merge.local()));
            }
        }
        cfg.children(block).forEach(this::rename);
        shadowed.forEach((local, value) -> current[local] = value);
    }

    private void define(int local, Instr value, Map<Integer, @Nullable Instr> shadowed) {
        if (!shadowed.containsKey(local)) shadowed.put(local, current[local]);
        current[local] = value;
    }

    private Instr valueOf(int local) {
        Instr value = current[local];
        if (value != null) return value;
        return poisons.computeIfAbsent(
                function.locals().get(local),
                rep -> function.newInstr(
                        new Op.Poison(), rep, List.of(), function.header().origin()));
    }

    private void compactLocals() {
        List<Rep> old = List.copyOf(function.locals());
        function.locals().clear();
        int[] numbers = new int[old.size()];
        pinned.stream().forEach(local -> numbers[local] = function.newLocal(old.get(local)));
        if (pinned.isEmpty()) return;
        function.forEachInstr(instr -> {
            if (instr.op() instanceof Op.LoadLocal(int local)) {
                instr.become(new Op.LoadLocal(numbers[local]), List.of());
            } else if (instr.op() instanceof Op.StoreLocal(int local)) {
                instr.become(new Op.StoreLocal(numbers[local]), instr.operands());
            }
        });
    }
}
