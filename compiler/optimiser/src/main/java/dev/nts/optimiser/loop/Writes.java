package dev.nts.optimiser.loop;

import dev.nts.ir.Block;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Definitions;
import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Struct;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What some blocks may change, as far as loads of fields, globals and lengths can tell. */
final class Writes {
    private final Definitions definitions;
    private final Set<Op> changedLoads = new HashSet<>();
    private boolean changesAnything;
    private boolean changesObjects;

    Writes(Definitions definitions, List<Block> blocks) {
        this.definitions = definitions;
        blocks.forEach(block -> block.instrs().forEach(this::note));
    }

    static boolean isCall(Instr instr) {
        return instr.op() instanceof Op.CallDirect
                || (instr.op() instanceof Op.CallKernel(KernelFunction kernel)
                        && kernel.effect() == KernelFunction.Effect.CALLS);
    }

    boolean mayChange(Op load) {
        if (changesAnything || changedLoads.contains(load)) return true;
        return changesObjects
                && load instanceof Op.LoadField(String struct, var _)
                && (struct.equals(Names.OBJECT) || definitions.struct(struct).role() == Struct.Role.LAYOUT);
    }

    private void note(Instr instr) {
        changesAnything |= isCall(instr);
        switch (instr.op()) {
            case Op.StoreField(String struct, String field) -> changedLoads.add(new Op.LoadField(struct, field));
            case Op.StoreGlobal(String name) -> changedLoads.add(new Op.LoadGlobal(name));
            case Op.CallKernel(KernelFunction kernel) -> {
                changesObjects |= kernel.effect() == KernelFunction.Effect.STORES;
                if (kernel.effect() == KernelFunction.Effect.RESIZES) {
                    for (BufferKind kind : BufferKind.values()) changedLoads.add(new Op.BufferLength(kind));
                }
            }
            default -> {}
        }
    }
}
