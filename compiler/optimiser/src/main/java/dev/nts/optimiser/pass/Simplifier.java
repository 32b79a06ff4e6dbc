package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import dev.nts.ir.transform.Replacements;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Local rewrites: constants, boxes that are opened again, and tests of objects made in plain sight. */
public final class Simplifier {
    private final Definitions definitions;
    private final Function<Constant, @Nullable Constant> heirShapes;

    private final KnownStrings strings;

    /** @param heirShapes gives the static root shape for a prototype that has one */
    public Simplifier(
            Definitions definitions, Function<Constant, @Nullable Constant> heirShapes, KnownStrings strings) {
        this.strings = strings;
        this.definitions = definitions;
        this.heirShapes = heirShapes;
    }

    public boolean run(IrFunction function) {
        Cfg.tidy(function);
        Replacements replacements = new Replacements();
        boolean changed = false;
        for (Block block : function.blocks()) {
            for (Instr instr : block.instrs()) {
                instr.replaceOperands(replacements::resolve);
                Op before = instr.op();
                List<Instr> operands = instr.operands();
                Instr same = simplify(block, instr);
                if (same != null) replacements.put(instr, same);
                changed |= same != null || !before.equals(instr.op()) || !operands.equals(instr.operands());
            }
        }
        replacements.applyTo(function);
        return changed;
    }

    /** Comes last, since until then a box shows {@link MergeSplitter} that a value is a number. */
    public static boolean removeReboxing(IrFunction function) {
        Replacements replacements = new Replacements();
        function.forEachInstr(instr -> {
            if (instr.is(MachineOp.BOX) && instr.operand(0).is(MachineOp.UNBOX))
                replacements.put(instr, instr.operand(0).operand(0));
        });
        replacements.applyTo(function);
        return !replacements.isEmpty();
    }

    /** Rewrites the instruction in place, or gives another that has its value. */
    private @Nullable Instr simplify(Block block, Instr instr) {
        switch (instr.op()) {
            case Op.Machine(MachineOp op) -> {
                return machine(instr, op);
            }
            case Op.BufferLength _
            when isNewSlots(instr.operand(0)) -> {
                return instr.operand(0).operand(0);
            }
            case Op.IsInstance(String struct) -> isInstance(instr, struct);
            case Op.StructIdOf _
            when instr.operand(0).op() instanceof Op.New(String struct) ->
                instr.become(new Op.StructId(struct), List.of());
            case Op.CallDirect(String callee)
            when callee.equals("rootShape") -> {
                Constant prototype = instr.operand(0).constant();
                Constant shape = prototype == null ? null : heirShapes.apply(prototype);
                if (shape != null) becomeConstant(instr, shape);
            }
            case Op.CallDirect call
            when KnownStrings.asksForUnit(call) -> {
                if (strings.textOf(instr.operand(0)) instanceof String text)
                    becomeConstant(instr, KnownStrings.soleUnit(text));
                else return KnownStrings.unitOf(instr.operand(0));
            }
            case Op.LoadField(String struct, String field)
            when struct.equals(Names.STRING) && field.equals("length") -> {
                if (strings.textOf(instr.operand(0)) instanceof String text)
                    becomeConstant(instr, Constant.of(text.length()));
                else if (KnownStrings.unitOf(instr.operand(0)) != null) becomeConstant(instr, Constant.of(1));
            }
            case Op.Branch _
            when instr.operand(0).is(MachineOp.NOT) -> {
                Collections.reverse(block.edges());
                instr.become(instr.op(), instr.operand(0).operands());
            }
            default -> {}
        }
        return null;
    }

    static boolean isNewSlots(Instr instr) {
        return instr.op() instanceof Op.CallKernel(KernelFunction kernel)
                && kernel.name().equals("newSlots");
    }

    private void isInstance(Instr instr, String struct) {
        Instr value = instr.operand(0);
        if (value.op() instanceof Op.New(String exact)) {
            becomeConstant(instr, Constant.of(definitions.isSubtype(exact, struct)));
        } else if (strings.isComputed(value)) {
            if (struct.equals(Names.STRING) || !definitions.isSubtype(struct, Names.STRING))
                becomeConstant(instr, Constant.of(struct.equals(Names.STRING)));
        } else if (value.constant() instanceof Constant.DataRef(String name)) {
            boolean is = definitions.data().get(name) instanceof StaticData data
                    && definitions.isSubtype(data.type(), struct);
            becomeConstant(instr, Constant.of(is));
        } else if (value.constant() != null || value.is(MachineOp.BOX)) {
            becomeConstant(instr, Constant.FALSE);
        }
    }

