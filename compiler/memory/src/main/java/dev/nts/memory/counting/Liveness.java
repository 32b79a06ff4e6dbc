package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where each of a function's counted values is still to be used. What a handler uses is live to its block's end. */
final class Liveness {
    private final Cfg cfg;
    private final @Nullable Block[] homes;
    /** Counts from one, and only the values that leave their blocks, which keeps the sets small. */
    private final int[] numbers;

    private final BitSet[] liveIn;
    private final BitSet[] liveOut;
    private int numbered;

    Liveness(IrFunction function, Cfg cfg, Predicate<Instr> isCounted) {
        this.cfg = cfg;
        homes = new Block[function.valueCount()];
        numbers = new int[function.valueCount()];
        liveIn = Stream.generate(BitSet::new).limit(function.blockCount()).toArray(BitSet[]::new);
        liveOut = Stream.generate(BitSet::new).limit(function.blockCount()).toArray(BitSet[]::new);
        for (Block block : cfg.order()) {
            block.parameters().forEach(parameter -> homes[parameter.id()] = block);
            block.instrs().forEach(instr -> homes[instr.id()] = block);
        }
        for (Block block : cfg.order()) {
            Consumer<Instr> use = value -> {
                if (isCounted.test(value) && !block.equals(homes[value.id()])) reach(value, block);
            };
            block.instrs().forEach(instr -> instr.operands().forEach(use));
            block.edges().forEach(edge -> edge.arguments().forEach(use));
        }
    }

    /** Walks back from a use to the definition. */
    private void reach(Instr value, Block user) {
        if (numbers[value.id()] == 0) numbers[value.id()] = ++numbered;
        int number = numbers[value.id()];
        Deque<Block> pending = new ArrayDeque<>(List.of(user));
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            if (block.equals(homes[value.id()]) || liveIn[block.id()].get(number)) continue;
            liveIn[block.id()].set(number);
            for (Block predecessor : cfg.predecessors(block)) {
                liveOut[predecessor.id()].set(number);
                pending.push(predecessor);
            }
        }
    }

    /** Never true of the block's own parameters. */
    boolean isLiveIn(Block block, Instr value) {
        return liveIn[block.id()].get(numbers[value.id()]);
    }

    boolean isLiveOut(Block block, Instr value) {
        return liveOut[block.id()].get(numbers[value.id()]);
    }
}
