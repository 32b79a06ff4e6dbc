package dev.nts.backend.shared;

import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;
import dev.nts.ir.transform.Cursor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The words, on the stack of a split function, through which its pieces pass values. The collector
 * searches the stack, so they need no barrier.
 */
final class StackFrame implements Frame {
    private static final Type ADDRESS = Type.of(Type.Kind.WORD);
    private static final Type INDEX = Type.of(Type.Kind.I32);

    private final Map<Role, Integer> indices = new HashMap<>();

    @Override
    public Rep rep() {
        return ADDRESS.rep();
    }

    @Override
    public Instr allocate(Cursor at) {
        return call(at, "newFrame", List.of(INDEX), ADDRESS, at.integer(indices.size()));
    }

    @Override
    public Instr load(Cursor at, Instr frame, Role role, Rep rep) {
        return call(at, "loadFrame" + rep, List.of(ADDRESS, INDEX), Frame.typeOf(rep), frame, index(at, role));
    }

    @Override
    public void store(Cursor at, Instr frame, Role role, Instr value) {
        List<Type> parameters = List.of(ADDRESS, INDEX, Frame.typeOf(value.rep()));
        call(at, "storeFrame" + value.rep(), parameters, Type.of(Type.Kind.VOID), frame, index(at, role), value);
    }

    private Instr index(Cursor at, Role role) {
        return at.integer(indices.computeIfAbsent(role, _ -> indices.size()));
    }

    private static Instr call(Cursor at, String name, List<Type> parameters, Type result, Instr... arguments) {
        KernelFunction function = new KernelFunction(name, parameters, result, KernelFunction.Effect.WRITES);
        return at.add(new Op.CallKernel(function), result.rep(), arguments);
    }
}
