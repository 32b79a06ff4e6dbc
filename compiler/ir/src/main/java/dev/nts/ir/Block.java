package dev.nts.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A basic block. Its lists are mutable, and its last instruction is its terminator.
 *
 * <p>An exception thrown anywhere in the block goes to its handler, or leaves the function if it has
 * none. For dominance that edge leaves from the block's start. A handler has no parameters and is
 * reached by no jump; variables that change on the way to it stay in locals.
 */
public final class Block {
    private final int id;
    private final List<Instr> parameters = new ArrayList<>();
    private final List<Instr> instrs = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private @Nullable Block handler;

    Block(int id) {
        this.id = id;
    }

    public int id() {
        return id;
    }

    public List<Instr> parameters() {
        return parameters;
    }

    public List<Instr> instrs() {
        return instrs;
    }

    public List<Edge> edges() {
        return edges;
    }

    public @Nullable Block handler() {
        return handler;
    }

    public void setHandler(@Nullable Block newHandler) {
        handler = newHandler;
    }

    public boolean isTerminated() {
        return !instrs.isEmpty() && instrs.getLast().op() instanceof Op.Terminator;
    }

    public Instr terminator() {
        return instrs.getLast();
    }

    /** The targets of the edges, then the handler. */
    public List<Block> successors() {
        List<Block> all = new ArrayList<>(edges.size() + 1);
        for (Edge edge : edges) all.add(edge.target());
        if (handler != null) all.add(handler);
        return all;
    }

    int successorCount() {
        return edges.size() + (handler == null ? 0 : 1);
    }

    /** One of {@link #successors}, without making the list. */
    Block successor(int index) {
        return index < edges.size() ? edges.get(index).target() : Objects.requireNonNull(handler);
    }

    @Override
    public String toString() {
        return "b" + id;
    }
}
