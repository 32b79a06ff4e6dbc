package dev.nts.backend.jvm;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes one function's blocks, and the jumps between them. */
final class MethodWriter {
    /** What a frame takes besides its locals. */
    private static final int FRAME_BYTES = 96;

    final FunctionClass owner;
    final Linkage linkage;
    final CodeBuilder code;
    final Trees trees;
    final LocalSlots slots;
    final Unwinding unwinding;

    private final IrFunction function;
    private final List<Block> blocks;
    private final Expressions expressions;
    private final Map<Block, Label> labels = new HashMap<>();
    private final Set<Block> handlers = new HashSet<>();
    private final List<Integer> mutableSlots = new ArrayList<>();
    private final boolean countsStack;

    /** Holds the stack's budget as it was before this call. */
    private final int budgetSlot;

    private int line;

    MethodWriter(FunctionClass owner, IrFunction function, CodeBuilder code) {
        this.owner = owner;
        this.function = function;
        this.code = code;
        linkage = owner.linkage;
        blocks = Cfg.reversePostorder(function);
        trees = new Trees(function, blocks);
        slots = new LocalSlots(function, blocks, trees);
        function.locals().forEach(rep -> mutableSlots.add(slots.reserve(Linkage.kind(rep))));
        blocks.stream().map(Block::handler).filter(Objects::nonNull).forEach(handlers::add);
        countsStack = linkage.countingStack.contains(function.name());
        budgetSlot = countsStack || !handlers.isEmpty() ? slots.reserve(TypeKind.INT) : -1;
        unwinding = new Unwinding(code, slots.count());
        expressions = new Expressions(this);
    }

    void write() {
        markLine(function.header().origin());
        for (int i = 0; i < mutableSlots.size(); i++) {
            expressions.pushZero(function.locals().get(i));
            code.storeLocal(Linkage.kind(function.locals().get(i)), mutableSlots.get(i));
        }
        if (budgetSlot >= 0) saveBudget();
        for (int i = 0; i < blocks.size(); i++) block(blocks.get(i), i + 1 < blocks.size() ? blocks.get(i + 1) : null);
        unwinding.writeStubs();
    }

    int mutableSlot(int local) {
        return mutableSlots.get(local);
    }

    void markLine(Origin origin) {
        int number = owner.lines.of(origin);
        if (number == 0 || number == line) return;
        line = number;
        code.lineNumber(number);
    }

    private int frameBytes() {
        return FRAME_BYTES + Long.BYTES * slots.count();
    }

    private void saveBudget() {
        linkage.loadInstance(code);
        if (countsStack)
            code.loadConstant(frameBytes()).invokevirtual(Kernel.INSTANCE, "enter", MethodTypeDesc.of(CD_int, CD_int));
        else code.getfield(Kernel.INSTANCE, "stack", CD_int);
        code.istore(budgetSlot);
    }

    private Label label(Block block) {
        return labels.computeIfAbsent(block, _ -> code.newLabel());
    }

    private void block(Block block, @Nullable Block next) {
        code.labelBinding(label(block));
        Block handler = block.handler();
        unwinding.startBlock(handler == null ? null : label(handler));
        if (handlers.contains(block)) takeException(block);
        for (Instr instr : block.instrs()) {
            if (trees.isFolded(instr) || instr.op() instanceof Op.Caught) continue;
            markLine(instr.origin());
            if (instr.op() instanceof Op.Terminator terminator) {
                terminator(terminator, instr, block, next);
            } else {
                expressions.compute(instr);
                keep(instr);
            }
        }
    }

    private void keep(Instr value) {
        if (value.rep() == Rep.NONE || !value.op().givesValue()) return;
        if (trees.isUsed(value)) code.storeLocal(Linkage.kind(value.rep()), slots.of(value));
        else expressions.pop(Linkage.type(value.rep()));
    }

    private void takeException(Block handler) {
        linkage.loadInstance(code);
        code.iload(budgetSlot);
        if (countsStack) code.loadConstant(frameBytes()).isub();
        code.invokevirtual(Kernel.THROWN, "caught", MethodTypeDesc.of(CD_Object, Kernel.INSTANCE, CD_int));
        handler.instrs().stream()
                .filter(instr -> instr.op() instanceof Op.Caught)
                .findFirst()
                .ifPresentOrElse(this::keep, code::pop);
    }

    private void terminator(Op.Terminator op, Instr instr, Block block, @Nullable Block next) {
        switch (op) {
            case Op.Jump() -> follow(block.edges().getFirst(), next);
            case Op.Branch() -> branch(instr.operand(0), block.edges(), next);
            case Op.Return() -> leave(instr);
            case Op.Throw(boolean rethrow) -> raise(instr, rethrow);
            case Op.Unreachable() -> code.aconst_null().athrow();
        }
    }

    private void leave(Instr instr) {
        instr.operands().forEach(expressions::push);
        if (countsStack) {
            linkage.loadInstance(code);
            code.iload(budgetSlot).putfield(Kernel.INSTANCE, "stack", CD_int);
        }
        code.return_(Linkage.kind(function.result()));
    }

    private void raise(Instr instr, boolean rethrow) {
        expressions.push(instr.operand(0));
        if (rethrow) {
            linkage.loadInstance(code);
            code.invokestatic(Kernel.THROWN, "again", MethodTypeDesc.of(Kernel.THROWN, CD_Object, Kernel.INSTANCE));
        } else {
            code.invokestatic(Kernel.THROWN, "of", MethodTypeDesc.of(Kernel.THROWN, CD_Object));
        }
        unwinding.raise(instr.origin());
    }

    private void branch(Instr condition, List<Edge> edges, @Nullable Block next) {
        boolean jumpsIfTrue = !edges.getFirst().target().equals(next);
        Edge taken = jumpsIfTrue ? edges.getFirst() : edges.getLast();
        if (movedBy(taken).isEmpty()) {
            expressions.conditions.jump(condition, jumpsIfTrue, label(taken.target()));
        } else {
            Label otherwise = code.newLabel();
            expressions.conditions.jump(condition, !jumpsIfTrue, otherwise);
            follow(taken, null);
            code.labelBinding(otherwise);
        }
        follow(jumpsIfTrue ? edges.getLast() : edges.getFirst(), next);
    }

    /** The parameters are all assigned at once, by way of the operand stack. */
    private void follow(Edge edge, @Nullable Block next) {
        List<Integer> moved = movedBy(edge);
        for (int index : moved) expressions.push(edge.arguments().get(index));
        for (int index : moved.reversed()) {
            Instr parameter = edge.target().parameters().get(index);
            code.storeLocal(Linkage.kind(parameter.rep()), slots.of(parameter));
        }
        if (!edge.target().equals(next)) code.goto_(label(edge.target()));
    }

    private List<Integer> movedBy(Edge edge) {
        List<Integer> moved = new ArrayList<>();
        for (int i = 0; i < edge.arguments().size(); i++) {
            Instr argument = edge.arguments().get(i);
            if (trees.isFolded(argument)
                    || slots.of(argument) != slots.of(edge.target().parameters().get(i))) moved.add(i);
        }
        return moved;
    }
}
