package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Replacements;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Keeps one instruction for each constant, at the function's start. Equal constants are then the same value to
 * every other pass, and a block that only chooses a constant is empty. Back ends spell a constant at each use.
 */
public final class ConstantPool {
    private record Key(Op op, Rep rep) {}

    private ConstantPool() {}

    public static boolean run(IrFunction function) {
        Block entry = function.entry();
        // A block does not dominate its own handler.
        if (entry.handler() != null) return false;
        Map<Key, Instr> pool = new LinkedHashMap<>();
        Replacements replacements = new Replacements();
        for (Block block : function.blocks()) {
            block.instrs().removeIf(instr -> {
                if (!(instr.op() instanceof Op.Const)) return false;
                Instr first = pool.putIfAbsent(new Key(instr.op(), instr.rep()), instr);
                if (first != null) replacements.put(instr, first);
                return true;
            });
        }
        entry.instrs().addAll(0, pool.values());
        replacements.applyTo(function);
        return !replacements.isEmpty();
    }
}
