package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a block afresh from its walk, cutting it wherever a call needs another handler than the one before. */
final class BlockRewriter implements BlockWalk.Listener {
    private final IrFunction function;
    private final Crossings crossings;
    private final Cleanups cleanups;
    private final @Nullable Block handler;
    private final List<Edge> edges;
    private Block current;
    private boolean hasThrower;

    BlockRewriter(IrFunction function, Block block, Crossings crossings, Cleanups cleanups) {
        this.function = function;
        this.crossings = crossings;
        this.cleanups = cleanups;
        handler = block.handler();
        edges = List.copyOf(block.edges());
        current = block;
    }

    void begin() {
        current.instrs().clear();
        current.edges().clear();
        current.setHandler(null);
    }

    @Override
    public void keep(Instr instr) {
        current.instrs().add(instr);
    }

    @Override
    public void retain(Instr value, Origin origin) {
        at(origin).add(new Op.Retain(), Rep.NONE, value);
    }

    @Override
    public void release(Instr value, Origin origin) {
        at(origin).add(new Op.Release(false), Rep.NONE, value);
    }

    @Override
    public void overwrite(Instr store) {
        Instr[] place = store.operands().subList(0, store.operands().size() - 1).toArray(Instr[]::new);
        Instr previous = at(store.origin()).add(Overwrites.loadOf(store.op()), Rep.VALUE, place);
        keep(store);
        release(previous, store.origin());
    }

    @Override
    public void mayThrow(Instr instr, Holdings holdings) {
        throwTo(cleanups.handlerFor(unwinding(holdings), handler), instr.origin());
    }

    private Adjustment unwinding(Holdings holdings) {
        return handler == null ? releasingAll(holdings) : crossings.adjustment(holdings, Edge.to(handler));
    }

    private static Adjustment releasingAll(Holdings holdings) {
        return new Adjustment(List.of(), List.copyOf(holdings.owned()));
    }

    /** A handler sees only the values from before its block, so a cleanup needs a block that starts at the call. */
    private void throwTo(@Nullable Block target, Origin origin) {
        boolean canStay = hasThrower ? Objects.equals(target, current.handler()) : Objects.equals(target, handler);
        if (!canStay) {
            Block next = function.newBlock();
            at(origin).jump(Edge.to(next));
            current = next;
        }
        current.setHandler(target);
        hasThrower = true;
    }

    @Override
    public void end(Instr terminator, Holdings holdings) {
        Origin origin = terminator.origin();
        switch (terminator.op()) {
            case Op.Return _ -> {
                releasingAll(holdings).addTo(at(origin));
                Cleanups.releaseLocals(at(origin));
            }
            case Op.Throw _ -> mayThrow(terminator, holdings);
            case Op.Jump _ -> {
                crossings.adjustment(holdings, edges.getFirst()).addTo(at(origin));
                current.edges().addAll(edges);
            }
            default -> edges.forEach(edge -> current.edges().add(adjusted(edge, holdings, origin)));
        }
        keep(terminator);
    }

    private Edge adjusted(Edge edge, Holdings holdings, Origin origin) {
        Adjustment adjustment = crossings.adjustment(holdings, edge);
        if (adjustment.isEmpty()) return edge;
        Cursor between = Cursor.inNewBlock(function).from(origin);
        adjustment.addTo(between);
        between.jump(edge);
        return Edge.to(between.block());
    }

    private Cursor at(Origin origin) {
        return new Cursor(function, current, origin);
    }
}
