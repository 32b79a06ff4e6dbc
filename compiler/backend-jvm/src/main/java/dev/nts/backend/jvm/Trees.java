package dev.nts.backend.jvm;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/**
 * Finds the values that can stay on the operand stack, and so need no local: those with one use, in their own block,
 * that can be computed where they are used. Smaller methods are more often inlined.
 */
final class Trees {
    private static final int DEEPEST = 24;

    private final int[] uses;
    private final int[] homes;
    private final BitSet folded = new BitSet();
    private Block block;

    /** The index of the last instruction of the block that comes before the tree being built. */
    private int cursor;

    Trees(IrFunction function, List<Block> blocks) {
        uses = new int[function.valueCount()];
        homes = new int[function.valueCount()];
        Arrays.fill(homes, -1);
        block = function.entry();
        for (Block each : blocks) {
            each.edges().forEach(edge -> edge.arguments().forEach(argument -> uses[argument.id()]++));
            for (Instr instr : each.instrs()) {
                homes[instr.id()] = each.id();
                operandsOf(instr).forEach(operand -> uses[operand.id()]++);
            }
        }
        blocks.reversed().forEach(this::dropUnused);
        blocks.forEach(this::fold);
    }

    /** Whether it is spelt out where it is used, if it is used at all. */
    boolean isFolded(Instr value) {
        return value.isLiteral() || folded.get(value.id());
    }

    boolean isUsed(Instr value) {
        return uses[value.id()] > 0;
    }

    /** Whether nothing is lost if its value is not computed. */
    boolean hasNoEffect(Instr value) {
        return value.isLiteral()
                || !isFolded(value)
                || (isPure(value) && operandsOf(value).stream().allMatch(this::hasNoEffect));
    }

    /** The values in locals that the tree under this instruction reads. */
    void forEachLeaf(Instr root, Consumer<Instr> action) {
        for (Instr operand : operandsOf(root)) forEachLeafOf(operand, action);
    }

    void forEachLeafOf(Instr value, Consumer<Instr> action) {
        if (isFolded(value)) forEachLeaf(value, action);
        else action.accept(value);
    }

    /** A test for one exact struct compares the object's class, and needs neither number. */
    static List<Instr> operandsOf(Instr instr) {
        return isExactTest(instr) ? instr.operand(0).operands() : instr.operands();
    }

    static boolean isExactTest(Instr instr) {
        return instr.is(MachineOp.EQUAL)
                && instr.operand(0).op() instanceof Op.StructIdOf
                && instr.operand(1).op() instanceof Op.StructId;
    }

    private static boolean isPure(Instr instr) {
        return instr.op() instanceof Op.Machine
                || instr.op() instanceof Op.IsInstance
                || instr.op() instanceof Op.StructId
                || instr.op() instanceof Op.StructIdOf;
    }

    private void dropUnused(Block each) {
        for (Instr instr : each.instrs().reversed()) {
            if (isUsed(instr) || !isPure(instr)) continue;
            folded.set(instr.id());
            operandsOf(instr).forEach(operand -> uses[operand.id()]--);
        }
    }

    private void fold(Block each) {
        block = each;
        for (int i = each.instrs().size() - 1; i >= 0; i--) {
            Instr root = each.instrs().get(i);
            if (isFolded(root)) continue;
            cursor = i - 1;
            foldOperands(
                    root.op() instanceof Op.Jump ? each.edges().getFirst().arguments() : operandsOf(root), true, 0);
        }
    }

    /** @param inPlace whether the user has not moved, so that what comes just before it may have effects */
    private void foldOperands(List<Instr> operands, boolean inPlace, int depth) {
        for (Instr operand : operands.reversed()) {
            if (depth > DEEPEST || isFolded(operand) || uses[operand.id()] != 1 || homes[operand.id()] != block.id())
                continue;
            while (cursor >= 0 && isFolded(block.instrs().get(cursor))) cursor--;
            boolean isNext =
                    inPlace && cursor >= 0 && block.instrs().get(cursor).equals(operand);
            if (operand.op() instanceof Op.Caught || !(isNext || isPure(operand))) continue;
            folded.set(operand.id());
            foldOperands(operandsOf(operand), isNext, depth + 1);
        }
    }
}
