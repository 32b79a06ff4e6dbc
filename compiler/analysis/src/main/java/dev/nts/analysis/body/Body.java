package dev.nts.analysis.body;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** A function ready for analysis, with its instructions numbered in order and its uses indexed. */
public final class Body {
    private final IrFunction function;
    private final List<Instr> instrs = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();
    private final int[] positions;
    private final int[] firstUse;
    private final int[] uses;
    private final BitSet loopHeaders = new BitSet();
    private final BitSet inLoops;
    private final boolean hasLoopWithoutCalls;
    private final BitSet throwing = new BitSet();
    private final Map<Op.Input, List<Instr>> inputs = new EnumMap<>(Op.Input.class);

    Body(IrFunction function) {
        this.function = function;
        positions = new int[function.valueCount()];
        Cfg cfg = new Cfg(function);
        for (Block block : cfg.order()) {
            loopHeaders.set(block.id(), cfg.isLoopHeader(block));
            block.parameters().forEach(parameter -> number(parameter, block));
            block.instrs().forEach(instr -> number(instr, block));
        }
        inLoops = cfg.blocksInLoops();
        hasLoopWithoutCalls =
                cfg.order().stream().anyMatch(header -> cfg.isLoopHeader(header) && !hasCalls(cfg.loopOf(header)));
        for (Block block : cfg.order().reversed()) throwing.set(block.id(), endsInThrow(block));
        firstUse = new int[instrs.size() + 1];
        forEachUse((used, _) -> firstUse[used]++);
        Arrays.parallelPrefix(firstUse, Integer::sum);
        uses = new int[firstUse[instrs.size()]];
        forEachUse((used, user) -> uses[--firstUse[used]] = user);
    }

    public IrFunction function() {
        return function;
    }

    public Header header() {
        return function.header();
    }

    /** The number of instructions and block parameters. */
    public int size() {
        return instrs.size();
    }

    public Instr at(int position) {
        return instrs.get(position);
    }

    public int position(Instr instr) {
        return positions[instr.id()];
    }

    public Block blockOf(Instr instr) {
        return blocks.get(position(instr));
    }

    public boolean isLoopHeader(Block block) {
        return loopHeaders.get(block.id());
    }

    public boolean isInLoop(Instr instr) {
        return inLoops.get(blockOf(instr).id());
    }

    public boolean hasLoop() {
        return !inLoops.isEmpty();
    }

    /** Such a loop spends its time in its own code. */
    public boolean hasLoopWithoutCalls() {
        return hasLoopWithoutCalls;
    }

    private boolean hasCalls(BitSet loop) {
        return function.blocks().stream()
                .filter(block -> loop.get(block.id()))
                .flatMap(block -> block.instrs().stream())
                .anyMatch(instr -> instr.op() instanceof Op.Call
                        || instr.op() instanceof Op.Construct
                        || instr.op() instanceof Op.CallDirect);
    }

    /** Whether every path from the instruction ends in a throw, so that it seldom runs. */
    public boolean leadsToThrow(Instr instr) {
        return throwing.get(blockOf(instr).id());
    }

    private boolean endsInThrow(Block block) {
        return !(block.terminator().op() instanceof Op.Return)
                && block.edges().stream()
                        .allMatch(edge -> throwing.get(edge.target().id()));
    }

    /** The instructions that use the value; for an argument of an edge, the terminator. */
    public List<Instr> users(Instr instr) {
        List<Instr> users = new ArrayList<>();
        forEachUser(instr, position -> users.add(at(position)));
        return users;
    }

    public void forEachUser(Instr instr, IntConsumer positionConsumer) {
        int position = position(instr);
        for (int i = firstUse[position]; i < firstUse[position + 1]; i++) positionConsumer.accept(uses[i]);
    }

    /** Whether all that happens to the literal is that it becomes a part of another. */
    public boolean isRow(Instr literal) {
        List<Instr> users = users(literal);
        return users.size() == 1
                && (users.getFirst().op() instanceof Op.ArrayLiteral
                        || users.getFirst().op() instanceof Op.NewObject);
    }

    /** The instructions that read this input. */
    public List<Instr> readers(Op.Input input) {
        return inputs.getOrDefault(input, List.of());
    }

    private void number(Instr instr, Block block) {
        positions[instr.id()] = instrs.size();
        instrs.add(instr);
        blocks.add(block);
        if (instr.op() instanceof Op.Implicit(Op.Input input)) {
            inputs.computeIfAbsent(input, _ -> new ArrayList<>()).add(instr);
        }
    }

    private interface Use {
        void accept(int used, int user);
    }

    private void forEachUse(Use action) {
        for (int user = 0; user < instrs.size(); user++) {
            Instr instr = instrs.get(user);
            for (Instr operand : instr.operands()) action.accept(position(operand), user);
            if (!(instr.op() instanceof Op.Terminator)) continue;
            for (Edge edge : blocks.get(user).edges()) {
                for (Instr argument : edge.arguments()) action.accept(position(argument), user);
            }
        }
    }
}
