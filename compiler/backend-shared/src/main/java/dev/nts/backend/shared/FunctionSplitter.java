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
 * A C compiler's time grows with the square of a function's size, and a JVM limits it. So a huge function becomes
 * several small ones, and a loop that calls whichever of them has the next block.
 */
public final class FunctionSplitter {
    /** In instructions. */
    private static final int LARGEST_WHOLE = 10_000;

    /** A function bigger than this is nearly always data, of which only the loops are worth optimising. */
    private static final int LARGEST_OPTIMISED = 30_000;

    /** @param unoptimised the names of the functions that are not worth the C compiler's effort */
    record Result(Program program, Set<String> unoptimised) {}

    /** The {@link #weightOf weights} of a usual piece, and of the largest loop that is kept in one. */
    public record Limits(int usual, int wholeLoop) {}

    private static final Limits NATIVE = new Limits(1500, 20_000);

    private final IrFunction function;
    private final Pieces pieces;
    private final Frame frame;

    private FunctionSplitter(IrFunction function, Limits limits, Frame frame) {
        this.function = function;
        this.frame = frame;
        pieces = new Pieces(function, limits);
    }

    static Result run(Program program) {
        Program split = new Program(program.entry(), new LinkedHashMap<>(program.functions()), program.definitions());
        Result result = new Result(split, new HashSet<>());
        for (IrFunction function : program.functions().values()) {
            if (function.size() > LARGEST_WHOLE) new FunctionSplitter(function, NATIVE, new StackFrame()).addTo(result);
        }
        return result;
    }

    /** The pieces, and last the function that takes the place of this one. */
    public static List<IrFunction> split(IrFunction function, Limits limits, Frame frame) {
        return new FunctionSplitter(function, limits, frame).parts();
    }

    /** In instructions and the arguments of edges. */
    public static int weightOf(List<Block> blocks) {
        return blocks.stream()
                .mapToInt(block -> block.instrs().size()
                        + block.edges().stream()
                                .mapToInt(edge -> edge.arguments().size())
                                .sum())
                .sum();
    }

    private void addTo(Result result) {
        boolean optimisesAll = function.size() <= LARGEST_OPTIMISED;
        parts().forEach(part -> result.program().functions().put(part.name(), part));
        for (int i = 0; i < pieces.all().size(); i++) {
            if (!optimisesAll && !pieces.all().get(i).inLoop())
                result.unoptimised().add(pieceName(i));
        }
    }

    private List<IrFunction> parts() {
        Set<Instr> farValues = new HashSet<>();
        Set<Block> handlers = new HashSet<>();
        for (Pieces.Piece piece : pieces.all()) {
            for (Block block : piece.blocks()) survey(block, farValues, handlers);
        }
        List<IrFunction> parts = new ArrayList<>();
        for (Pieces.Piece piece : pieces.all()) {
            Header header = function.header().renamed(pieceName(parts.size()));
            parts.add(new PieceCopier(header, pieces, frame, farValues).copy(piece, handlers));
        }
        parts.add(driver());
        return parts;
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
        Instr address = start.parameter(frame.rep());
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
