package dev.nts.ir;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An instruction, and the SSA value that it defines. */
public final class Instr {
    private final int id;
    private Origin origin;
    private Op op;
    private Rep rep;
    private List<Instr> operands;

    Instr(int id, Op op, Rep rep, List<Instr> operands, Origin origin) {
        this.id = id;
        this.op = op;
        this.rep = rep;
        this.operands = List.copyOf(operands);
        this.origin = origin;
    }

    /** Dense within its function, so that facts can live in arrays. */
    public int id() {
        return id;
    }

    /** A back end spells such a value out at each use. */
    public boolean isLiteral() {
        return op instanceof Op.Const || op instanceof Op.Poison;
    }

    public Op op() {
        return op;
    }

    public Rep rep() {
        return rep;
    }

    public Origin origin() {
        return origin;
    }

    public List<Instr> operands() {
        return operands;
    }

    public Instr operand(int index) {
        return operands.get(index);
    }

    public @Nullable Constant constant() {
        return op instanceof Op.Const(var value) ? value : null;
    }

    public boolean is(Operation operation) {
        return op instanceof Op.Generic generic && generic.operation() == operation;
    }

    public boolean is(MachineOp machineOp) {
        return op instanceof Op.Machine machine && machine.op() == machineOp;
    }

    /** Changes what computes this value, keeping its uses. */
    public void become(Op newOp, List<Instr> newOperands) {
        op = newOp;
        operands = List.copyOf(newOperands);
    }

    public void setOrigin(Origin newOrigin) {
        origin = newOrigin;
    }

    public void setRep(Rep newRep) {
        rep = newRep;
    }

    public void replaceOperands(UnaryOperator<Instr> replacement) {
        Instr[] changed = null;
        for (int i = 0; i < operands.size(); i++) {
            Instr operand = replacement.apply(operands.get(i));
            if (operand.id == operands.get(i).id) continue;
            if (changed == null) changed = operands.toArray(new Instr[0]);
            changed[i] = operand;
        }
        if (changed != null) operands = List.of(changed);
    }

    @Override
    public String toString() {
        return "v" + id;
    }
}
