package dev.nts.backend.shared;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Rep;

/** Which divisions go through the kernel's {@code nts_divide}, which keeps old clangs from mistaking a zero's sign. */
public final class Division {
    private Division() {}

    public static boolean needsKernel(Instr division) {
        Instr divisor = division.operand(1);
        return divisor.rep() == Rep.F64 && !(divisor.constant() instanceof Constant.Num(double x) && x != 0);
    }
}
