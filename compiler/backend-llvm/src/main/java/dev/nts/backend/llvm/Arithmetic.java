package dev.nts.backend.llvm;

import dev.nts.backend.shared.Division;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Rep;
import java.util.List;
import java.util.Locale;

/** Spells machine operations. None may give poison, because MIR converts values ahead of their tests. */
final class Arithmetic {
    private final Body body;
    private final KernelCalls kernel;

    Arithmetic(Body body, KernelCalls kernel) {
        this.body = body;
        this.kernel = kernel;
    }

    Operand of(Instr instr, MachineOp op, List<Operand> operands) {
        Rep from = instr.operand(0).rep();
        Rep to = instr.rep();
        Operand first = operands.getFirst();
        Operand second = operands.getLast();
        boolean floating = from == Rep.F64;
        return switch (op) {
            case ADD -> binary(floating ? "fadd" : "add", first, second.text());
            case SUBTRACT -> binary(floating ? "fsub" : "sub", first, second.text());
            case MULTIPLY -> binary(floating ? "fmul" : "mul", first, second.text());
            case DIVIDE ->
                Division.needsKernel(instr)
                        ? kernel.call("nts_divide", first, second)
                        : binary(floating ? "fdiv" : "sdiv", first, second.text());
            case REMAINDER ->
                floating ? kernel.call("nts_remainder", first, second) : binary("srem", first, second.text());
            case NEGATE ->
                floating ? body.compute("double", "fneg " + first) : binary("sub", LlvmText.zero(from), first.text());
            case AND -> binary("and", first, second.text());
            case OR -> binary("or", first, second.text());
            case XOR -> binary("xor", first, second.text());
            case SHIFT_LEFT -> shift("shl", first, second);
            case SHIFT_RIGHT -> shift("ashr", first, second);
            case SHIFT_RIGHT_UNSIGNED -> shift("lshr", first, second);
            // The hint goes on the branch.
            case LIKELY -> first;
            case NOT -> binary("xor", first, "-1");
            case EQUAL -> compare(floating ? "fcmp oeq" : "icmp eq", first, second);
            case LESS -> compare(floating ? "fcmp olt" : "icmp slt", first, second);
            case LESS_OR_EQUAL -> compare(floating ? "fcmp ole" : "icmp sle", first, second);
            case LESS_UNSIGNED -> compare("icmp ult", first, second);
            case CONVERT -> convert(first, from, to);
            case WRAP_TO_I32 -> floating ? kernel.call("nts_wrap_to_i32", first) : convert(first, from, Rep.I32);
            case ZERO_EXTEND -> body.cast("zext", first, "i64");
            case TRUNCATE -> kernel.call("nts_truncate", first);
            case BOX -> kernel.call("nts_box_" + lowerCase(from), first);
            case UNBOX -> kernel.call("nts_unbox_" + lowerCase(to), first);
            case IS_INTEGER, IS_INT32, IS_NUMBER, IS_BOOLEAN, IS_NULLISH -> kernel.call("nts_" + lowerCase(op), first);
        };
    }

    private Operand convert(Operand value, Rep from, Rep to) {
        String type = LlvmText.type(to);
        if (from == to) return value;
        if (to == Rep.BOOL) return compare(from == Rep.F64 ? "fcmp une" : "icmp ne", value, LlvmText.zero(from));
        if (from == Rep.BOOL) return body.cast(to == Rep.F64 ? "uitofp" : "zext", value, type);
        if (from == Rep.F64) return body.compute(type, "freeze " + body.cast("fptosi", value, type));
        if (to == Rep.F64) return body.cast("sitofp", value, type);
        return body.cast(to == Rep.I64 ? "sext" : "trunc", value, type);
    }

    private Operand shift(String opcode, Operand value, Operand count) {
        return binary(opcode, value, binary("and", count, "31").text());
    }

    private Operand binary(String opcode, Operand first, String second) {
        return body.compute(first.type(), opcode + " " + first + ", " + second);
    }

    private Operand compare(String opcode, Operand first, Operand second) {
        return body.compute("i1", opcode + " " + first + ", " + second.text());
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
