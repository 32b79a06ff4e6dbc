package dev.nts.backend.jvm;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Rep;
import java.lang.classfile.TypeKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each value a local, sharing one among values that are not live together. In SSA form a greedy walk in the
 * order of dominance does that. A value prefers the local of the block parameter that it is passed to.
 */
final class LocalSlots {
    private final Trees trees;
    private final Instr[] values;
    private final int[] slots;
    private final BitSet[] liveIn;
    private final Map<Instr, List<Instr>> related = new HashMap<>();
    private final BitSet occupied = new BitSet();
    private final int parameterSlots;
    private int count;

    LocalSlots(IrFunction function, List<Block> blocks, Trees trees) {
        this.trees = trees;
        values = new Instr[function.valueCount()];
        slots = new int[function.valueCount()];
        Arrays.fill(slots, -1);
        liveIn = new BitSet[function.blockCount()];
        for (Block block : blocks) {
            liveIn[block.id()] = new BitSet();
            block.edges().forEach(this::relate);
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Block block : blocks.reversed()) changed |= updateLiveIn(block);
        }
        for (Instr parameter : function.entry().parameters()) take(parameter, count);
        parameterSlots = count;
        blocks.forEach(this::colour);
    }

    int of(Instr value) {
        return slots[value.id()];
    }

    /** A local for the whole of the method. */
    int reserve(TypeKind kind) {
        count += kind.slotSize();
        return count - kind.slotSize();
    }

    int count() {
        return count;
    }

    private void relate(Edge edge) {
        for (int i = 0; i < edge.arguments().size(); i++) {
            Instr argument = edge.arguments().get(i);
            Instr parameter = edge.target().parameters().get(i);
            if (trees.isFolded(argument)) continue;
            related.computeIfAbsent(argument, _ -> new ArrayList<>()).add(parameter);
            related.computeIfAbsent(parameter, _ -> new ArrayList<>()).add(argument);
        }
    }

    private BitSet liveOut(Block block) {
        BitSet live = new BitSet();
        for (Block successor : block.successors()) live.or(liveIn[successor.id()]);
        for (Edge edge : block.edges()) {
            for (Instr argument : edge.arguments()) trees.forEachLeafOf(argument, leaf -> live.set(leaf.id()));
        }
        return live;
    }

    private boolean updateLiveIn(Block block) {
        BitSet live = liveOut(block);
        for (Instr root : block.instrs().reversed()) {
            if (trees.isFolded(root)) continue;
            live.clear(root.id());
            trees.forEachLeaf(root, leaf -> live.set(leaf.id()));
        }
        block.parameters().forEach(parameter -> live.clear(parameter.id()));
        boolean changed = !live.equals(liveIn[block.id()]);
        liveIn[block.id()] = live;
        return changed;
    }

    private void colour(Block block) {
        occupied.clear();
        liveIn[block.id()].stream().forEach(id -> mark(values[id], true));
        for (Instr parameter : block.parameters()) {
            if (of(parameter) < 0) choose(parameter);
            else mark(parameter, true);
        }
        Map<Instr, List<Instr>> lastUses = lastUses(block);
        for (Instr root : block.instrs()) {
            if (trees.isFolded(root)) continue;
            lastUses.getOrDefault(root, List.of()).forEach(dead -> mark(dead, false));
            if (root.rep() != Rep.NONE && trees.isUsed(root)) choose(root);
        }
    }

    private Map<Instr, List<Instr>> lastUses(Block block) {
        Map<Instr, List<Instr>> ending = new HashMap<>();
        BitSet live = liveOut(block);
        for (Instr root : block.instrs().reversed()) {
            if (trees.isFolded(root)) continue;
            trees.forEachLeaf(root, leaf -> {
                if (!live.get(leaf.id()))
                    ending.computeIfAbsent(root, _ -> new ArrayList<>()).add(leaf);
                live.set(leaf.id());
            });
        }
        return ending;
    }

    private void choose(Instr value) {
        for (Instr other : related.getOrDefault(value, List.of())) {
            if (of(other) >= 0 && isFree(of(other), value)) {
                take(value, of(other));
                return;
            }
        }
        int slot = occupied.nextClearBit(0);
        while (!isFree(slot, value)) slot = occupied.nextClearBit(slot + 1);
        take(value, slot);
    }

    private boolean isFree(int slot, Instr value) {
        // JDK 25 computes wrong stack maps if a long or a double lies half in the parameters.
        if (width(value) == 2 && slot + 1 == parameterSlots) return false;
        return !occupied.get(slot) && !occupied.get(slot + width(value) - 1);
    }

    private void take(Instr value, int slot) {
        values[value.id()] = value;
        slots[value.id()] = slot;
        count = Math.max(count, slot + width(value));
        mark(value, true);
    }

    private void mark(Instr value, boolean isLive) {
        occupied.set(of(value), of(value) + width(value), isLive);
    }

    private static int width(Instr value) {
        return Linkage.kind(value.rep()).slotSize();
    }
}
