package dev.nts.optimiser.assume;

import dev.nts.ir.Definitions;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells when two values, perhaps in a function and a closure that it makes, are the same variable's one value. */
final class FixedVariables {
    /** By the load that reads the variable. */
    private final Map<Op, List<Instr>> stored = new HashMap<>();

    FixedVariables(Collection<IrFunction> functions, Definitions definitions) {
        functions.forEach(function -> function.forEachInstr(instr -> {
            Op load = switch (instr.op()) {
                case Op.StoreGlobal(String name)
                when definitions.global(name).initial() == null -> new Op.LoadGlobal(name);
                case Op.StoreField(String struct, String field) -> new Op.LoadField(struct, field);
                default -> null;
            };
            if (load != null)
                stored.computeIfAbsent(load, _ -> new ArrayList<>())
                        .add(instr.operands().getLast());
        }));
    }

    /** Whether the value is one that a constant or parameter holds wherever it is read. */
    boolean isSame(Instr first, Instr second) {
        return source(first).equals(source(second));
    }

    private Instr source(Instr value) {
        List<Instr> values = stored.getOrDefault(value.op(), List.of());
        return values.size() == 1 ? values.getFirst() : value;
    }
}
