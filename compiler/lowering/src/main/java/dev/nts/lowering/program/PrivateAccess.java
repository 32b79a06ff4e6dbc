package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.code.Target;
import dev.nts.lowering.code.Variables;
import dev.nts.lowering.scope.PrivateName;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.Node;

/** Lowers the uses of a #name. */
final class PrivateAccess {
    private final Variables variables;
    private final Emitter emit;
    private final PrivateName name;

    PrivateAccess(ProgramBody body, Node identifier) {
        this.variables = body.variables;
        this.emit = body.emit;
        this.name = body.bindings.privateName(identifier);
    }

    Instr isIn(Instr object) {
        if (name.isField() || !name.isStatic()) return emit.generic(Operation.HAS_PRIVATE, object, token());
        return emit.call(Helper.IS_STATIC_OWNER, object, token(), emit.text(name.text()));
    }

    Target on(Instr object) {
        if (!name.isField()) return new Target(() -> read(object), value -> write(object, value));
        return new Target(
                () -> emit.generic(Operation.GET_PRIVATE, object, token()),
                value -> emit.generic(Operation.SET_PRIVATE, object, token(), value));
    }

    private Instr token() {
        return variables.load(name.token());
    }

    private Instr read(Instr object) {
        requireOwner(object);
        Variable method = name.variable();
        if (method != null) return variables.load(method);
        Variable getter = name.getter();
        if (getter == null) return fail("'" + name.text() + "' was defined without a getter");
        return emit.add(new Op.Call(name.text()), variables.load(getter), object);
    }

    private void write(Instr object, Instr value) {
        requireOwner(object);
        Variable setter = name.setter();
        if (setter != null) emit.add(new Op.Call(name.text()), variables.load(setter), object, value);
        else if (name.variable() != null) fail("Private method '" + name.text() + "' is not writable");
        else fail("'" + name.text() + "' was defined without a setter");
    }

    private void requireOwner(Instr object) {
        String className = name.owner().nameInErrors();
        if (name.isStatic()) {
            emit.unless(
                    emit.generic(Operation.STRICT_EQUALS, object, token()),
                    () -> fail("Receiver must be class " + className));
        } else {
            Runnable unbranded = () -> emit.fail(Helper.THROW_UNBRANDED, object, emit.text(className));
            emit.unless(emit.generic(Operation.IS_OBJECT, object), unbranded);
            emit.unless(emit.generic(Operation.HAS_PRIVATE, object, token()), unbranded);
        }
    }

    private Instr fail(String message) {
        return emit.fail(Helper.THROW_TYPE_ERROR, emit.text(message));
    }
}
