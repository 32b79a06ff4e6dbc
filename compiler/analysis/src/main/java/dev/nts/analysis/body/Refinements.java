package dev.nts.analysis.body;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.CleanControlFlow;
import dev.nts.ir.transform.Splice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives a value a new name on each side of a branch that tests it, so that an analysis with one fact for
 * each name can know more about it there.
 */
public final class Refinements {
    private final IrFunction function;
    private final Instr[] versions;

    private Refinements(IrFunction function) {
        this.function = function;
        List.copyOf(function.blocks()).forEach(this::refineBranch);
        versions = new Instr[function.valueCount()];
    }

    static void insert(IrFunction function) {
        Refinements pass = new Refinements(function);
        pass.rename(function.entry(), new Cfg(function));
        pass.removeUnused();
        Cfg.tidy(function);
    }

    /** The value that this is another name for. */
    public static Instr original(Instr value) {
        Instr original = value;
        while (original.op() instanceof Op.Refine) original = original.operand(0);
        return original;
    }

    public static boolean isSame(Instr first, Instr second) {
        return original(first).equals(original(second));
    }

    private void refineBranch(Block block) {
        if (!(block.terminator().op() instanceof Op.Branch)) return;
        Instr condition = block.terminator().operand(0);
        List<List<Instr>> tested = subjects(condition);
        tested.removeIf(operands -> operands.getFirst().constant() != null);
        for (int side = 0; side < 2 && !tested.isEmpty(); side++) {
            Block narrowing = function.newBlock();
            narrowing.setHandler(block.handler());
            for (List<Instr> operands : tested) {
                narrowing
                        .instrs()
                        .add(function.newInstr(new Op.Refine(side == 0), Rep.VALUE, operands, condition.origin()));
            }
            Splice.jump(function, narrowing, block.edges().get(side), condition.origin());
            block.edges().set(side, Edge.to(narrowing));
        }
    }

    /** The operands of each refinement that the condition allows. */
    private static List<List<Instr>> subjects(Instr condition) {
        List<List<Instr>> subjects = new ArrayList<>();
        if (isTypeTest(condition)) {
            subjects.add(List.of(condition.operand(0), condition));
        } else if (condition.is(Operation.INSTANCE_OF)) {
            subjects.add(List.of(condition.operand(0), condition, condition.operand(1)));
        } else if (isComparison(condition)) {
            boolean withItself = condition.operand(0).equals(condition.operand(1));
            for (int side = 0; side < (withItself ? 1 : 2); side++) {
                Instr operand = condition.operand(side);
                Instr other = condition.operand(1 - side);
                subjects.add(List.of(operand, condition, other));
                if (condition.is(Operation.STRICT_EQUALS) && isDiscriminant(operand, other)) {
                    subjects.add(List.of(operand.operand(0), condition, other));
                }
            }
        }
        return subjects;
    }

    private static boolean isDiscriminant(Instr read, Instr other) {
        return read.is(Operation.GET)
                && read.operand(1).constant() != null
                && !read.operand(0).equals(other);
    }

    private static boolean isTypeTest(Instr condition) {
        return switch (condition.op()) {
            case Op.IsInstance _ -> true;
            case Op.CallKernel(KernelFunction kernel) -> kernel.name().equals("isInt32");
            case Op.Generic(Operation operation) ->
                operation == Operation.TO_BOOLEAN || Operation.TYPE_TESTS.contains(operation);
            default -> false;
        };
    }

    private static boolean isComparison(Instr condition) {
        return condition.op() instanceof Op.Generic(Operation operation)
                && (Operation.ORDERINGS.contains(operation) || operation == Operation.STRICT_EQUALS);
    }

    private void rename(Block block, Cfg cfg) {
        Map<Instr, Instr> shadowed = new HashMap<>();
        for (Instr instr : block.instrs()) instr.replaceOperands(this::current);
        for (Instr instr : block.instrs()) {
            if (!(instr.op() instanceof Op.Refine)) break;
            Instr original = original(instr);
            shadowed.putIfAbsent(original, current(original));
            versions[original.id()] = instr;
        }
        for (Edge edge : block.edges()) edge.arguments().replaceAll(this::current);
        for (Block child : cfg.children(block)) rename(child, cfg);
        shadowed.forEach((original, version) -> versions[original.id()] = version);
    }

    private Instr current(Instr original) {
        Instr version = versions[original.id()];
        return version == null ? original : version;
    }

    private void removeUnused() {
        BitSet used = new BitSet();
        for (Block block : Cfg.reversePostorder(function).reversed()) {
            block.edges().forEach(edge -> edge.arguments().forEach(argument -> used.set(argument.id())));
            block.instrs().removeIf(instr -> instr.op() instanceof Op.Refine && !used.get(instr.id()));
            block.instrs().forEach(instr -> instr.operands().forEach(operand -> used.set(operand.id())));
        }
        CleanControlFlow.run(function);
    }
}
