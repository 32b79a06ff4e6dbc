package dev.nts.ir;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The part of the {@link Verifier} that looks at each instruction's stage, operands and result. */
final class OperandCheck {
    private static final Set<Rep> INTEGERS = EnumSet.of(Rep.I32, Rep.I64);
    private static final Set<Rep> NUMBERS = EnumSet.of(Rep.I32, Rep.I64, Rep.F64);
    private static final Set<Rep> BITS = EnumSet.of(Rep.I32, Rep.I64, Rep.BOOL);
    private static final Set<Rep> RAW = EnumSet.of(Rep.I32, Rep.I64, Rep.F64, Rep.BOOL);
    private static final Set<Rep> ANY = EnumSet.complementOf(EnumSet.of(Rep.NONE));
    private static final Set<Rep> VALUE = EnumSet.of(Rep.VALUE);
    private static final Set<Rep> I32 = EnumSet.of(Rep.I32);
    private static final Set<Rep> BOOL = EnumSet.of(Rep.BOOL);

    private final IrFunction function;
    private final boolean isHir;

    OperandCheck(IrFunction function, boolean isHir) {
        this.function = function;
        this.isHir = isHir;
    }

    /** Whether MIR can hold the constant in this representation. */
    static boolean holds(Rep rep, Constant constant) {
        return switch (constant) {
            case Constant.Special special ->
                rep == Rep.VALUE
                        || (rep == Rep.CODE && special == Constant.Special.NULL)
                        || (rep == Rep.BOOL && (special == Constant.Special.TRUE || special == Constant.Special.FALSE));
            case Constant.Num(double value) ->
                rep == Rep.VALUE
                        || rep == Rep.F64
                        || (rep == Rep.I32 && value == (int) value)
                        || (rep == Rep.I64 && value == (double) (long) value);
            case Constant.Word _ -> rep == Rep.I64;
            case Constant.DataRef _ -> rep == Rep.VALUE;
            case Constant.CodeRef _ -> rep == Rep.CODE;
            case Constant.Text _, Constant.BigInt _, Constant.Symbol _, Constant.BuiltinRef _, Constant.FunctionRef _ ->
                false;
        };
    }

    void run() {
        for (Block block : function.blocks()) {
            block.parameters().forEach(this::check);
            block.instrs().forEach(this::check);
        }
    }

    private void check(Instr instr) {
        if (isHir ? instr.op() instanceof Op.Mir : instr.op() instanceof Op.Hir) {
            throw fault(instr, "is not legal in " + (isHir ? "HIR" : "MIR"));
        }
        if (isHir && instr.op().givesValue()) gives(instr, VALUE);
        for (Instr operand : instr.operands()) {
            if (!operand.op().givesValue()) throw fault(instr, "uses " + operand + ", which gives no value");
        }
        checkOp(instr);
    }

    private void checkOp(Instr instr) {
        int count = instr.operands().size();
        switch (instr.op()) {
            case Op.Parameter _, Op.LoadGlobal _ -> has(instr, ANY, List.of());
            case Op.Const(Constant value) -> checkConstant(instr, value);
            case Op.LoadLocal(int index) -> has(instr, local(instr, index), List.of());
            case Op.StoreLocal(int index) -> takes(instr, List.of(local(instr, index)));
            case Op.StoreGlobal _ -> takes(instr, List.of(ANY));
            case Op.New _, Op.Caught _, Op.NewCoroutine _, Op.Implicit _ -> has(instr, VALUE, List.of());
            case Op.LoadField _ -> has(instr, ANY, List.of(VALUE));
            case Op.StoreField _ -> takes(instr, List.of(VALUE, ANY));
            case Op.IsInstance _ -> has(instr, BOOL, List.of(VALUE));
            case Op.BufferLength _, Op.StructIdOf _ -> has(instr, I32, List.of(VALUE));
            case Op.LoadElement(BufferKind kind) -> has(instr, only(kind.element()), List.of(VALUE, INTEGERS));
            case Op.StoreElement(BufferKind kind) -> takes(instr, List.of(VALUE, INTEGERS, only(kind.element())));
            case Op.CallKernel(KernelFunction kernel) -> checkKernelCall(instr, kernel);
            case Op.CallDirect _, Op.Generic _, Op.ArrayLiteral _ -> takes(instr, Collections.nCopies(count, ANY));
            case Op.Call _, Op.Construct _ -> takes(instr, Collections.nCopies(Math.max(count, 2), VALUE));
            case Op.NewObject(List<Constant> keys) -> takes(instr, Collections.nCopies(keys.size() + 1, VALUE));
            case Op.Suspend _ -> takes(instr, List.of(VALUE, ANY));
            case Op.Refine _ -> takes(instr, List.of(VALUE, VALUE));
            case Op.Not _, Op.NewClosure _, Op.Assume _, Op.Throw _ -> takes(instr, List.of(VALUE));
            case Op.WriteBarrier _ -> takes(instr, count == 1 ? List.of(VALUE) : List.of(VALUE, INTEGERS));
            case Op.Retain _, Op.Release _ -> takes(instr, List.of(VALUE));
            case Op.Machine(MachineOp op) -> checkMachine(instr, op);
            case Op.StackExhausted _, Op.Undecided _ -> has(instr, BOOL, List.of());
            case Op.StructId _ -> has(instr, I32, List.of());
            case Op.Branch _ -> takes(instr, List.of(BOOL));
            case Op.Return _ ->
                takes(instr, function.result() == Rep.NONE ? List.of() : List.of(Set.of(function.result())));
            case Op.Poison _, Op.Refuse _, Op.Jump _, Op.Unreachable _ -> takes(instr, List.of());
        }
    }

