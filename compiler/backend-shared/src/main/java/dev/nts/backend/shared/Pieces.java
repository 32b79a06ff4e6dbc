package dev.nts.backend.shared;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Divides the blocks of a huge function into pieces, keeping each loop in one if it can. */
final class Pieces {
    /**
     * @param entries the blocks that are reached from outside it; their labels are consecutive
     * @param inLoop whether it is a loop or part of one
     */
    record Piece(List<Block> blocks, List<Block> entries, boolean inLoop) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final Map<Block, Integer> pieceOfBlock = new HashMap<>();
    private final Map<Block, Integer> labels = new HashMap<>();
    private final Map<Instr, Block> homes = new HashMap<>();
    private final Set<Block> dominatingAnEntry = new HashSet<>();
    private final FunctionSplitter.Limits limits;
    private int lastSize;

    /** Cuts the function's longest blocks into several, and otherwise leaves it alone. */
    Pieces(IrFunction function, FunctionSplitter.Limits limits) {
        this.limits = limits;
        for (Block block : List.copyOf(function.blocks())) cut(function, block);
        Cfg cfg = new Cfg(function);
        Block[] byId = new Block[function.blockCount()];
        for (Block block : cfg.order()) byId[block.id()] = block;
        for (Block block : cfg.order()) {
            if (pieceOfBlock.containsKey(block)) continue;
            if (cfg.isLoopHeader(block)) {
                addLoop(cfg.loopOf(block).stream()
                        .mapToObj(id -> byId[id])
                        .filter(member -> !pieceOfBlock.containsKey(member))
                        .sorted(Comparator.comparingInt(cfg::position))
                        .toList());
            } else {
                add(block, false, lastSize >= limits.usual());
            }
        }
        for (Piece piece : pieces) findEntries(piece, cfg);
    }

    List<Piece> all() {
        return pieces;
    }

    boolean areTogether(Block first, Block second) {
        return Objects.equals(pieceOfBlock.get(first), pieceOfBlock.get(second));
    }

    /** The function's entry has the label zero. */
    int label(Block entry) {
        return Objects.requireNonNull(labels.get(entry));
    }

    /** Whether control may leave the piece between the value's definition and this block. */
    boolean isFar(Instr value, Block user) {
        Block home = Objects.requireNonNull(homes.get(value));
        return !home.equals(user) && (!areTogether(home, user) || dominatingAnEntry.contains(home));
    }

    private void cut(IrFunction function, Block block) {
        if (block.instrs().size() <= limits.usual()) return;
        List<Instr> instrs = List.copyOf(block.instrs());
        List<Edge> edges = List.copyOf(block.edges());
        block.instrs().clear();
        block.edges().clear();
        Block current = block;
        for (Instr instr : instrs) {
            if (current.instrs().size() == limits.usual()) {
                Block next = function.newBlock();
                next.setHandler(block.handler());
                current.instrs().add(function.newInstr(new Op.Jump(), Rep.NONE, List.of(), instr.origin()));
                current.edges().add(Edge.to(next));
                current = next;
            }
            current.instrs().add(instr);
        }
        current.edges().addAll(edges);
    }

    private void addLoop(List<Block> loop) {
        boolean whole = FunctionSplitter.weightOf(loop) <= limits.wholeLoop();
        for (Block block : loop) add(block, true, whole ? block.equals(loop.getFirst()) : lastSize >= limits.usual());
    }

    private void add(Block block, boolean inLoop, boolean startsPiece) {
        if (startsPiece || pieces.isEmpty() || pieces.getLast().inLoop() != inLoop) {
            pieces.add(new Piece(new ArrayList<>(), new ArrayList<>(), inLoop));
            lastSize = 0;
        }
        pieces.getLast().blocks().add(block);
        pieceOfBlock.put(block, pieces.size() - 1);
        lastSize += FunctionSplitter.weightOf(List.of(block));
        for (Instr parameter : block.parameters()) homes.put(parameter, block);
        for (Instr instr : block.instrs()) homes.put(instr, block);
    }

    private void findEntries(Piece piece, Cfg cfg) {
        for (Block block : piece.blocks()) {
            List<Block> sources = cfg.predecessors(block);
            if (!sources.isEmpty() && sources.stream().allMatch(source -> areTogether(source, block))) continue;
            piece.entries().add(block);
            labels.put(block, labels.size());
            for (Block other : piece.blocks()) {
                if (!other.equals(block) && cfg.dominates(other, block)) dominatingAnEntry.add(other);
            }
        }
    }
}
