package dev.nts.optimiser.pass;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import java.util.List;

/**
 * Divides in integers where the quotient of an integer and a constant is at once rounded, as in
 * {@code Math.floor(n / 10)} and {@code (n / 10) | 0}. That is exact: below 2^53, a quotient that is not whole is
 * further from the next integer than rounding can move it.
 */
public final class IntegerDivision {
    private IntegerDivision() {}

    public static boolean run(IrFunction function) {
        boolean changed = false;
        for (Block block : function.blocks()) {
            boolean hasAny = false;
            for (Instr instr : block.instrs()) hasAny |= roundsQuotient(instr);
            if (hasAny) rewrite(function, block);
            changed |= hasAny;
        }
        return changed;
    }

    private static boolean roundsQuotient(Instr instr) {
        boolean rounds = instr.is(MachineOp.WRAP_TO_I32)
                || (instr.op() instanceof Op.CallKernel(KernelFunction kernel)
                        && kernel.name().equals("floor"));
        if (!rounds || !instr.operand(0).is(MachineOp.DIVIDE)) return false;
        Instr dividend = instr.operand(0).operand(0);
        return dividend.rep() == Rep.F64
                && dividend.is(MachineOp.CONVERT)
                && instr.operand(0).operand(1).constant() instanceof Constant.Num(double divisor)
                && Flow.number(divisor).isIntegerIn(1, Integer.MAX_VALUE);
    }

    private static void rewrite(IrFunction function, Block block) {
        List<Instr> before = List.copyOf(block.instrs());
        block.instrs().clear();
        for (Instr instr : before) {
            if (roundsQuotient(instr)) divide(new Cursor(function, block, instr.origin()), instr);
            block.instrs().add(instr);
        }
    }

    private static void divide(Cursor at, Instr rounding) {
        Instr division = rounding.operand(0);
        Instr integer = division.operand(0).operand(0);
        Instr dividend = integer.rep() == Rep.I64 ? integer : at.machine(MachineOp.CONVERT, Rep.I64, integer);
        Instr divisor = at.add(division.operand(1).op(), Rep.I64);
        Instr quotient = at.machine(MachineOp.DIVIDE, Rep.I64, dividend, divisor);
        if (rounding.is(MachineOp.WRAP_TO_I32)) {
            rounding.become(rounding.op(), List.of(quotient));
            return;
        }
        Instr rest = at.machine(MachineOp.REMAINDER, Rep.I64, dividend, divisor);
        Instr wasRoundedUp = at.machine(MachineOp.LESS, Rep.BOOL, rest, at.number(0, Rep.I64));
        Instr floor =
                at.machine(MachineOp.SUBTRACT, Rep.I64, quotient, at.machine(MachineOp.CONVERT, Rep.I64, wasRoundedUp));
        rounding.become(new Op.Machine(MachineOp.CONVERT), List.of(floor));
    }
}
