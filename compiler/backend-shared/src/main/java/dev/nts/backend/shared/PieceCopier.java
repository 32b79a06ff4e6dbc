package dev.nts.backend.shared;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Makes a function of one piece. It takes the frame and the label to start at, and gives the label to
 * go on from.
 */
final class PieceCopier {
    /** The label that means that the whole function has returned. */
    static final int FINISHED = -1;

    private final Pieces pieces;
    private final Frame frame;
    private final Set<Instr> farValues;
    private final IrFunction copy;
    private final Cursor start;
    private final Instr address;
    private final Map<Block, Block> blocks = new HashMap<>();
    private final Map<Instr, Instr> values = new HashMap<>();

    /** @param farValues those that some use reads from the frame */
    PieceCopier(Header header, Pieces pieces, Frame frame, Set<Instr> farValues) {
        this.pieces = pieces;
        this.frame = frame;
        this.farValues = farValues;
        copy = new IrFunction(header, Rep.I32);
        start = Cursor.inNewBlock(copy);
        address = start.parameter(frame.rep());
    }

    IrFunction copy(Pieces.Piece piece, Set<Block> handlers) {
        for (Block block : piece.blocks()) blocks.put(block, copy.newBlock());
        start.select(
                start.parameter(Rep.I32),
                piece.entries().stream().map(pieces::label).toList(),
                piece.entries().stream()
                        .map(entry -> arrival(entry, handlers.contains(entry)))
                        .toList());
        piece.blocks().forEach(this::copyBlock);
        return copy;
    }

    private Block copyOf(Block block) {
        return Objects.requireNonNull(blocks.get(block));
    }

    private Block arrival(Block entry, boolean isHandler) {
        Cursor at = Cursor.inNewBlock(copy);
        if (isHandler) {
            at.block().setHandler(copyOf(entry));
            at.add(new Op.Throw(true), Rep.NONE, frame.load(at, address, Frame.Role.EXCEPTION, Rep.VALUE));
        } else {
            List<Instr> arguments = new ArrayList<>();
            for (Instr parameter : entry.parameters()) {
                arguments.add(frame.load(at, address, new Frame.Value(parameter), parameter.rep()));
            }
            at.jump(new Edge(copyOf(entry), arguments));
        }
        return at.block();
    }

    private void copyBlock(Block block) {
        Cursor at = new Cursor(copy, copyOf(block), block.terminator().origin());
        Block handler = block.handler();
        if (handler != null) {
            if (!blocks.containsKey(handler)) blocks.put(handler, departureByThrow(handler));
            at.block().setHandler(copyOf(handler));
        }
        for (Instr parameter : block.parameters()) define(at, parameter, at.parameter(parameter.rep()));
        for (Instr instr : block.instrs()) copyInstr(at.from(instr.origin()), instr, block);
    }

    private void copyInstr(Cursor at, Instr instr, Block block) {
        if (instr.isLiteral()) return;
        Instr[] operands = uses(at, instr.operands(), block).toArray(Instr[]::new);
        switch (instr.op()) {
            case Op.LoadLocal(int index) ->
                define(at, instr, frame.load(at, address, new Frame.Local(index), instr.rep()));
            case Op.StoreLocal(int index) -> frame.store(at, address, new Frame.Local(index), operands[0]);
            case Op.Return _ -> {
                if (operands.length > 0) frame.store(at, address, Frame.Role.RESULT, operands[0]);
                leave(at, FINISHED);
            }
            case Op.Terminator terminator -> {
                for (Edge edge : block.edges()) at.block().edges().add(copyEdge(at, edge, block));
                at.add(terminator, Rep.NONE, operands);
            }
            default -> define(at, instr, at.add(instr.op(), instr.rep(), operands));
        }
    }

    private void define(Cursor at, Instr original, Instr value) {
        values.put(original, value);
        if (farValues.contains(original)) frame.store(at, address, new Frame.Value(original), value);
    }

    private List<Instr> uses(Cursor at, List<Instr> used, Block user) {
        List<Instr> copies = new ArrayList<>();
        for (Instr value : used) {
            if (value.isLiteral()) copies.add(at.add(value.op(), value.rep()));
            else if (pieces.isFar(value, user))
                copies.add(frame.load(at, address, new Frame.Value(value), value.rep()));
            else copies.add(Objects.requireNonNull(values.get(value)));
        }
        return copies;
    }

    private Edge copyEdge(Cursor at, Edge edge, Block source) {
        List<Instr> arguments = uses(at, edge.arguments(), source);
        if (pieces.areTogether(source, edge.target())) return new Edge(copyOf(edge.target()), arguments);
        Cursor departure = Cursor.inNewBlock(copy);
        for (int i = 0; i < arguments.size(); i++) {
            frame.store(
                    departure,
                    address,
                    new Frame.Value(edge.target().parameters().get(i)),
                    arguments.get(i));
        }
        leave(departure, pieces.label(edge.target()));
        return Edge.to(departure.block());
    }

    private Block departureByThrow(Block handler) {
        Cursor at = Cursor.inNewBlock(copy);
        frame.store(at, address, Frame.Role.EXCEPTION, at.add(new Op.Caught(), Rep.VALUE));
        leave(at, pieces.label(handler));
        return at.block();
    }

    private static void leave(Cursor at, int label) {
        at.add(new Op.Return(), Rep.NONE, at.integer(label));
    }
}
