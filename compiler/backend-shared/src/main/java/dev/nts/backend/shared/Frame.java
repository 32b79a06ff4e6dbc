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
import java.util.stream.Stream;

/**
 * The words, on the stack of a split function, through which its pieces pass values. The collector
 * searches the stack, so they need no barrier.
 */
final class Frame {
    private static final Type ADDRESS = Type.of(Type.Kind.WORD);
    private static final Type INDEX = Type.of(Type.Kind.I32);

    /** What a word holds, besides a value of the function. */
    sealed interface Role {
        Role RESULT = new Special("result");
        Role EXCEPTION = new Special("exception");
    }

    record Special(String name) implements Role {}

    record Local(int index) implements Role {}

    record Value(Instr value) implements Role {}

    private final Map<Role, Integer> indices = new HashMap<>();

    /** Call this last, when the size is known. */
    Instr allocate(Cursor at) {
        return call(at, "newFrame", List.of(INDEX), ADDRESS, at.integer(indices.size()));
    }

    Instr load(Cursor at, Instr frame, Role role, Rep rep) {
        return call(at, "loadFrame" + rep, List.of(ADDRESS, INDEX), typeOf(rep), frame, index(at, role));
    }

    void store(Cursor at, Instr frame, Role role, Instr value) {
        List<Type> parameters = List.of(ADDRESS, INDEX, typeOf(value.rep()));
        call(at, "storeFrame" + value.rep(), parameters, Type.of(Type.Kind.VOID), frame, index(at, role), value);
    }

    private Instr index(Cursor at, Role role) {
        return at.integer(indices.computeIfAbsent(role, _ -> indices.size()));
    }

    private static Instr call(Cursor at, String name, List<Type> parameters, Type result, Instr... arguments) {
        KernelFunction function = new KernelFunction(name, parameters, result, KernelFunction.Effect.WRITES);
        return at.add(new Op.CallKernel(function), result.rep(), arguments);
    }

    private static Type typeOf(Rep rep) {
        return Stream.of(Type.Kind.values())
                .map(Type::of)
                .filter(type -> type.rep() == rep)
                .findFirst()
                .orElseThrow();
    }
}
