package dev.nts.backend.jvm;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import java.util.ArrayList;
import java.util.List;

/** Says some of a function's instructions in ways that suit the JVM better, with the same meaning. */
final class Respelling {
    private final IrFunction function;

    private Respelling(IrFunction function) {
        this.function = function;
    }

    static void run(IrFunction function) {
        var pass = new Respelling(function);
        function.blocks().forEach(pass::respell);
    }

    private void respell(Block block) {
        List<Instr> original = List.copyOf(block.instrs());
        block.instrs().clear();
        for (Instr instr : original) {
            Cursor at = new Cursor(function, block, instr.origin());
            if (instr.op() instanceof Op.CallKernel(KernelFunction kernel)
                    && kernel.name().equals("storeSlotAndShape")) {
                storeApart(at, instr, kernel);
            } else if (instr.op() instanceof Op.LoadElement || instr.op() instanceof Op.StoreElement) {
                narrowIndex(instr);
            } else if (instr.is(MachineOp.LESS_UNSIGNED)) {
                narrowBoundsTest(at, instr);
            }
            block.instrs().add(instr);
        }
    }

    /** The store of the slot is a virtual call, which the JIT predicts better if each site makes its own. */
    private static void storeApart(Cursor at, Instr store, KernelFunction kernel) {
        var slotOnly = new KernelFunction(
                "storeValueSlot", kernel.parameters().subList(0, 3), kernel.result(), kernel.effect());
        at.add(new Op.CallKernel(slotOnly), Rep.NONE, store.operand(0), store.operand(1), store.operand(2));
        store.become(new Op.StoreField(Names.OBJECT, "shape"), List.of(store.operand(0), store.operand(3)));
    }

    private static void narrowIndex(Instr access) {
        Instr index = access.operand(1);
        if (!isWidened(index, MachineOp.CONVERT) && !isWidened(index, MachineOp.ZERO_EXTEND)) return;
        List<Instr> operands = new ArrayList<>(access.operands());
        operands.set(1, index.operand(0));
        access.become(access.op(), operands);
    }

    /** HotSpot merges a test with its own bounds check, and takes it out of a loop, only if it is of ints. */
    private static void narrowBoundsTest(Cursor at, Instr test) {
        Instr index = test.operand(0);
        Instr bound = test.operand(1);
        if (!isWidened(bound, MachineOp.ZERO_EXTEND) || !isLength(bound.operand(0))) return;
        if (isWidened(index, MachineOp.CONVERT) || isWidened(index, MachineOp.ZERO_EXTEND)) {
            Instr narrow = index.operand(0);
            Instr isPositive = at.machine(MachineOp.LESS_OR_EQUAL, Rep.BOOL, at.integer(0), narrow);
            test.become(
                    new Op.Machine(MachineOp.AND),
                    List.of(isPositive, at.machine(MachineOp.LESS, Rep.BOOL, narrow, bound.operand(0))));
        }
    }

    private static boolean isLength(Instr value) {
        return value.op() instanceof Op.BufferLength
                || value.op().equals(new Op.LoadField(Names.TYPED_ARRAY, "fastLength"));
    }

    private static boolean isWidened(Instr value, MachineOp conversion) {
        return value.is(conversion)
                && value.rep() == Rep.I64
                && value.operand(0).rep() == Rep.I32;
    }
}
