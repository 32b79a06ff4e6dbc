package dev.nts.optimiser.regexp;

import dev.nts.ir.Block;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import java.util.List;
import java.util.stream.IntStream;

/** Writes MIR in the manner of assembly language: with labels, and mutable variables that are promoted afterwards. */
final class Assembler {
    /** A local variable. */
    record Variable(int index, Rep rep) {}

    private final IrFunction function;
    private Cursor cursor;

    Assembler(IrFunction function) {
        this.function = function;
        cursor = Cursor.inNewBlock(function);
    }

    Block label() {
        return function.newBlock();
    }

    Block current() {
        return cursor.block();
    }

    void enter(Block label) {
        cursor = new Cursor(function, label, Origin.GENERATED);
    }

    /** Writes code that is away from the current line of flow, and must end in a jump. */
    Block aside(Block label, Runnable code) {
        Block current = current();
        enter(label);
        code.run();
        enter(current);
        return label;
    }

    Block aside(Runnable code) {
        return aside(label(), code);
    }

    /** Goes on in a new block that others may jump to. */
    Block mark() {
        Block label = label();
        jump(label);
        enter(label);
        return label;
    }

    void jump(Block target) {
        cursor.jump(Edge.to(target));
    }

    void branch(Instr condition, Block yes, Block no) {
        add(new Op.Branch(), Rep.NONE, condition);
        current().edges().addAll(List.of(Edge.to(yes), Edge.to(no)));
    }

    void jumpIf(Instr condition, Block target) {
        Block next = label();
        branch(condition, target, next);
        enter(next);
    }

    void jumpUnless(Instr condition, Block target) {
        Block next = label();
        branch(condition, next, target);
        enter(next);
    }

    void jumpByIndex(Instr index, List<Block> targets) {
        cursor.select(index, IntStream.range(0, targets.size()).boxed().toList(), targets);
    }

    Instr add(Op op, Rep rep, Instr... operands) {
        return cursor.add(op, rep, operands);
    }

    Instr parameter() {
        return cursor.parameter(Rep.VALUE);
    }

    Variable variable(Rep rep) {
        return new Variable(function.newLocal(rep), rep);
    }

    Variable variable(Instr initial) {
        Variable variable = variable(initial.rep());
        set(variable, initial);
        return variable;
    }

    Instr get(Variable variable) {
        return add(new Op.LoadLocal(variable.index()), variable.rep());
    }

    void set(Variable variable, Instr value) {
        add(new Op.StoreLocal(variable.index()), Rep.NONE, value);
    }

    void increase(Variable variable, int amount) {
        set(variable, plus(get(variable), amount));
    }

    Instr integer(int value) {
        return cursor.integer(value);
    }

    Instr compute(MachineOp op, Instr left, Instr right) {
        return cursor.machine(op, Rep.I32, left, right);
    }

    Instr plus(Instr value, int amount) {
        return amount == 0 ? value : compute(MachineOp.ADD, value, integer(amount));
    }

    Instr test(MachineOp op, Instr left, Instr right) {
        return cursor.machine(op, Rep.BOOL, left, right);
    }

    Instr less(Instr left, Instr right) {
        return test(MachineOp.LESS, left, right);
    }

    Instr equal(Instr left, Instr right) {
        return test(MachineOp.EQUAL, left, right);
    }

    Instr field(Instr object, String struct, String name, Rep rep) {
        return add(new Op.LoadField(struct, name), rep, object);
    }

    Instr loadByte(Instr bytes, Instr index) {
        return add(new Op.LoadElement(BufferKind.BYTES), Rep.I32, bytes, index);
    }

    Instr loadInt(Instr ints, Instr index) {
        return add(new Op.LoadElement(BufferKind.INT32S), Rep.I32, ints, index);
    }

    void storeInt(Instr ints, Instr index, Instr value) {
        add(new Op.StoreElement(BufferKind.INT32S), Rep.NONE, ints, index, value);
    }
}
