package dev.nts.backend.c;

import dev.nts.backend.shared.Division;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.Locale;
import java.util.StringJoiner;

/** Spells what an instruction does as a C expression. */
final class Expressions {
    private final Declarations declarations;

    Expressions(Declarations declarations) {
        this.declarations = declarations;
    }

    String value(Instr value) {
        if (value.op() instanceof Op.Const(Constant constant)) {
            String spelt = declarations.constant(constant, value.rep());
            return constant instanceof Constant.DataRef ? "NTS_OWN_OBJECT(" + spelt + ")" : spelt;
        }
        return value.op() instanceof Op.Poison ? "(" + CText.type(value.rep()) + ")0" : "v" + value.id();
    }

    String of(Instr instr) {
        return switch (instr.op()) {
            case Op.Parameter _, Op.Const _, Op.Poison _ -> value(instr);
            case Op.LoadLocal(int index) -> "l" + index;
            case Op.StoreLocal(int index) -> "l" + index + " = " + operand(instr, 0);
            case Op.LoadGlobal(String name) -> global(name);
            case Op.StoreGlobal(String name) -> global(name) + " = " + operand(instr, 0);
            case Op.New(String struct) ->
                "nts_new(" + declarations.numbers(struct) + ", sizeof(" + declarations.struct(struct) + "))";
            case Op.LoadField(String struct, String field) -> field(instr, struct, field);
            case Op.StoreField(String struct, String field) -> field(instr, struct, field) + " = " + operand(instr, 1);
            case Op.IsInstance(String struct) -> instanceTest(operand(instr, 0), struct);
            case Op.BufferLength _ -> call("nts_length", instr);
            case Op.LoadElement(BufferKind kind) -> call("nts_load_" + kind.typeName(), instr);
            case Op.StoreElement(BufferKind kind) -> call("nts_store_" + kind.typeName(), instr);
            case Op.CallDirect(String function) -> call(declarations.function(function), instr);
            case Op.CallKernel(KernelFunction function) -> call(declarations.kernel(function), instr);
            case Op.Caught _ -> "nts_caught()";
            case Op.Machine(MachineOp op) -> machine(instr, op);
            case Op.StackExhausted _ -> "nts_stack_exhausted()";
            case Op.StructIdOf _ -> call("nts_struct_id", instr);
            case Op.StructId(String struct) -> "nts_type_id(" + declarations.numbers(struct) + ")";
            case Op.WriteBarrier _ -> call(instr.operands().size() == 1 ? "nts_barrier" : "nts_slot_barrier", instr);
            case Op.Retain _ -> call("nts_retain", instr);
            case Op.Release(boolean seldom) -> call(seldom ? "nts_release_seldom" : "nts_release", instr);
            case Op.Hir _, Op.Terminator _, Op.NewCoroutine _, Op.Suspend _, Op.Undecided _ ->
                throw new IllegalArgumentException(
                        instr.op() + " at " + instr.origin().place() + " has no C");
        };
    }

    /** Operands share a type that C does not widen, and the units are compiled with -fwrapv. */
    private String machine(Instr instr, MachineOp op) {
        Rep from = instr.operand(0).rep();
        String first = operand(instr, 0);
        return switch (op) {
            case ADD -> binary(instr, " + ");
            case SUBTRACT -> binary(instr, " - ");
            case MULTIPLY -> binary(instr, " * ");
            case DIVIDE -> Division.needsKernel(instr) ? call("nts_divide", instr) : binary(instr, " / ");
            case REMAINDER -> from == Rep.F64 ? call("nts_remainder", instr) : binary(instr, " % ");
            case NEGATE -> "-" + first;
            case AND -> binary(instr, " & ");
            case OR -> binary(instr, " | ");
            case XOR -> binary(instr, " ^ ");
            case SHIFT_LEFT -> "(uint32_t)" + first + " << (" + operand(instr, 1) + " & 31)";
            case SHIFT_RIGHT -> first + " >> (" + operand(instr, 1) + " & 31)";
            case SHIFT_RIGHT_UNSIGNED -> "(uint32_t)" + first + " >> (" + operand(instr, 1) + " & 31)";
            case LIKELY -> "NTS_LIKELY(" + first + ")";
            case NOT -> (from == Rep.BOOL ? "!" : "~") + first;
            case EQUAL -> binary(instr, " == ");
            case LESS -> binary(instr, " < ");
            case LESS_OR_EQUAL -> binary(instr, " <= ");
            case LESS_UNSIGNED -> {
                String unsigned = "(u" + CText.type(from) + ")";
                yield unsigned + first + " < " + unsigned + operand(instr, 1);
            }
            case CONVERT -> "(" + CText.type(instr.rep()) + ")" + first;
            case WRAP_TO_I32 -> from == Rep.F64 ? call("nts_wrap_to_i32", instr) : "(int32_t)" + first;
            case ZERO_EXTEND -> "(uint32_t)" + first;
            case TRUNCATE -> call("nts_truncate", instr);
            case BOX -> call("nts_box_" + lowerCase(from), instr);
            case UNBOX -> call("nts_unbox_" + lowerCase(instr.rep()), instr);
            case IS_INTEGER, IS_INT32, IS_NUMBER, IS_BOOLEAN, IS_NULLISH -> call("nts_" + lowerCase(op), instr);
        };
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private String instanceTest(String value, String struct) {
        BufferKind buffer = BufferKind.named(struct).orElse(null);
        if (buffer != null) {
            String more = buffer == BufferKind.SLOTS ? "NTS_KIND_EPHEMERONS - NTS_KIND_SLOTS" : "0";
            return "nts_has_kind(" + value + ", NTS_KIND_" + buffer.name() + ", " + more + ")";
        }
        String test = declarations.sharesKind(struct) ? "nts_is_exactly(" : "nts_is_instance(";
        return test + value + ", " + declarations.numbers(struct) + ")";
    }

    /** Always through the struct that declares the field, so the C compiler can tell all fields apart. */
    private String field(Instr instr, String struct, String field) {
        return "((" + declarations.struct(struct) + " *)" + operand(instr, 0) + ")->" + declarations.member(field);
    }

    private String global(String name) {
        return "NTS_OWN(" + declarations.global(name) + ").value";
    }

    private String binary(Instr instr, String operator) {
        return operand(instr, 0) + operator + operand(instr, 1);
    }

    private String call(String function, Instr instr) {
        StringJoiner text = new StringJoiner(", ", function + "(", ")");
        for (Instr argument : instr.operands()) text.add(value(argument));
        return text.toString();
    }

    private String operand(Instr instr, int index) {
        return value(instr.operand(index));
    }
}
