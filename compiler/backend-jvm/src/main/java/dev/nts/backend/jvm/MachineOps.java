package dev.nts.backend.jvm;

import static java.lang.constant.ConstantDescs.CD_Boolean;
import static java.lang.constant.ConstantDescs.CD_Integer;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Rep;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;

/** Writes MIR's arithmetic and conversions. */
final class MachineOps {
    private final CodeBuilder code;
    private final Expressions expressions;

    MachineOps(CodeBuilder code, Expressions expressions) {
        this.code = code;
        this.expressions = expressions;
    }

    void compute(Instr instr, MachineOp op) {
        instr.operands().forEach(expressions::push);
        Rep from = instr.operand(0).rep();
        switch (op) {
            case ADD -> pick(from, code::iadd, code::ladd, code::dadd);
            case SUBTRACT -> pick(from, code::isub, code::lsub, code::dsub);
            case MULTIPLY -> pick(from, code::imul, code::lmul, code::dmul);
            case DIVIDE -> pick(from, code::idiv, code::ldiv, code::ddiv);
            case REMAINDER -> pick(from, code::irem, code::lrem, () -> call(Kernel.ARITHMETIC, "remainder", instr));
            case NEGATE -> pick(from, code::ineg, code::lneg, code::dneg);
            case AND -> pickInteger(from, code::iand, code::land);
            case OR -> pickInteger(from, code::ior, code::lor);
            case XOR -> pickInteger(from, code::ixor, code::lxor);
            case SHIFT_LEFT -> code.ishl();
            case SHIFT_RIGHT -> code.ishr();
            case SHIFT_RIGHT_UNSIGNED -> code.iushr();
            case NOT ->
                pickInteger(
                        from,
                        () -> code.loadConstant(from == Rep.BOOL ? 1 : -1).ixor(),
                        () -> code.loadConstant(-1L).lxor());
            case LIKELY -> {}
            case CONVERT, TRUNCATE -> code.conversion(Linkage.kind(from), Linkage.kind(instr.rep()));
            case WRAP_TO_I32 -> pick(from, () -> {}, code::l2i, () -> call(Kernel.ARITHMETIC, "wrap", instr));
            case ZERO_EXTEND -> code.i2l().loadConstant(0xffffffffL).land();
            case BOX -> box(instr, from);
            case UNBOX -> unbox(instr);
            case IS_INTEGER -> call(Kernel.ARITHMETIC, "isInteger", instr);
            case IS_INT32 -> code.instanceOf(CD_Integer);
            case IS_BOOLEAN -> code.instanceOf(CD_Boolean);
            case IS_NUMBER -> call(Kernel.VALUES, "isNumber", instr);
            case IS_NULLISH -> call(Kernel.VALUES, "isNullish", instr);
            case EQUAL, LESS, LESS_OR_EQUAL, LESS_UNSIGNED ->
                throw new IllegalArgumentException(op + " is a condition");
        }
    }

    private static void pick(Rep rep, Runnable ofInts, Runnable ofLongs, Runnable ofDoubles) {
        if (rep == Rep.F64) ofDoubles.run();
        else pickInteger(rep, ofInts, ofLongs);
    }

    private static void pickInteger(Rep rep, Runnable ofInts, Runnable ofLongs) {
        (rep == Rep.I64 ? ofLongs : ofInts).run();
    }

    private void box(Instr instr, Rep from) {
        if (from == Rep.I32) code.invokestatic(CD_Integer, "valueOf", MethodTypeDesc.of(CD_Integer, CD_int));
        else if (from == Rep.BOOL) code.invokestatic(CD_Boolean, "valueOf", MethodTypeDesc.of(CD_Boolean, CD_boolean));
        else call(Kernel.VALUES, "box", instr);
    }

    private void unbox(Instr instr) {
        String name = switch (instr.rep()) {
            case I32 -> "unboxInt";
            case I64 -> "unboxLong";
            case F64 -> "unboxDouble";
            default -> "unboxBoolean";
        };
        call(Kernel.VALUES, name, instr);
    }

    private void call(ClassDesc owner, String name, Instr instr) {
        List<ClassDesc> parameters = instr.operands().stream()
                .map(operand -> Linkage.type(operand.rep()))
                .toList();
        code.invokestatic(owner, name, MethodTypeDesc.of(Linkage.type(instr.rep()), parameters));
    }
}
