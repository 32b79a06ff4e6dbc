package dev.nts.memory;

import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells the instructions during which the collector may run. */
final class CollectionPoints {
    private final Set<String> collectingFunctions = new HashSet<>();

    CollectionPoints(Program program) {
        Map<String, List<String>> callers = new HashMap<>();
        Deque<String> pending = new ArrayDeque<>();
        for (IrFunction function : program.functions().values()) {
            if (function.header().has(Header.Trait.EXTERNAL) && collectingFunctions.add(function.name()))
                pending.push(function.name());
            function.forEachInstr(instr -> {
                if (instr.op() instanceof Op.CallDirect(String callee)) {
                    callers.computeIfAbsent(callee, _ -> new ArrayList<>()).add(function.name());
                } else if (includes(instr) && collectingFunctions.add(function.name())) {
                    pending.push(function.name());
                }
            });
        }
        while (!pending.isEmpty()) {
            for (String caller : callers.getOrDefault(pending.pop(), List.of())) {
                if (collectingFunctions.add(caller)) pending.push(caller);
            }
        }
    }

    /** Whether the instruction makes an object, which is then younger than any collection. */
    static boolean allocates(Instr instr) {
        return instr.op() instanceof Op.New || (hasEffect(instr, KernelFunction.Effect.ALLOCATES) && !isNoSlots(instr));
    }

    /** The kernel promises that a length of zero costs nothing: it gives a static buffer. */
    static boolean isNoSlots(Instr instr) {
        return instr.op() instanceof Op.CallKernel(KernelFunction kernel)
                && kernel.name().equals("newSlots")
                && Constant.of(0).equals(instr.operand(0).constant());
    }

    boolean includes(Instr instr) {
        if (instr.op() instanceof Op.CallDirect(String callee)) return collectingFunctions.contains(callee);
        return allocates(instr) || hasEffect(instr, KernelFunction.Effect.CALLS);
    }

    private static boolean hasEffect(Instr instr, KernelFunction.Effect effect) {
        return instr.op() instanceof Op.CallKernel(KernelFunction kernel) && kernel.effect() == effect;
    }
}
