package dev.nts.optimiser.assume;

import dev.nts.analysis.body.Normaliser;
import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Copier;
import dev.nts.ir.transform.Replacements;
import dev.nts.ir.transform.Splice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Inlines each class's chain of parent constructors, and then folds the first stores to {@code this}
 * into its allocation. That gives a class a fixed layout, proves its fields present, and drops the
 * {@code undefined} that a declared field holds before the constructor sets it.
 */
final class ConstructorFusion {
    private static final int LARGEST_INLINED_PARENT = 1500;

    private final Map<String, IrFunction> functions;
    private final Assumptions assumptions;
    private final Set<String> started = new HashSet<>();

    private ConstructorFusion(Map<String, IrFunction> functions, Assumptions assumptions) {
        this.functions = functions;
        this.assumptions = assumptions;
    }

    static void run(Map<String, IrFunction> functions, Assumptions assumptions) {
        ConstructorFusion fusion = new ConstructorFusion(functions, assumptions);
        for (IrFunction function : functions.values()) {
            if (function.header().kind() == Header.Kind.CLASS) fusion.fuse(function);
        }
    }

    private void fuse(IrFunction constructor) {
        if (!started.add(constructor.name())) return;
        List<Assumption> assumed = assumptions.of(constructor.name());
        boolean mayAssume = assumptions.areAllowed(constructor);
        IrFunction parent = functions.get(constructor.header().parentClass());
        if (parent != null && mayAssume && !parent.equals(constructor)) {
            fuse(parent);
            if (parent.size() <= LARGEST_INLINED_PARENT) inlineParent(constructor, parent, assumed);
        }
        AllocationSinking.run(constructor, mayAssume, assumed);
        Set<Instr> remaining = new HashSet<>();
        constructor.forEachInstr(remaining::add);
        assumed.removeIf(assumption -> !remaining.contains(assumption.subject()));
    }

    private void inlineParent(IrFunction constructor, IrFunction parent, List<Assumption> assumed) {
        for (Block block : List.copyOf(constructor.blocks())) {
            for (Instr instr : List.copyOf(block.instrs())) {
                if (instr.is(Operation.CONSTRUCT_WITH) && isParent(instr.operand(0)))
                    spellOutRest(constructor, parent, instr);
                if (instr.op() instanceof Op.Construct && isParent(instr.operand(0))) {
                    inline(constructor, block, instr, parent, assumed);
                    return;
                }
            }
        }
    }

    private static boolean isParent(Instr callee) {
        return callee.is(Operation.GET_PROTOTYPE_OF) && callee.operand(0).op().equals(new Op.Implicit(Op.Input.CALLEE));
    }

    /** A default constructor passes on all its arguments, of which the parent may look at only so many. */
    private static void spellOutRest(IrFunction constructor, IrFunction parent, Instr call) {
        boolean isDefault = call.operand(1).op().equals(new Op.Implicit(Op.Input.REST))
                && constructor.entry().parameters().isEmpty()
                && new Uses(constructor).of(call.operand(1)).size() == 1;
        boolean countsArguments = parent.entry().instrs().stream()
                .anyMatch(instr -> instr.op() instanceof Op.Implicit(Op.Input input)
                        && (input == Op.Input.REST || input == Op.Input.ARGUMENT_COUNT));
        if (!isDefault || countsArguments) return;
        constructor.entry().instrs().remove(call.operand(1));
        List<Instr> operands = new ArrayList<>(List.of(call.operand(0), call.operand(2)));
        parent.entry()
                .parameters()
                .forEach(_ -> operands.add(constructor.newParameter(constructor.entry(), Rep.VALUE, call.origin())));
        constructor.setHeader(
                constructor.header().withParameters(parent.header().parameters()));
        call.become(new Op.Construct("super"), operands);
    }

    private void inline(IrFunction constructor, Block block, Instr call, IrFunction parent, List<Assumption> assumed) {
        List<Instr> operands = call.operands();
        List<Instr> given = operands.subList(2, operands.size());
        int count = parent.entry().parameters().size();
        Instr undefined = constructor.newInstr(new Op.Const(Constant.UNDEFINED), Rep.VALUE, List.of(), call.origin());
        block.instrs().add(block.instrs().indexOf(call), undefined);
        List<Instr> arguments = IntStream.range(0, count)
                .mapToObj(i -> i < given.size() ? given.get(i) : undefined)
                .toList();
        Copier copy = Splice.inline(constructor, block, block.instrs().indexOf(call), parent, arguments);
        Replacements replacements = new Replacements();
        for (Instr instr : copy.blocks().getFirst().instrs()) {
            if (!(instr.op() instanceof Op.Implicit(Op.Input input))) continue;
            switch (input) {
                case CALLEE -> replacements.put(instr, operands.get(0));
                case NEW_TARGET -> replacements.put(instr, operands.get(1));
                case RECEIVER -> replacements.put(instr, undefined);
                case ARGUMENT_COUNT -> instr.become(new Op.Const(Constant.of(given.size())), List.of());
                case REST ->
                    instr.become(new Op.ArrayLiteral(), given.subList(Math.min(count, given.size()), given.size()));
                case SCOPE -> instr.become(new Op.LoadField(Names.FUNCTION, "scope"), List.of(operands.get(0)));
            }
        }
        assumed.add(new Assumption.ParentIs(operands.get(0), parent.name()));
        for (Assumption inherited : assumptions.of(parent.name())) {
            assumed.add(inherited.about(copy.copyOf(inherited.subject())));
        }
        replacements.applyTo(constructor);
        Normaliser.run(constructor);
    }
}
