package dev.nts.ir.transform;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Values that stand for other values, gathered during a pass and applied to the function in one sweep. */
public final class Replacements {
    private final Map<Instr, Instr> replacements = new HashMap<>();

    public void put(Instr old, Instr replacement) {
        replacements.put(old, replacement);
    }

    public boolean isEmpty() {
        return replacements.isEmpty();
    }

    public boolean contains(Instr instr) {
        return replacements.containsKey(instr);
    }

    public Instr resolve(Instr instr) {
        Instr end = instr;
        for (Instr next = replacements.get(end); next != null; next = replacements.get(end)) end = next;
        for (Instr step = instr; !step.equals(end); ) step = Objects.requireNonNull(replacements.put(step, end));
        return end;
    }

    /** Rewrites every use, and removes the instructions that were replaced. */
    public void applyTo(IrFunction function) {
        if (replacements.isEmpty()) return;
        function.replaceUses(this::resolve);
        for (Block block : function.blocks()) block.instrs().removeIf(replacements::containsKey);
    }
}
