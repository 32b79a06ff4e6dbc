package dev.nts.ir.transform;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * Folds branches on constants, skips empty blocks, removes parameters that always get the same value,
 * and joins blocks that follow one another. Leaves the blocks in reverse postorder.
 */
public final class CleanControlFlow {
    private static final int MOST_EMPTY_BLOCKS_SKIPPED = 16;

    private final IrFunction function;
    private final Replacements replacements = new Replacements();
    private boolean changed;

    private CleanControlFlow(IrFunction function) {
        this.function = function;
    }

    /** Whether anything changed. */
    public static boolean run(IrFunction function) {
        CleanControlFlow pass = new CleanControlFlow(function);
        function.blocks().forEach(pass::foldBranch);
        Cfg.tidy(function);
        pass.removeTrivialParameters();
        pass.replacements.applyTo(function);
        pass.joinBlocks();
        function.blocks().forEach(block -> block.edges().replaceAll(pass::skipEmptyBlocks));
        Cfg.tidy(function);
        return pass.changed;
    }

    /** The edges into each block, by its id. */
    public static List<List<Edge>> incomingEdges(IrFunction function) {
        List<List<Edge>> incoming = new ArrayList<>(Collections.nCopies(function.blockCount(), List.of()));
        for (Block block : function.blocks()) incoming.set(block.id(), new ArrayList<>(2));
        for (Block block : function.blocks()) {
            for (Edge edge : block.edges()) incoming.get(edge.target().id()).add(edge);
        }
        return incoming;
    }

    private void foldBranch(Block block) {
        if (!block.isTerminated() || !(block.terminator().op() instanceof Op.Branch)) return;
        Constant condition = block.terminator().operand(0).constant();
        List<Edge> edges = block.edges();
        if (Constant.TRUE.equals(condition) || edges.get(0).equals(edges.get(1))) edges.remove(1);
        else if (Constant.FALSE.equals(condition)) edges.remove(0);
        else return;
        block.terminator().become(new Op.Jump(), List.of());
        changed = true;
    }

    private void removeTrivialParameters() {
        List<List<Edge>> incoming = incomingEdges(function);
        boolean removed = true;
        while (removed) {
            removed = false;
            for (Block block : function.blocks().subList(1, function.blocks().size())) {
                for (int i = block.parameters().size() - 1; i >= 0; i--) {
                    removed |= removeIfTrivial(block, i, incoming.get(block.id()));
                }
            }
            changed |= removed;
        }
    }

    private boolean removeIfTrivial(Block block, int index, List<Edge> edges) {
        Instr parameter = block.parameters().get(index);
        Instr only = null;
        for (Edge edge : edges) {
            Instr argument = replacements.resolve(edge.arguments().get(index));
            if (argument.equals(parameter) || argument.equals(only)) continue;
            if (only != null) return false;
            only = argument;
        }
        if (only == null) return false;
        replacements.put(parameter, only);
        block.parameters().remove(index);
        for (Edge edge : edges) edge.arguments().remove(index);
        return true;
    }

    private void joinBlocks() {
        List<List<Edge>> incoming = incomingEdges(function);
        for (Block block : function.blocks()) {
            while (block.edges().size() == 1) {
                Block next = block.edges().getFirst().target();
                if (incoming.get(next.id()).size() != 1 || !Objects.equals(block.handler(), next.handler())) break;
                block.instrs().removeLast();
                block.instrs().addAll(next.instrs());
                block.edges().clear();
                block.edges().addAll(next.edges());
                next.instrs().clear();
                next.edges().clear();
                changed = true;
            }
        }
    }

    private Edge skipEmptyBlocks(Edge edge) {
        Edge result = edge;
        for (int i = 0; i < MOST_EMPTY_BLOCKS_SKIPPED && isEmpty(result.target()); i++) {
            Edge next = result.target().edges().getFirst();
            result = new Edge(next.target(), next.arguments());
        }
        return result;
    }

    private static boolean isEmpty(Block block) {
        return block.parameters().isEmpty()
                && block.instrs().size() == 1
                && block.edges().size() == 1;
    }
}
