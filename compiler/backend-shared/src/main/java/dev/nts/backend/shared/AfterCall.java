package dev.nts.backend.shared;

import dev.nts.ir.Block;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;

/** What must follow an instruction, on account of the exception that it may leave pending. */
public enum AfterCall {
    NOTHING,
    TEST,
    /** It never returns without one. */
    UNWIND;

    public static AfterCall of(Instr instr, Instr next, Block block, Linkage linkage) {
        if (!mayThrow(instr, linkage)) return NOTHING;
        if (next.op() instanceof Op.Unreachable) return UNWIND;
        // The caller makes the same test.
        boolean onlyReturns = block.handler() == null && instr.origin().userFrame() == null;
        return onlyReturns && next.op() instanceof Op.Return ? NOTHING : TEST;
    }

    private static boolean mayThrow(Instr instr, Linkage linkage) {
        if (instr.op() instanceof Op.CallDirect(String name)) {
            return !linkage.function(name).header().has(Header.Trait.NEVER_THROWS);
        }
        return instr.op() instanceof Op.CallKernel(KernelFunction kernel)
                && kernel.effect() == KernelFunction.Effect.CALLS;
    }
}
