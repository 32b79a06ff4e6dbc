package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.function.Supplier;

/** Lowers a function: its implicit variables, its parameters and its body. */
final class FunctionCode {
    private final ProgramBody body;
    private final Emitter emit;
    private final Scope scope;

    FunctionCode(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
        this.scope = body.function.scope();
    }

    static void lower(ProgramLowering program, FunctionFacts function) {
        program.add(function, FunctionHeaders.of(function, program), body -> new FunctionCode(body).lower());
    }

    private void lower() {
        switch (emit.header().has(Header.Trait.IGNORES_NEW)
                ? Header.Kind.METHOD
                : emit.header().kind()) {
            case CLASS -> new ConstructorCode(body).lower();
            case ORDINARY -> lowerOrdinary();
            case ASYNC -> body.coroutine.lowerAsync(() -> run(this::receiver));
            case GENERATOR, ASYNC_GENERATOR -> {
                begin(this::receiver);
                body.coroutine.lowerGenerator(this::lowerBody);
            }
            case METHOD, BUILTIN_CONSTRUCTOR -> {
                run(this::receiver);
                emit.returnValue(emit.undefined());
            }
        }
    }

    /** One body serves both calls and {@code new}, for a function that can tell them apart. */
    private void lowerOrdinary() {
        boolean usesThis = scope.variable(Variable.THIS).isUsed();
        Instr self = emit.choose(isCall(), () -> usesThis ? receiver() : emit.undefined(), this::newInstance);
        Instr result = body.jumps.collectingReturns(() -> run(() -> self));
        emit.when(isCall(), () -> emit.returnValue(result));
        if (body.returnsValue) emit.when(emit.generic(Operation.IS_OBJECT, result), () -> emit.returnValue(result));
        emit.returnValue(self);
    }

    private Instr isCall() {
        return emit.is(emit.implicit(Op.Input.NEW_TARGET), Constant.UNDEFINED);
    }

    private Instr receiver() {
        Instr receiver = emit.implicit(Op.Input.RECEIVER);
        return scope.isStrict() ? receiver : emit.call(Helper.SLOPPY_THIS, receiver);
    }

    Instr newInstance() {
        Instr fallback = emit.builtin(Names.OBJECT_PROTOTYPE);
        return emit.emptyObject(emit.generic(Operation.PROTOTYPE_FOR, emit.implicit(Op.Input.NEW_TARGET), fallback));
    }

    private void run(Supplier<Instr> receiver) {
        begin(receiver);
        lowerBody();
    }

    private void begin(Supplier<Instr> receiver) {
        enter();
        Variable self = scope.own(Variable.THIS);
        if (self != null) body.variables.initialiseIfUsed(self, receiver);
        new Parameters(body).bind();
    }

    /** Enters the function's scope, and sets its implicit variables other than {@code this}. */
    void enter() {
        body.variables.enter(scope);
        Header.Kind kind = emit.header().kind();
        boolean constructs = kind == Header.Kind.ORDINARY || kind == Header.Kind.CLASS;
        for (Variable variable : scope.variables()) {
            if (variable.name().equals(Variable.NEW_TARGET)) {
                body.variables.initialiseIfUsed(
                        variable, () -> constructs ? emit.implicit(Op.Input.NEW_TARGET) : emit.undefined());
            } else if (variable.name().equals(Variable.CALLEE) || variable.is(Variable.Sort.OWN_NAME)) {
                body.variables.initialiseIfUsed(variable, () -> emit.implicit(Op.Input.CALLEE));
            }
        }
    }

    void lowerBody() {
        Node code = body.function.node().optional(Role.BODY);
        if (code == null) return;
        if (!code.is(Kind.BLOCK)) {
            body.jumps.returnValue(body.value(code));
            return;
        }
        Scope own = body.bindings.optionalScope(code);
        if (own != null) enterBodyScope(own);
        body.variables.hoistFunctions(own == null ? scope : own);
        body.statements.lowerAll(code.list(Role.STATEMENTS));
    }

    /** A `var` with the name of a parameter starts with that parameter's value. */
    private void enterBodyScope(Scope own) {
        body.variables.enter(own);
        for (Variable variable : own.variables()) {
            Variable parameter = variable.is(Variable.Sort.VAR) ? scope.own(variable.name()) : null;
            if (parameter != null && !parameter.is(Variable.Sort.OWN_NAME))
                body.variables.initialise(variable, body.variables.load(parameter));
        }
    }
}
