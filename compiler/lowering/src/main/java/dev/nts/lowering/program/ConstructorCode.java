package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.code.Variables;
import dev.nts.lowering.scope.ClassFacts;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.FunctionNames;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.Objects;

/** Lowers a class's constructor, with the initialisers of its fields in line wherever that is possible. */
final class ConstructorCode {
    private final ProgramBody body;
    private final Emitter emit;
    private final ClassFacts facts;
    private final Variable self;
    private final FunctionCode code;

    ConstructorCode(ProgramBody body) {
        this(body, body.function);
    }

    /** @param body the constructor's, or that of an arrow in it */
    private ConstructorCode(ProgramBody body, FunctionFacts constructor) {
        this.body = body;
        this.emit = body.emit;
        this.facts = Objects.requireNonNull(constructor.constructedClass());
        this.self = constructor.scope().variable(Variable.THIS);
        this.code = new FunctionCode(body);
    }

    void lower() {
        code.enter();
        if (!facts.isDerived()) lowerBase();
        else if (body.function.node().is(Kind.CONSTRUCTOR)) lowerDerived();
        else lowerDefaultDerived();
    }

    /** Quiet parameters go first, so that nothing comes between the object and its fields. */
    private void lowerBase() {
        Parameters parameters = new Parameters(body);
        if (parameters.areQuiet()) parameters.bind();
        Instr instance = code.newInstance();
        body.variables.initialiseIfUsed(self, () -> instance);
        initialise(instance, () -> {
            if (!parameters.areQuiet()) parameters.bind();
        });
        Instr result = body.jumps.collectingReturns(code::lowerBody);
        if (body.returnsValue) emit.when(emit.generic(Operation.IS_OBJECT, result), () -> emit.returnValue(result));
        emit.returnValue(instance);
    }

    private void lowerDerived() {
        new Parameters(body).bind();
        Instr result = body.jumps.collectingReturns(code::lowerBody);
        if (body.returnsValue) {
            emit.when(emit.generic(Operation.IS_OBJECT, result), () -> emit.returnValue(result));
            emit.unless(
                    emit.is(result, Constant.UNDEFINED),
                    () -> emit.fail(
                            Helper.THROW_TYPE_ERROR,
                            emit.text("Derived constructors may only return object or undefined")));
        }
        body.variables.requireInitialised(self);
        emit.returnValue(body.variables.load(self));
    }

    private void lowerDefaultDerived() {
        Instr parent = emit.generic(Operation.GET_PROTOTYPE_OF, emit.implicit(Op.Input.CALLEE));
        if (Objects.requireNonNull(Syntax.heritage(facts.node())).is(Kind.NULL_KEYWORD)) {
            emit.unless(
                    emit.generic(Operation.IS_CONSTRUCTOR, parent),
                    () -> emit.fail(Helper.THROW_TYPE_ERROR, emit.text(parentText() + " is not a constructor")));
        }
        Instr instance = emit.generic(
                Operation.CONSTRUCT_WITH, parent, emit.implicit(Op.Input.REST), emit.implicit(Op.Input.NEW_TARGET));
        initialise(instance, () -> {});
        emit.returnValue(instance);
    }

    static Instr superCall(ProgramBody body, Node call) {
        Variable self = body.bindings.variable(call.child(Role.EXPRESSION));
        if (!self.is(Variable.Sort.DERIVED_THIS))
            throw body.error(call, "super() is allowed only in the constructor of a derived class", "");
        return new ConstructorCode(body, self.scope().owner()).callParent(call);
    }

    private Instr callParent(Node call) {
        Variables variables = body.variables;
        Instr parent = emit.generic(
                Operation.GET_PROTOTYPE_OF, variables.load(self.scope().variable(Variable.CALLEE)));
        Instr newTarget = variables.load(self.scope().variable(Variable.NEW_TARGET));
        Instr instance = body.calls.construct(parentText(), parent, newTarget, call);
        if (self.hasFlag()) {
            emit.when(
                    variables.isInitialised(self),
                    () -> emit.fail(
                            Helper.THROW_REFERENCE_ERROR, emit.text("Super constructor may only be called once")));
        }
        variables.initialise(self, instance);
        initialise(instance, () -> {});
        return instance;
    }

    private String parentText() {
        String name = FunctionNames.of(facts.node());
        return "Super constructor null of " + (name.isEmpty() ? "anonymous class" : name);
    }

    /** Without useDefineForClassFields, TypeScript assigns fields in the constructor's body. */
    private void initialise(Instr instance, Runnable bindParameters) {
        boolean defines = body.bindings.options().useDefineForClassFields();
        if (defines) initialiseFields(instance);
        bindParameters.run();
        for (Node parameter : Fields.parameterProperties(facts)) {
            if (body.function != facts.constructor())
                throw body.error(parameter, "a parameter property needs super() in the constructor itself", "");
            Instr value = body.variables.load(body.bindings.variable(parameter.child(Role.NAME)));
            emit.generic(Operation.SET, instance, emit.text(Syntax.name(parameter)), value);
        }
        if (!defines) initialiseFields(instance);
    }

    private void initialiseFields(Instr instance) {
        if (facts.initialisesInline()) new Fields(body, facts).initialiseInstance(instance);
        else body.invoke("", body.variables.load(facts.internal(ClassFacts.INITIALISER)), instance, List.of());
    }
}
