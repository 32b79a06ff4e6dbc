package dev.nts.backend.shared;

import dev.nts.ir.Instr;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;
import dev.nts.ir.transform.Cursor;
import java.util.stream.Stream;

/** Where the pieces of a split function keep the values that they pass to each other. */
public interface Frame {
    /** What a place in the frame holds. */
    sealed interface Role {
        Role RESULT = new Special("result");
        Role EXCEPTION = new Special("exception");
    }

    record Special(String name) implements Role {}

    record Local(int index) implements Role {}

    record Value(Instr value) implements Role {}

    /** How the frame itself is passed. */
    Rep rep();

    /** Called last, when the size is known. */
    Instr allocate(Cursor at);

    Instr load(Cursor at, Instr frame, Role role, Rep rep);

    void store(Cursor at, Instr frame, Role role, Instr value);

    /** A type that is held in this way. */
    static Type typeOf(Rep rep) {
        return Stream.of(Type.Kind.values())
                .map(Type::of)
                .filter(type -> type.rep() == rep)
                .findFirst()
                .orElseThrow();
    }
}
