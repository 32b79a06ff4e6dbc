package dev.nts.backend.shared;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A C compiler's time grows with the square of a function's size. So a huge function becomes several
 * small ones, and a loop that calls whichever of them has the next block.
 */
final class FunctionSplitter {
    /** In instructions. */
    private static final int LARGEST_WHOLE = 10_000;

    /** A function bigger than this is nearly always data, of which only the loops are worth optimising. */
    private static final int LARGEST_OPTIMISED = 30_000;

    /** @param unoptimised the names of the functions that are not worth the C compiler's effort */
    record Result(Program program, Set<String> unoptimised) {}

    private final IrFunction function;
    private final Pieces pieces;
    private final Frame frame = new Frame();

    private FunctionSplitter(IrFunction function) {
        this.function = function;
        pieces = new Pieces(function);
    }

    static Result run(Program program) {
        Program split = new Program(program.entry(), new LinkedHashMap<>(program.functions()), program.definitions());
        Result result = new Result(split, new HashSet<>());
        for (IrFunction function : program.functions().values()) {
            if (function.size() > LARGEST_WHOLE) new FunctionSplitter(function).addTo(result);
        }
        return result;
    }

    private void addTo(Result result) {
        Set<Instr> farValues = new HashSet<>();
        Set<Block> handlers = new HashSet<>();
        for (Pieces.Piece piece : pieces.all()) {
            for (Block block : piece.blocks()) survey(block, farValues, handlers);
        }
        boolean optimisesAll = function.size() <= LARGEST_OPTIMISED;
        for (int i = 0; i < pieces.all().size(); i++) {
            Pieces.Piece piece = pieces.all().get(i);
            Header header = function.header().renamed(pieceName(i));
            result.program()
                    .functions()
                    .put(header.name(), new PieceCopier(header, pieces, frame, farValues).copy(piece, handlers));
            if (!optimisesAll && !piece.inLoop()) result.unoptimised().add(header.name());
        }
        result.program().functions().put(function.name(), driver());
    }

    private void survey(Block block, Set<Instr> farValues, Set<Block> handlers) {
        Consumer<Instr> use = value -> {
            if (pieces.isFar(value, block)) farValues.add(value);
        };
        for (Instr instr : block.instrs()) instr.operands().forEach(use);
        for (Edge edge : block.edges()) edge.arguments().forEach(use);
        if (block.handler() != null) handlers.add(block.handler());
    }

    private String pieceName(int index) {
        return function.name() + "#piece " + index;
    }

    private IrFunction driver() {
        IrFunction driver = new IrFunction(function.header(), function.result());
        Cursor entry = Cursor.inNewBlock(driver);
        Cursor start = Cursor.inNewBlock(driver);
        Cursor dispatch = Cursor.inNewBlock(driver);
        Instr address = start.parameter(Rep.I64);
        for (Instr parameter : function.entry().parameters()) {
            frame.store(start, address, new Frame.Value(parameter), entry.parameter(parameter.rep()));
        }
        start.jump(Edge.to(dispatch.block(), start.integer(0)));

        Instr label = dispatch.parameter(Rep.I32);
        List<Integer> bounds = new ArrayList<>(List.of(PieceCopier.FINISHED));
        List<Block> targets = new ArrayList<>(List.of(finish(driver, address)));
        for (int i = 0; i < pieces.all().size(); i++) {
            Cursor call = Cursor.inNewBlock(driver);
            call.jump(Edge.to(dispatch.block(), call.add(new Op.CallDirect(pieceName(i)), Rep.I32, address, label)));
            bounds.add(pieces.label(pieces.all().get(i).entries().getFirst()));
            targets.add(call.block());
        }
        dispatch.select(label, bounds, targets);
        entry.jump(Edge.to(start.block(), frame.allocate(entry)));
        return driver;
    }

    private Block finish(IrFunction driver, Instr address) {
        Cursor at = Cursor.inNewBlock(driver);
        if (function.result() == Rep.NONE) at.add(new Op.Return(), Rep.NONE);
        else at.add(new Op.Return(), Rep.NONE, frame.load(at, address, Frame.Role.RESULT, function.result()));
        return at.block();
    }
}