    private @Nullable Instr machine(Instr instr, MachineOp op) {
        Instr a = instr.operands().getFirst();
        Instr b = instr.operands().getLast();
        if (a.op() instanceof Op.Poison && a.equals(b)) {
            instr.become(a.op(), List.of());
            return null;
        }
        if (a.constant() instanceof Constant x && b.constant() instanceof Constant y) {
            Constant folded = Folding.fold(op, instr.rep(), a.rep(), x, y);
            if (folded != null) becomeConstant(instr, folded);
            else if (op == MachineOp.UNBOX || op == MachineOp.CONVERT) instr.become(new Op.Poison(), List.of());
            if (!(instr.op() instanceof Op.Machine)) return null;
        }
        return switch (op) {
            case NOT -> a.is(MachineOp.NOT) ? a.operand(0) : null;
            case AND -> instr.rep() == Rep.BOOL ? logical(op, a, b) : null;
            case OR -> instr.rep() == Rep.BOOL ? logical(op, a, b) : isIntegerZero(b) ? a : null;
            case ADD, SUBTRACT -> isIntegerZero(b) ? a : null;
            case BOX, UNBOX, CONVERT, WRAP_TO_I32, TRUNCATE -> conversion(instr, op, a);
            case IS_INT32, IS_NUMBER, IS_BOOLEAN, IS_NULLISH -> decide(instr, tagTest(op, a));
            case IS_INTEGER -> decide(instr, a.is(MachineOp.CONVERT) ? true : null);
            case EQUAL, LESS, LESS_OR_EQUAL -> comparison(instr, op, a, b);
            default -> null;
        };
    }

    /** Integers need not be made doubles to be compared. */
    private @Nullable Instr comparison(Instr instr, MachineOp op, Instr a, Instr b) {
        boolean areConverted = a.is(MachineOp.CONVERT) && b.is(MachineOp.CONVERT) && a.rep() == Rep.F64;
        if (areConverted
                && a.operand(0).rep() == b.operand(0).rep()
                && a.operand(0).rep() != Rep.BOOL) instr.become(instr.op(), List.of(a.operand(0), b.operand(0)));
        return op == MachineOp.EQUAL ? decide(instr, identity(instr.operand(0), instr.operand(1))) : null;
    }

    /** A floating-point zero is not neutral: adding it turns -0 into +0. */
    private static boolean isIntegerZero(Instr value) {
        return value.rep() != Rep.F64 && Constant.of(0).equals(value.constant());
    }

    private static @Nullable Instr logical(MachineOp op, Instr a, Instr b) {
        Constant decisive = Constant.of(op == MachineOp.OR);
        if (a.constant() != null) return decisive.equals(a.constant()) ? a : b;
        if (b.constant() != null) return decisive.equals(b.constant()) ? b : a;
        return null;
    }

    /** Every conversion but the wrapping ones is exact, so one after another is one from the source. */
    private static @Nullable Instr conversion(Instr instr, MachineOp op, Instr operand) {
        if (op == MachineOp.WRAP_TO_I32 && operand.is(MachineOp.ZERO_EXTEND)) return operand.operand(0);
        if (!operand.is(op == MachineOp.UNBOX ? MachineOp.BOX : MachineOp.CONVERT)) return null;
        Instr source = operand.operand(0);
        if (source.rep() == instr.rep()) return source;
        if (source.rep() == Rep.BOOL || instr.rep() == Rep.BOOL) {
            if (op == MachineOp.UNBOX) instr.become(new Op.Poison(), List.of());
        } else if (op == MachineOp.BOX || op == MachineOp.WRAP_TO_I32) {
            // From a wider representation it would cost more.
            if (source.rep().ordinal() < operand.rep().ordinal()) instr.become(instr.op(), List.of(source));
        } else {
            instr.become(new Op.Machine(MachineOp.CONVERT), List.of(source));
        }
        return null;
    }

    private @Nullable Boolean tagTest(MachineOp test, Instr value) {
        if (isAllocation(value) || strings.isComputed(value)) return false;
        if (!value.is(MachineOp.BOX)) return null;
        Rep rep = value.operand(0).rep();
        if (test == MachineOp.IS_INT32 && (rep == Rep.I64 || rep == Rep.F64)) return null;
        return test != MachineOp.IS_NULLISH && (rep == Rep.BOOL) == (test == MachineOp.IS_BOOLEAN);
    }

    private @Nullable Boolean identity(Instr a, Instr b) {
        if (a.op() instanceof Op.StructId && b.op() instanceof Op.StructId) return a.op().equals(b.op());
        if (a.equals(b) && a.rep() != Rep.F64) return true;
        if (a.rep() != Rep.VALUE) return null;
        return differ(a, b) || differ(b, a) ? false : null;
    }

    private boolean differ(Instr value, Instr other) {
        Constant constant = other.constant();
        if (constant == null || isAllocation(value)) return constant != null;
        if (strings.isComputed(value)) return constant instanceof Constant.Special;
        if (!value.is(MachineOp.BOX)) return false;
        boolean isBoolean = constant.equals(Constant.TRUE) || constant.equals(Constant.FALSE);
        return value.operand(0).rep() == Rep.BOOL ? !isBoolean : !(constant instanceof Constant.Num);
    }

    private static boolean isAllocation(Instr value) {
        return value.op() instanceof Op.New;
    }

    private static @Nullable Instr decide(Instr instr, @Nullable Boolean outcome) {
        if (outcome != null) becomeConstant(instr, Constant.of(outcome));
        return null;
    }

    private static void becomeConstant(Instr instr, Constant value) {
        instr.become(new Op.Const(value), List.of());
    }
}
