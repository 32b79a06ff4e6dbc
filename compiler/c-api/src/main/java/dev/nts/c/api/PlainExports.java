package dev.nts.c.api;

import dev.nts.ir.Block;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the exports that only compute: they allocate nothing, change no reference, call nothing foreign and cannot
 * throw. C can call one without first preparing for any of that, which would cost several times what the call does.
 */
final class PlainExports {
    /** It does nothing outside a prepared call, and such an export leaves it nothing to do. */
    private static final String CHECKPOINT = "cApiCheckpoint";

    private static final Set<String> HARMLESS_WRITES = Set.of("apiStoreNumber", "apiStoreFlag");

    private final Program mir;
    private final Map<String, Boolean> known = new HashMap<>();

    /** @param mir after its memory provider */
    PlainExports(Program mir) {
        this.mir = mir;
    }

    /** Recursion has a test of the stack, and so is never plain. */
    boolean includes(String name) {
        if (known.putIfAbsent(name, false) instanceof Boolean isPlain) return isPlain;
        IrFunction function = Objects.requireNonNull(mir.functions().get(name), name);
        boolean isPlain = !function.header().has(Header.Trait.EXTERNAL) && isPlainUnlessThrown(function);
        known.put(name, isPlain);
        return isPlain;
    }

    private boolean isPlainUnlessThrown(IrFunction function) {
        Set<Block> seen = new HashSet<>();
        Deque<Block> pending = new ArrayDeque<>(List.of(function.entry()));
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            if (!seen.add(block)) continue;
            if (!block.instrs().stream().allMatch(this::isPlain)) return false;
            block.edges().forEach(edge -> pending.push(edge.target()));
        }
        return true;
    }

    private boolean isPlain(Instr instr) {
        return switch (instr.op()) {
            case Op.CallDirect(String callee) -> callee.split("#", -1)[0].equals(CHECKPOINT) || includes(callee);
            case Op.CallKernel(KernelFunction kernel) ->
                kernel.effect() == KernelFunction.Effect.READS
                        || (kernel.effect() == KernelFunction.Effect.PURE && instr.rep() != Rep.VALUE)
                        || HARMLESS_WRITES.contains(kernel.name());
            case Op.StoreField _, Op.StoreElement _, Op.StoreGlobal _ ->
                instr.operands().getLast().rep() != Rep.VALUE;
            case Op.New _, Op.Throw _, Op.StackExhausted _, Op.Retain _, Op.Release _, Op.WriteBarrier _ -> false;
            default -> true;
        };
    }
}
