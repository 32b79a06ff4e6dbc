package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds a function's parameters. One that uses {@code arguments} takes them all as an array. */
final class Parameters {
    private final ProgramBody body;
    private final Emitter emit;
    private final List<Node> parameters;
    private final boolean usesArguments;

    Parameters(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
        this.parameters = Syntax.parameters(body.function.node());
        this.usesArguments = usesArguments(body.function);
    }

    static boolean usesArguments(FunctionFacts function) {
        Variable arguments = function.scope().own(Variable.ARGUMENTS);
        return arguments != null && arguments.is(Variable.Sort.INTERNAL) && arguments.isUsed();
    }

    /** Whether binding them can neither throw nor run code, so that it may be moved. */
    boolean areQuiet() {
        return parameters.stream()
                .allMatch(parameter -> parameter.child(Role.NAME).is(Kind.IDENTIFIER)
                        && parameter.list(Role.INITIALIZER).stream()
                                .allMatch(initialiser -> Literals.value(initialiser) != null));
    }

    void bind() {
        if (usesArguments) bindArguments();
        for (int i = 0; i < parameters.size(); i++) {
            Node parameter = parameters.get(i);
            if (isMapped(parameter)) continue;
            int outer = body.moveTo(parameter);
            body.bind(
                    parameter.child(Role.NAME),
                    body.orDefault(argument(parameter, i), parameter.optional(Role.INITIALIZER)));
            emit.moveTo(outer);
        }
    }

    private Instr argument(Node parameter, int index) {
        boolean isRest = parameter.has(Flag.REST);

        if (!usesArguments) return isRest ? emit.implicit(Op.Input.REST) : emit.parameter(index);
        return emit.call(
                isRest ? Helper.ELEMENTS_FROM : Helper.ARGUMENT_AT, emit.implicit(Op.Input.REST), emit.number(index));
    }

    private void bindArguments() {
        Variable arguments = body.function.scope().variable(Variable.ARGUMENTS);
        Instr values = emit.implicit(Op.Input.REST);
        if (arguments.holdsArgumentList()) {
            body.variables.initialise(arguments, values);
            return;
        }
        Instr callee = body.function.mapsArguments() ? emit.implicit(Op.Input.CALLEE) : emit.undefined();
        List<Variable> mapped = body.function.scope().variables().stream()
                .filter(variable -> variable.argumentIndex() >= 0)
                .toList();
        Instr object = mapped.isEmpty()
                ? emit.call(Helper.NEW_ARGUMENTS, values, callee)
                : emit.call(Helper.NEW_MAPPED_ARGUMENTS, values, callee, emit.number(parameters.size()));
        body.variables.initialise(arguments, object);
        mapped.forEach(parameter -> body.variables.fillStorage(parameter, object));
    }

    private boolean isMapped(Node parameter) {
        Node name = parameter.child(Role.NAME);
        return name.is(Kind.IDENTIFIER) && body.bindings.variable(name).argumentIndex() >= 0;
    }

    /** The value of an access to an {@code arguments} that has no object; null for any other access. */
    static @Nullable Instr readArguments(ProgramBody body, Node access) {
        Reference reference = body.bindings.reference(Syntax.unwrap(access.child(Role.EXPRESSION)));
        if (reference == null || !reference.variable().holdsArgumentList()) return null;
        Instr values = body.variables.load(reference);
        if (access.is(Kind.PROPERTY_ACCESS_EXPRESSION))
            return body.emit.add(new Op.LoadField(Names.ARRAY, "length"), values);
        FunctionFacts owner = reference.variable().scope().owner();
        Instr callee = owner.mapsArguments()
                ? body.variables.load(owner.scope().variable(Variable.CALLEE))
                : body.emit.undefined();
        return body.emit.call(Helper.READ_ARGUMENT, values, callee, body.value(access, Role.ARGUMENT_EXPRESSION));
    }
}