    private void checkConstant(Instr instr, Constant value) {
        takes(instr, List.of());
        boolean legal = isHir ? !(value instanceof Constant.CodeRef) : holds(instr.rep(), value);
        if (!legal) throw fault(instr, "cannot be held as " + instr.rep() + " at this stage");
    }

    private void checkKernelCall(Instr instr, KernelFunction kernel) {
        takes(instr, kernel.parameters().stream().map(OperandCheck::only).toList());
        gives(instr, EnumSet.of(Rep.NONE, kernel.result().rep()));
    }

    private void checkMachine(Instr instr, MachineOp op) {
        Set<Rep> first =
                instr.operands().isEmpty() ? ANY : Set.of(instr.operand(0).rep());
        switch (op) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER -> has(instr, first, List.of(NUMBERS, first));
            case NEGATE -> has(instr, first, List.of(NUMBERS));
            case AND, OR, XOR -> has(instr, first, List.of(BITS, first));
            case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> has(instr, I32, List.of(I32, I32));
            case NOT, LIKELY -> has(instr, first, List.of(BITS));
            case EQUAL -> has(instr, BOOL, List.of(ANY, first));
            case LESS, LESS_OR_EQUAL -> has(instr, BOOL, List.of(NUMBERS, first));
            case LESS_UNSIGNED -> has(instr, BOOL, List.of(INTEGERS, first));
            case CONVERT -> has(instr, RAW, List.of(RAW));
            case WRAP_TO_I32 -> has(instr, I32, List.of(NUMBERS));
            case ZERO_EXTEND -> has(instr, Set.of(Rep.I64), List.of(I32));
            case TRUNCATE -> has(instr, Set.of(Rep.I64), List.of(Set.of(Rep.F64)));
            case BOX -> has(instr, VALUE, List.of(RAW));
            case UNBOX -> has(instr, RAW, List.of(VALUE));
            case IS_INTEGER -> has(instr, BOOL, List.of(Set.of(Rep.F64)));
            case IS_INT32, IS_NUMBER, IS_BOOLEAN, IS_NULLISH -> has(instr, BOOL, List.of(VALUE));
        }
    }

    private static Set<Rep> only(Type type) {
        return Set.of(type.rep());
    }

    private Set<Rep> local(Instr instr, int index) {
        if (index < 0 || index >= function.locals().size()) throw fault(instr, "names no local");
        return Set.of(function.locals().get(index));
    }

    private void has(Instr instr, Set<Rep> result, List<Set<Rep>> operands) {
        takes(instr, operands);
        gives(instr, result);
    }

    private void gives(Instr instr, Set<Rep> result) {
        if (!(isHir ? VALUE : result).contains(instr.rep())) throw fault(instr, "cannot give " + instr.rep());
    }

    private void takes(Instr instr, List<Set<Rep>> operands) {
        if (instr.operands().size() != operands.size())
            throw fault(instr, "must have " + operands.size() + " operands");
        for (int i = 0; i < operands.size(); i++) {
            Instr operand = instr.operand(i);
            if (!(isHir ? VALUE : operands.get(i)).contains(operand.rep())) {
                throw fault(
                        instr,
                        "takes %s as operand %d, but %s (%s) is %s"
                                .formatted(operands.get(i), i, operand, operand.op(), operand.rep()));
            }
        }
    }

    private Verifier.Violation fault(Instr instr, String problem) {
        return Verifier.Violation.at(function, instr, problem);
    }
}
