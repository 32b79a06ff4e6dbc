package dev.nts.optimiser.specialise;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Appends MIR to a function. After a terminator it goes on in a block that nothing reaches, so callers
 * need not keep track of whether their code is dead.
 */
final class Emitter {
    private final IrFunction function;
    private Block block;
    private @Nullable Block handler;
    private Origin origin;

    Emitter(IrFunction function) {
        this.function = function;
        block = function.newBlock();
        origin = function.header().origin();
    }

    IrFunction function() {
        return function;
    }

    Origin origin() {
        return origin;
    }

    void setOrigin(Origin newOrigin) {
        origin = newOrigin;
    }

    /** A block with the handler of the current one. */
    Block newBlock() {
        Block created = function.newBlock();
        created.setHandler(handler);
        return created;
    }

    void enter(Block next) {
        block = next;
        handler = next.handler();
    }

    Instr parameter(Block owner, Rep rep) {
        return function.newParameter(owner, rep, origin);
    }

    Instr emit(Op op, Rep rep, Instr... operands) {
        return emit(op, rep, List.of(operands));
    }

    Instr emit(Op op, Rep rep, List<Instr> operands) {
        Instr instr = function.newInstr(op, rep, operands, origin);
        block.instrs().add(instr);
        return instr;
    }

    Instr constant(Constant value, Rep rep) {
        return emit(new Op.Const(value), rep);
    }

    Instr number(double value, Rep rep) {
        return constant(Constant.of(value), rep);
    }

    Instr bool(boolean value) {
        return constant(Constant.of(value), Rep.BOOL);
    }

    Instr machine(MachineOp op, Rep rep, Instr... operands) {
        return emit(new Op.Machine(op), rep, operands);
    }

    Instr test(MachineOp op, Instr... operands) {
        return machine(op, Rep.BOOL, operands);
    }

    Instr not(Instr condition) {
        return test(MachineOp.NOT, condition);
    }

    Instr is(Instr boxed, Constant constant) {
        return test(MachineOp.EQUAL, boxed, constant(constant, Rep.VALUE));
    }

    Instr load(Instr object, String struct, String field, Rep rep) {
        return emit(new Op.LoadField(struct, field), rep, object);
    }

    void store(Instr object, String struct, String field, Instr value) {
        emit(new Op.StoreField(struct, field), Rep.NONE, object, value);
    }

    /** Gives the value another representation, which must be able to hold it. */
    Instr convert(Instr value, Rep rep) {
        Rep from = value.rep();
        if (from == rep) return value;
        // Only in code that never runs can a value be asked to be something that it cannot.
        boolean impossible = value.op() instanceof Op.Poison || from == Rep.CODE || rep == Rep.CODE || from == Rep.NONE;
        if (impossible) return emit(new Op.Poison(), rep);
        if (rep == Rep.VALUE) return machine(MachineOp.BOX, rep, value);
        return machine(from == Rep.VALUE ? MachineOp.UNBOX : MachineOp.CONVERT, rep, value);
    }

    void terminate(Op.Terminator op, List<Instr> operands, Edge... edges) {
        emit(op, Rep.NONE, operands);
        block.edges().addAll(List.of(edges));
        enter(newBlock());
    }

    void jump(Block target, Instr... arguments) {
        terminate(new Op.Jump(), List.of(), Edge.to(target, arguments));
    }

    void unreachable() {
        terminate(new Op.Unreachable(), List.of());
    }

    /** Goes on if the condition holds, as it nearly always does, and otherwise to the other block. */
    void require(Instr condition, Block otherwise) {
        continueIf(likely(condition), otherwise);
    }

    Instr likely(Instr condition) {
        return test(MachineOp.LIKELY, condition);
    }

    void continueIf(Instr condition, Block otherwise) {
        Block next = newBlock();
        terminate(new Op.Branch(), List.of(condition), Edge.to(next), Edge.to(otherwise));
        enter(next);
    }

    /** Runs the body, which must jump away at its end, if the condition holds; goes on if it does not. */
    void when(Instr condition, Runnable body) {
        Block otherwise = newBlock();
        continueIf(condition, otherwise);
        body.run();
        unreachable();
        enter(otherwise);
    }

    /** Runs the body if the condition holds, and goes on either way. */
    void onlyIf(Instr condition, Runnable body) {
        Block after = newBlock();
        continueIf(condition, after);
        body.run();
        jump(after);
        enter(after);
    }
}
