package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;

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
            int outer = body.moveTo(parameter);
            body.bind(
                    parameter.child(Role.NAME),
                    body.orDefault(argument(parameter, i), parameter.optional(Role.INITIALIZER)));
            emit.moveTo(outer);
        }
    }

    private Instr argument(Node parameter, int index) {
        boolean isRest = parameter.has(Flag.REST);
        if (isRest && index < parameters.size() - 1)
            throw body.error(parameter, "a rest parameter must be the last", "");
        if (!usesArguments) return isRest ? emit.implicit(Op.Input.REST) : emit.parameter(index);
        return emit.call(
                isRest ? Helper.ELEMENTS_FROM : Helper.ARGUMENT_AT, emit.implicit(Op.Input.REST), emit.number(index));
    }

    private void bindArguments() {
        Variable arguments = body.function.scope().variable(Variable.ARGUMENTS);
        boolean mapped = !body.variables.isStrict() && parameters.stream().allMatch(Parameters::isSimple);
        if (mapped && new ArgumentAliasing(body.bindings, arguments).isObservable(body.function.node())) {
            body.refuse(
                    "in sloppy mode `arguments` and the parameters change together, which is not supported yet",
                    "use a rest parameter, or add \"use strict\"");
        }
        Instr callee = mapped ? emit.implicit(Op.Input.CALLEE) : emit.undefined();
        body.variables.initialise(arguments, emit.call(Helper.NEW_ARGUMENTS, emit.implicit(Op.Input.REST), callee));
    }

    private static boolean isSimple(Node parameter) {
        return parameter.child(Role.NAME).is(Kind.IDENTIFIER)
                && !parameter.has(Role.INITIALIZER)
                && !parameter.has(Flag.REST);
    }
}
