package dev.nts.backend.jvm;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.MethodTypeDesc;
import java.util.EnumSet;
import java.util.Set;

/** Writes tests as jumps. The JVM has no instruction that gives a comparison's truth. */
final class Conditions {
    private static final Set<MachineOp> COMPARISONS =
            EnumSet.of(MachineOp.EQUAL, MachineOp.LESS, MachineOp.LESS_OR_EQUAL, MachineOp.LESS_UNSIGNED);

    private final MethodWriter method;
    private final CodeBuilder code;
    private final Expressions expressions;

    Conditions(MethodWriter method, Expressions expressions) {
        this.method = method;
        this.expressions = expressions;
        code = method.code;
    }

    static boolean isTest(Instr instr) {
        return instr.op() instanceof Op.Machine(MachineOp op) && COMPARISONS.contains(op);
    }

    void push(Instr test) {
        Label fails = code.newLabel();
        Label done = code.newLabel();
        compare(test, false, fails);
        code.iconst_1().goto_(done).labelBinding(fails).iconst_0().labelBinding(done);
    }

    /** Jumps if the condition has this outcome, and otherwise goes on. */
    void jump(Instr condition, boolean outcome, Label target) {
        boolean isSpelt = method.trees.isFolded(condition);
        if (isSpelt && isTest(condition)) {
            compare(condition, outcome, target);
        } else if (isSpelt && (condition.is(MachineOp.LIKELY) || condition.is(MachineOp.NOT))) {
            jump(condition.operand(0), outcome == condition.is(MachineOp.LIKELY), target);
        } else if (isSpelt
                && (condition.is(MachineOp.AND) || condition.is(MachineOp.OR))
                && method.trees.hasNoEffect(condition.operand(1))) {
            shortCircuit(condition, outcome, target);
        } else {
            expressions.push(condition);
            code.branch(outcome ? Opcode.IFNE : Opcode.IFEQ, target);
        }
    }

    private void shortCircuit(Instr condition, boolean outcome, Label target) {
        boolean decisive = condition.is(MachineOp.OR);
        Label after = code.newLabel();
        jump(condition.operand(0), decisive, decisive == outcome ? target : after);
        jump(condition.operand(1), outcome, target);
        code.labelBinding(after);
    }

    private void compare(Instr test, boolean outcome, Label target) {
        if (Trees.isExactTest(test)) {
            expressions.pushClass(test.operand(0).operand(0));
            code.ldc(method.linkage.type(((Op.StructId) test.operand(1).op()).struct()));
            code.branch(outcome ? Opcode.IF_ACMPEQ : Opcode.IF_ACMPNE, target);
        } else if (Linkage.kind(test.operand(0).rep()) == TypeKind.REFERENCE) {
            compareIdentity(test.operand(0), test.operand(1), outcome, target);
        } else {
            compareNumbers(test, outcome, target);
        }
    }

    private void compareIdentity(Instr left, Instr right, boolean outcome, Label target) {
        expressions.push(left);
        if (Constant.HOLE.equals(right.constant())) {
            code.branch(outcome ? Opcode.IFNULL : Opcode.IFNONNULL, target);
            return;
        }
        expressions.push(right);
        if (isNoNumber(left) || isNoNumber(right)) {
            code.branch(outcome ? Opcode.IF_ACMPEQ : Opcode.IF_ACMPNE, target);
        } else {
            code.invokestatic(Kernel.VALUES, "identical", MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object));
            code.branch(outcome ? Opcode.IFNE : Opcode.IFEQ, target);
        }
    }

    /** Two boxes of one int32 are identical to MIR, but not to the JVM. */
    private boolean isNoNumber(Instr value) {
        if (value.constant() instanceof Constant.Special
                || !expressions.typeOf(value).equals(CD_Object)) return true;
        return value.op() instanceof Op.LoadField(String struct, String field)
                && method.linkage
                        .program
                        .definitions()
                        .field(struct, field)
                        .type()
                        .nullable();
    }

    private void compareNumbers(Instr test, boolean outcome, Label target) {
        TypeKind kind = Linkage.kind(test.operand(0).rep());
        for (Instr operand : test.operands()) {
            expressions.push(operand);
            if (!test.is(MachineOp.LESS_UNSIGNED)) continue;
            if (kind == TypeKind.INT) code.loadConstant(Integer.MIN_VALUE).iadd();
            else code.loadConstant(Long.MIN_VALUE).ladd();
        }
        if (kind == TypeKind.LONG) code.lcmp();
        // NaN then counts as greater, which fails each of these tests.
        if (kind == TypeKind.DOUBLE) code.dcmpg();
        code.branch(opcode(test, outcome, kind == TypeKind.INT), target);
    }

    private static Opcode opcode(Instr test, boolean outcome, boolean ofTwoInts) {
        if (test.is(MachineOp.EQUAL)) {
            if (outcome) return ofTwoInts ? Opcode.IF_ICMPEQ : Opcode.IFEQ;
            return ofTwoInts ? Opcode.IF_ICMPNE : Opcode.IFNE;
        }
        if (test.is(MachineOp.LESS_OR_EQUAL)) {
            if (outcome) return ofTwoInts ? Opcode.IF_ICMPLE : Opcode.IFLE;
            return ofTwoInts ? Opcode.IF_ICMPGT : Opcode.IFGT;
        }
        if (outcome) return ofTwoInts ? Opcode.IF_ICMPLT : Opcode.IFLT;
        return ofTwoInts ? Opcode.IF_ICMPGE : Opcode.IFGE;
    }
}
