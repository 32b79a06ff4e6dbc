package dev.nts.lowering.program;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Lowers {@code with}, and asks its objects for a name before that name's own variable. As in V8, and
 * unlike the specification, an assignment asks only once it has its value.
 */
final class WithObjects {
    private final ProgramBody body;
    private final Emitter emit;

    WithObjects(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
    }

    void lower(Node statement) {
        Instr object = emit.generic(Operation.TO_OBJECT, body.value(statement, Role.EXPRESSION));
        Scope scope = body.bindings.scope(statement);
        body.variables.within(scope, () -> {
            body.variables.initialiseIfUsed(scope.variable(Variable.WITH), () -> object);
            body.statement(statement.child(Role.STATEMENT));
        });
    }

    /** @param onObject what to do with the innermost object that has the name */
    Instr resolve(Node name, UnaryOperator<Instr> onObject, Supplier<Instr> otherwise) {
        List<Variable> objects = body.bindings.withObjects(name);
        if (objects.isEmpty()) return otherwise.get();
        Block join = emit.newJoin();
        for (Variable variable : objects) {
            Instr object = body.variables.load(variable);
            emit.when(
                    emit.call(Helper.HAS_IN_SCOPE, object, emit.text(name.text())),
                    () -> emit.jump(join, onObject.apply(object)));
        }
        return emit.join(join, otherwise.get());
    }

    Instr read(Node name, Supplier<Instr> otherwise) {
        return resolve(name, object -> get(object, name), otherwise);
    }

    void write(Node name, Instr value, Runnable otherwise) {
        Operation set = body.variables.isStrict() ? Operation.SET : Operation.SET_SLOPPY;
        resolve(
                name,
                object -> {
                    emit.generic(set, object, emit.text(name.text()), value);
                    return value;
                },
                () -> {
                    otherwise.run();
                    return value;
                });
    }

    /** A function that is found in an object is called on that object. */
    Accesses.Callee callee(Node name, Supplier<Instr> otherwise) {
        int receiver = emit.newLocal(emit.undefined());
        Instr function = resolve(
                name,
                object -> {
                    emit.store(receiver, object);
                    return get(object, name);
                },
                otherwise);
        return new Accesses.Callee(function, emit.load(receiver));
    }

    private Instr get(Instr object, Node name) {
        return emit.generic(Operation.GET, object, emit.text(name.text()));
    }
}
