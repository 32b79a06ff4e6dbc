package dev.nts.optimiser.loop;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.transform.DemoteValues;
import dev.nts.ir.transform.PromoteLocals;
import dev.nts.optimiser.pass.Bias;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Splits a loop into a fast copy and a general one. Where a likely test fails, the fast copy hands the rest of
 * that iteration to the general copy, so nothing unlikely ever flows back into it: its values keep their types,
 * and its slow paths' calls are out of the way. Each iteration that the general copy finishes goes back through a
 * {@link Gate}. The control flow stays reducible, and a wrong guess costs little more than the test.
 */
public final class Versioning {
    private static final int LARGEST_LOOP = 2500;
    private static final int MOST_COPIED = 8000;

    /** A call stays in the way however many tests are removed around it. */
    private static final int TESTS_PER_CALL = 4;

    private final IrFunction function;
    private final Bias bias;
    private final Set<Instr> integerTests = new HashSet<>();

    private Versioning(Program program, IrFunction function) {
        this.function = function;
        bias = new Bias(program);
    }

    /**
     * The gates stay open until they are {@linkplain Gate#close closed}.
     *
     * @param always whether to copy even the loops that will gain nothing, so as to test this pass
     */
    public static List<Gate> run(Program program, IrFunction function, boolean always) {
        Versioning pass = new Versioning(program, function);
        List<Loop> loops = pass.choose(always);
        if (loops.isEmpty()) return List.of();
        Set<Block> copied = new LinkedHashSet<>();
        loops.forEach(loop -> copied.addAll(loop.blocks()));
        DemoteValues.run(function, copied);
        List<Block> slowHeaders = loops.stream().map(pass::copy).toList();
        List<Gate> gates = new ArrayList<>();
        for (int i = 0; i < loops.size(); i++) gates.add(Gate.build(function, loops.get(i), slowHeaders.get(i)));
        PromoteLocals.run(function);
        return gates;
    }

    private List<Loop> choose(boolean always) {
        Cfg cfg = new Cfg(function);
        List<Loop> all = Loop.findAll(cfg);
        if (all.isEmpty()) return all;
        BitSet cold = bias.coldBlocks(cfg);
        WholeNumbers whole = new WholeNumbers(function);
        List<Loop> chosen = new ArrayList<>();
        int room = MOST_COPIED;
        for (Loop loop : all) {
            List<Block> warm = loop.blocks().stream()
                    .filter(block -> !cold.get(block.id()))
                    .toList();
            int size = loop.blocks().stream()
                    .mapToInt(block -> block.instrs().size())
                    .sum();
            if (warm.isEmpty() || size > Math.min(room, LARGEST_LOOP)) continue;
            IntegerGuesses integers =
                    new IntegerGuesses(function, loop, warm, cfg.predecessors(loop.header()), bias, whole);
            if (!always && integers.count() + countExits(loop, warm) <= TESTS_PER_CALL * countCalls(warm)) continue;
            integerTests.addAll(integers.insert());
            chosen.add(loop);
            room -= size;
        }
        return chosen;
    }

    /** The unlikely edges that come back into the loop, with a call or with a value of another kind. */
    private long countExits(Loop loop, List<Block> warm) {
        return warm.stream()
                .filter(block -> bias.unlikelyEdge(block) >= 0)
                .map(block -> block.edges().get(bias.unlikelyEdge(block)).target())
                .filter(loop.blocks()::contains)
                .count();
    }

    private static long countCalls(List<Block> blocks) {
        return blocks.stream()
                .flatMap(block -> block.instrs().stream())
                .filter(Writes::isCall)
                .count();
    }

    /** Makes the general copy, sends the unlikely edges there, and gives its header. */
    private Block copy(Loop loop) {
        Map<Block, Block> copies = new HashMap<>();
        loop.blocks().forEach(block -> copies.put(block, copyOf(block)));
        UnaryOperator<Edge> toCopy = edge -> edge.target().equals(loop.header())
                ? edge
                : new Edge(copies.getOrDefault(edge.target(), edge.target()), edge.arguments());
        for (Block copy : copies.values()) {
            copy.edges().replaceAll(toCopy);
            if (copy.handler() instanceof Block handler) copy.setHandler(copies.getOrDefault(handler, handler));
        }
        for (Block block : loop.blocks()) {
            int unlikely = bias.unlikelyEdge(block);
            if (unlikely >= 0)
                block.edges().set(unlikely, toCopy.apply(block.edges().get(unlikely)));
        }
        return Objects.requireNonNull(copies.get(loop.header()));
    }

    /** The general copy is as the loop was, so there each guess at an integer fails at once. */
    private Block copyOf(Block block) {
        Block copy = function.newBlock();
        copy.setHandler(block.handler());
        Map<Instr, Instr> values = new HashMap<>();
        UnaryOperator<List<Instr>> copied = operands ->
                operands.stream().map(each -> values.getOrDefault(each, each)).toList();
        for (Instr parameter : block.parameters())
            values.put(parameter, function.newParameter(copy, parameter.rep(), parameter.origin()));
        for (Instr instr : block.instrs()) {
            Instr twin = function.newInstr(instr.op(), instr.rep(), copied.apply(instr.operands()), instr.origin());
            if (integerTests.contains(instr)) twin.become(new Op.Const(Constant.FALSE), List.of());
            values.put(instr, twin);
            copy.instrs().add(twin);
        }
        block.edges().forEach(edge -> copy.edges().add(new Edge(edge.target(), copied.apply(edge.arguments()))));
        return copy;
    }
}
