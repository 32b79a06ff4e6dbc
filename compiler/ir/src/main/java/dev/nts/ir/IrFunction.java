package dev.nts.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A function of either IR. The first block is the entry, and no edge leads to it. */
public final class IrFunction {
    private final Rep result;
    private final List<Block> blocks = new ArrayList<>();
    private final List<Rep> locals = new ArrayList<>();
    private Header header;
    private int valueCount;
    private int blockCount;

    public IrFunction(Header header, Rep result) {
        this.header = header;
        this.result = result;
    }

    public Header header() {
        return header;
    }

    public void setHeader(Header newHeader) {
        header = newHeader;
    }

    public String name() {
        return header.name();
    }

    public Rep result() {
        return result;
    }

    public List<Block> blocks() {
        return blocks;
    }

    public Block entry() {
        return blocks.getFirst();
    }

    /** The representation of each mutable local variable. */
    public List<Rep> locals() {
        return locals;
    }

    /** One more than the highest instruction id. */
    public int valueCount() {
        return valueCount;
    }

    /** One more than the highest block id. */
    public int blockCount() {
        return blockCount;
    }

    public Block newBlock() {
        Block block = new Block(blockCount++);
        blocks.add(block);
        return block;
    }

    public int newLocal(Rep rep) {
        locals.add(rep);
        return locals.size() - 1;
    }

    /** Makes an instruction that is in no block yet. */
    public Instr newInstr(Op op, Rep rep, List<Instr> operands, Origin origin) {
        return new Instr(valueCount++, op, rep, operands, origin);
    }

    public Instr newParameter(Block block, Rep rep, Origin origin) {
        Instr parameter = newInstr(new Op.Parameter(), rep, List.of(), origin);
        block.parameters().add(parameter);
        return parameter;
    }

    public int size() {
        return blocks.stream().mapToInt(block -> block.instrs().size()).sum();
    }

    public void forEachInstr(Consumer<Instr> action) {
        for (Block block : blocks) block.instrs().forEach(action);
    }

    /** Rewrites every operand and every argument of an edge. */
    public void replaceUses(UnaryOperator<Instr> replacement) {
        for (Block block : blocks) {
            for (Instr instr : block.instrs()) instr.replaceOperands(replacement);
            for (Edge edge : block.edges()) edge.arguments().replaceAll(replacement);
        }
    }
}
