package dev.nts.ir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of the {@link Verifier} that looks at blocks, edges and dominance. */
final class FlowCheck {
    private final IrFunction function;
    private final @Nullable Block[] blocks;
    private final @Nullable Instr[] values;
    private final int[] homeBlock;
    /** Of each value in its block; -1 for a parameter. */
    private final int[] position;

    private final BitSet handlers = new BitSet();

    FlowCheck(IrFunction function) {
        this.function = function;
        blocks = new Block[function.blockCount()];
        values = new Instr[function.valueCount()];
        homeBlock = new int[function.valueCount()];
        position = new int[function.valueCount()];
    }

    void run() {
        if (function.blocks().isEmpty()) throw new Verifier.Violation(function.name() + " has no blocks");
        function.blocks().forEach(this::index);
        function.blocks().forEach(this::checkBlock);
        checkDominance();
    }

    private void index(Block block) {
        if (block.id() >= blocks.length || blocks[block.id()] != null) throw fault(block, "is listed twice or foreign");
        blocks[block.id()] = block;
        for (Instr parameter : block.parameters()) define(parameter, block, -1);
        for (int i = 0; i < block.instrs().size(); i++) define(block.instrs().get(i), block, i);
        Block handler = block.handler();
        if (handler != null) handlers.set(handler.id());
    }

    private void define(Instr value, Block block, int at) {
        if (value.id() >= values.length || values[value.id()] != null)
            throw fault(value, "is defined twice or foreign");
        if (value.op() instanceof Op.Parameter != (at < 0)) throw fault(value, "is out of place in " + block);
        values[value.id()] = value;
        homeBlock[value.id()] = block.id();
        position[value.id()] = at;
    }

    private void checkBlock(Block block) {
        if (!block.isTerminated()) throw fault(block, "has no terminator");
        for (Instr instr : block.instrs()) checkPlace(instr, block);
        for (Block successor : block.successors()) {
            if (successor.id() >= blocks.length || !successor.equals(blocks[successor.id()])) {
                throw fault(block, "leads to " + successor + ", which is not in the function");
            }
            if (successor.equals(function.entry())) throw fault(block, "leads to the entry");
        }
        if (handlers.get(block.id()) && !block.parameters().isEmpty())
            throw fault(block, "is a handler with parameters");
        Op terminator = block.terminator().op();
        int edges = terminator instanceof Op.Branch ? 2 : terminator instanceof Op.Jump ? 1 : 0;
        if (block.edges().size() != edges) throw fault(block, "must have " + edges + " edges");
        for (Edge edge : block.edges()) checkEdge(block, edge);
    }

    private void checkPlace(Instr instr, Block block) {
        int at = position[instr.id()];
        if (instr.op() instanceof Op.Terminator && at != block.instrs().size() - 1) {
            throw fault(instr, "is a terminator inside " + block);
        }
        if (instr.op() instanceof Op.Caught && at != 0) throw fault(instr, "is not first in " + block);
        if (instr.op() instanceof Op.Implicit && !block.equals(function.entry())) {
            throw fault(instr, "is not in the entry block");
        }
    }

    private void checkEdge(Block block, Edge edge) {
        Block target = edge.target();
        boolean catches =
                !target.instrs().isEmpty() && target.instrs().getFirst().op() instanceof Op.Caught;
        if (handlers.get(target.id()) || catches) throw fault(block, "jumps to the handler " + target);
        List<Rep> given = edge.arguments().stream().map(Instr::rep).toList();
        List<Rep> taken = target.parameters().stream().map(Instr::rep).toList();
        if (!given.equals(taken)) throw fault(block, "passes " + given + " to " + target + ", which takes " + taken);
    }

    /**
     * The edge to a handler leaves before the block's instructions have run, so dominance is found in a
     * graph where block n is split into its start, 2n, and its body, 2n + 1.
     */
    private void checkDominance() {
        IrFunction split = new IrFunction(function.header(), Rep.NONE);
        List<Block> halves = new ArrayList<>();
        for (int i = 0; i < 2 * blocks.length; i++) halves.add(split.newBlock());
        for (Block block : function.blocks()) {
            Block start = halves.get(2 * block.id());
            Block body = halves.get(2 * block.id() + 1);
            start.edges().add(Edge.to(body));
            Block handler = block.handler();
            if (handler != null) start.setHandler(halves.get(2 * handler.id()));
            for (Edge edge : block.edges())
                body.edges().add(Edge.to(halves.get(2 * edge.target().id())));
        }
        Collections.swap(split.blocks(), 0, 2 * function.entry().id());
        Cfg cfg = new Cfg(split);
        for (Block block : function.blocks()) {
            if (cfg.position(halves.get(2 * block.id())) < 0) continue;
            for (Instr instr : block.instrs()) checkUses(instr, instr.operands(), cfg, halves);
            for (Edge edge : block.edges()) checkUses(block.terminator(), edge.arguments(), cfg, halves);
        }
    }

    private void checkUses(Instr user, List<Instr> used, Cfg cfg, List<Block> halves) {
        int userBlock = homeBlock[user.id()];
        for (Instr value : used) {
            if (value.id() >= values.length || !value.equals(values[value.id()])) {
                throw fault(user, "uses " + value + " (" + value.op() + "), which is in no block");
            }
            int home = homeBlock[value.id()];
            Block half = halves.get(2 * home + (position[value.id()] < 0 ? 0 : 1));
            boolean available = home == userBlock
                    ? position[value.id()] < position[user.id()]
                    : cfg.position(half) >= 0 && cfg.dominates(half, halves.get(2 * userBlock + 1));
            if (!available) {
                throw fault(
                        user,
                        "uses %s in b%d, but its definition in b%d does not dominate that"
                                .formatted(value, userBlock, home));
            }
        }
    }

    private Verifier.Violation fault(Block block, String problem) {
        return new Verifier.Violation("in " + function.name() + ": " + block + " " + problem);
    }

    private Verifier.Violation fault(Instr instr, String problem) {
        return Verifier.Violation.at(function, instr, problem);
    }
}
