package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.syntax.Literals;
import dev.nts.snapshot.Node;
import java.util.Map;
import java.util.function.Supplier;

/** Reads and writes identifiers, of which the undeclared ones are properties of the global object. */
final class NameAccess {
    private final ProgramBody body;
    private final Emitter emit;
    private final WithObjects withs;

    NameAccess(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
        this.withs = new WithObjects(body);
    }

    Instr read(Node name) {
        return withs.read(name, () -> readOwn(name));
    }

    /** For a name in a {@code with} statement. */
    Accesses.Callee callee(Node name) {
        return withs.callee(name, () -> readOwn(name));
    }

    private Instr readOwn(Node name) {
        Reference reference = body.bindings.reference(name);
        if (reference != null) return body.variables.load(reference);
        Constant fixed = Literals.fixedGlobal(name.text());
        if (fixed == null)
            fixed = body.program
                    .libraryNames
                    .getOrDefault(body.function.module(), Map.of())
                    .get(name.text());
        if (fixed != null) return emit.constant(fixed);
        Supplier<Instr> read = () -> emit.generic(Operation.GET_GLOBAL, emit.text(name.text()));
        return body.program
                .host
                .refusalOfGlobal(name.text())
                .map(why -> emit.refuse(why, read))
                .orElseGet(read);
    }

    /** Gives undefined for a name that does not exist, as {@code typeof} needs. */
    Instr readIfDeclared(Node name) {
        boolean known = body.bindings.reference(name) != null || Literals.fixedGlobal(name.text()) != null;
        return known
                ? body.value(name)
                : withs.read(name, () -> emit.generic(Operation.GET, globalObject(), emit.text(name.text())));
    }

    void write(Node name, Instr value) {
        withs.write(name, value, () -> writeOwn(name, value));
    }

    /** Gives a declared name its first value. That of a {@code var} may go to the object of a {@code with}. */
    void initialise(Node name, Instr value) {
        withs.write(name, value, () -> body.variables.initialise(body.bindings.variable(name), value));
    }

    private void writeOwn(Node name, Instr value) {
        Reference reference = body.bindings.reference(name);
        if (reference != null) body.variables.assign(reference, value);
        else body.variables.assignGlobalProperty(name.text(), value);
    }

    Instr delete(Node name) {
        return withs.resolve(
                name,
                object -> emit.generic(Operation.TRY_DELETE, object, emit.text(name.text())),
                () -> deleteOwn(name));
    }

    private Instr deleteOwn(Node name) {
        if (body.bindings.reference(name) != null) return emit.bool(false);
        return emit.generic(Operation.TRY_DELETE, globalObject(), emit.text(name.text()));
    }

    private Instr globalObject() {
        return emit.builtin(Names.GLOBAL_OBJECT);
    }
}
