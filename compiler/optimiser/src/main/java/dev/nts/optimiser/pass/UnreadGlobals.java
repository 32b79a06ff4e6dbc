package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * Removes the stores of constants into globals that nothing loads. Evaluating a module stores each function that it
 * declares, so every unused one would otherwise cost a store, a global, its object and its name.
 *
 * <p>Other values stay, since the global keeps them alive and a {@code WeakRef} could tell.
 */
public final class UnreadGlobals {
    private UnreadGlobals() {}

    /** @param readElsewhere the globals that code outside the program may load */
    public static void run(Program program, Collection<String> readElsewhere) {
        Set<String> read = new HashSet<>(readElsewhere);
        for (IrFunction function : program.functions().values()) {
            function.forEachInstr(instr -> {
                if (instr.op() instanceof Op.LoadGlobal(String name)) read.add(name);
            });
        }
        for (IrFunction function : program.functions().values()) {
            boolean changed = false;
            for (Block block : function.blocks()) changed |= block.instrs().removeIf(instr -> isUnread(instr, read));
            if (changed) DeadCode.run(program, function);
        }
    }

    private static boolean isUnread(Instr instr, Set<String> read) {
        return instr.op() instanceof Op.StoreGlobal(String name)
                && !read.contains(name)
                && instr.operand(0).constant() != null;
    }
}
