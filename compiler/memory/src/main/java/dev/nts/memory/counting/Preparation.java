package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;
import java.util.List;

/** Puts a function into the form that {@link CountInserter} expects. */
final class Preparation {
    static final KernelFunction REPLACE_SLOTS = new KernelFunction(
            "replaceSlots",
            List.of(Type.ANY, Type.of(Type.Kind.I32), Type.ANY),
            Type.ANY,
            KernelFunction.Effect.RESIZES);

    private Preparation() {}

    static void run(IrFunction function, Conventions conventions) {
        for (Block block : function.blocks()) {
            if (block.instrs().stream().noneMatch(conventions::mayThrow)) block.setHandler(null);
        }
        Cfg.tidy(function);
        Crowding.relieve(function);
        for (Block block : function.blocks()) {
            handOverResizedSlots(function, block);
            if (block.handler() instanceof Block handler) takeException(function, handler);
        }
    }

    /** An exception has a count, which even a handler that ignores it must release. */
    private static void takeException(IrFunction function, Block handler) {
        Instr first = handler.instrs().getFirst();
        if (first.op() instanceof Op.Caught) return;
        handler.instrs().addFirst(function.newInstr(new Op.Caught(), Rep.VALUE, List.of(), first.origin()));
    }

    /** A growing array would otherwise retain all its elements, only to release them with the old buffer. */
    private static void handOverResizedSlots(IrFunction function, Block block) {
        List<Instr> instrs = block.instrs();
        for (int i = instrs.size() - 2; i >= 0; i--) {
            Instr resize = instrs.get(i);
            Instr store = instrs.get(i + 1);
            if (!Conventions.isKernelCall(resize, "resizeSlots")
                    || !(store.op() instanceof Op.StoreField(String struct, String field))
                    || !store.operand(1).equals(resize)) continue;
            Instr replaced = function.newInstr(
                    new Op.LoadField(struct, field), Rep.VALUE, List.of(store.operand(0)), store.origin());
            instrs.add(i, replaced);
            resize.become(new Op.CallKernel(REPLACE_SLOTS), List.of(resize.operand(0), resize.operand(1), replaced));
        }
    }
}
