package dev.nts.analysis.body;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import dev.nts.ir.transform.CleanControlFlow;
import dev.nts.ir.transform.PromoteLocals;
import dev.nts.ir.transform.Splice;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Brings lowered HIR to SSA form, with the library's calls of operations made operations. */
public final class Normaliser {
    private static final Set<Operation> GIVING_BOOLEANS = EnumSet.of(
            Operation.TO_BOOLEAN,
            Operation.STRICT_EQUALS,
            Operation.LOOSE_EQUALS,
            Operation.IS_PRISTINE,
            Operation.INSTANCE_OF);

    static {
        GIVING_BOOLEANS.addAll(Operation.ORDERINGS);
        GIVING_BOOLEANS.addAll(Operation.TYPE_TESTS);
    }

    private Normaliser() {}

    public static void run(IrFunction function) {
        keepHandlerOffEntry(function);
        function.forEachInstr(Normaliser::recogniseOperation);
        PromoteLocals.run(function);
        do {
            function.blocks().forEach(Normaliser::simplifyCondition);
        } while (CleanControlFlow.run(function));
    }

    /** Parameters must be usable in every handler, which no value of a block is in its own. */
    private static void keepHandlerOffEntry(IrFunction function) {
        Block entry = function.entry();
        if (entry.handler() == null) return;
        int inputs = 0;
        while (entry.instrs().get(inputs).op() instanceof Op.Implicit) inputs++;
        Block rest = Splice.split(function, entry, inputs);
        entry.setHandler(null);
        Splice.jump(function, entry, Edge.to(rest), function.header().origin());
    }

    private static void recogniseOperation(Instr instr) {
        if (!(instr.op() instanceof Op.CallDirect(String callee))) return;
        Operation.implementedBy(callee)
                .ifPresent(operation -> instr.become(new Op.Generic(operation), instr.operands()));
    }

    /** Makes a branch test the comparison itself, so that its operands can be narrowed. */
    private static void simplifyCondition(Block block) {
        Instr branch = block.terminator();
        while (branch.op() instanceof Op.Branch) {
            Instr condition = branch.operand(0);
            if (condition.op() instanceof Op.Not) Collections.reverse(block.edges());
            else if (!condition.is(Operation.TO_BOOLEAN) || !isBoolean(condition.operand(0))) return;
            branch.become(branch.op(), List.of(condition.operand(0)));
        }
    }

    private static boolean isBoolean(Instr instr) {
        return switch (instr.op()) {
            case Op.Generic(Operation operation) -> GIVING_BOOLEANS.contains(operation);
            case Op.CallKernel(KernelFunction kernel) -> kernel.result().kind() == Type.Kind.BOOLEAN;
            case Op.Const(Constant value) -> value.equals(Constant.TRUE) || value.equals(Constant.FALSE);
            case Op.Not _, Op.IsInstance _ -> true;
            default -> false;
        };
    }
}
