package dev.nts.lowering.program;

import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.ErrorText;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells whether a sloppy function could notice that its {@code arguments} do not alias its parameters. */
final class ArgumentAliasing {
    private static final Pattern COPYING_CALLEE = Pattern.compile(".*\\.apply|.*\\.slice\\.call|Array\\.from");

    private final Bindings bindings;
    private final Variable arguments;

    ArgumentAliasing(Bindings bindings, Variable arguments) {
        this.bindings = bindings;
        this.arguments = arguments;
    }

    boolean isObservable(Node function) {
        List<Variable> parameters = Syntax.parameters(function).stream()
                .map(parameter -> bindings.variable(parameter.child(Role.NAME)))
                .toList();
        List<Node> uses = new ArrayList<>();
        function.walk(node -> {
            Reference reference = bindings.reference(node);
            if (reference != null && reference.variable() == arguments) uses.add(Syntax.wrapped(node));
        });
        if (uses.stream().allMatch(use -> Syntax.name(Syntax.parent(use)).equals("length"))) return false;
        if (parameters.stream().anyMatch(Variable::isReassigned)) return true;
        return parameters.stream().anyMatch(Variable::isUsed) && !uses.stream().allMatch(ArgumentAliasing::onlyReads);
    }

    private static boolean onlyReads(Node use) {
        Node parent = Syntax.parent(use);
        return switch (parent.kind()) {
            case SPREAD_ELEMENT, FOR_OF_STATEMENT, TYPE_OF_EXPRESSION -> true;
            case PROPERTY_ACCESS_EXPRESSION, ELEMENT_ACCESS_EXPRESSION -> !mayBeWritten(Syntax.wrapped(parent));
            case CALL_EXPRESSION ->
                COPYING_CALLEE
                        .matcher(ErrorText.of(parent.child(Role.EXPRESSION)))
                        .matches();
            default -> false;
        };
    }

    private static boolean mayBeWritten(Node access) {
        Node parent = Syntax.parent(access);
        return switch (parent.kind()) {
            case BINARY_EXPRESSION ->
                access.role() == Role.LEFT && parent.operator().assigns();
            case PREFIX_UNARY_EXPRESSION, POSTFIX_UNARY_EXPRESSION ->
                parent.operator() == Operator.INCREMENT || parent.operator() == Operator.DECREMENT;
            case FOR_IN_STATEMENT, FOR_OF_STATEMENT -> access.role() == Role.INITIALIZER;
            case ARRAY_LITERAL_EXPRESSION,
                    OBJECT_LITERAL_EXPRESSION,
                    PROPERTY_ASSIGNMENT,
                    SPREAD_ELEMENT,
                    SPREAD_ASSIGNMENT -> mayBeWritten(parent);
            default -> false;
        };
    }
}
