package dev.nts.lowering.scope;

import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a function does with its {@code arguments}, which decides how much of that object it needs. Most
 * only read the length and the elements, and few could tell that those change with the parameters.
 */
final class ArgumentsUse {
    private final Set<Integer> fixedIndices = new HashSet<>();
    private boolean readsAnyIndex;
    private boolean needsObject;
    private boolean mayWrite;

    /** For a mention that may lead to anything. */
    void addUnknown() {
        readsAnyIndex = true;
        needsObject = true;
        mayWrite = true;
    }

    void add(Node identifier) {
        Node use = Syntax.wrapped(identifier);
        Node parent = Syntax.parent(use);
        if (Syntax.isAccess(parent) && use.role() == Role.EXPRESSION && isPlainRead(parent)) {
            addRead(parent);
        } else if (isOnlyIterated(use) || parent.is(Kind.TYPE_OF_EXPRESSION)) {
            readsAnyIndex = true;
            needsObject = true;
        } else {
            addUnknown();
        }
    }

    private void addRead(Node access) {
        Node key = access.optional(Role.ARGUMENT_EXPRESSION);
        if (key == null) needsObject |= !Syntax.name(access).equals("length");
        else if (key.is(Kind.NUMERIC_LITERAL)) fixedIndices.add((int) Double.parseDouble(key.text()));
        else readsAnyIndex = true;
    }

    private static boolean isOnlyIterated(Node use) {
        Node parent = Syntax.parent(use);
        return (parent.is(Kind.SPREAD_ELEMENT) && !mayBeWritten(parent))
                || (parent.is(Kind.FOR_OF_STATEMENT) && use.role() == Role.EXPRESSION);
    }

    /** A call would hand the object on as its receiver. */
    private static boolean isPlainRead(Node access) {
        return !access.has(Flag.OPTIONAL_CHAIN) && !Syntax.isCalled(Syntax.wrapped(access)) && !mayBeWritten(access);
    }

    private static boolean mayBeWritten(Node node) {
        Node written = Syntax.wrapped(node);
        Node parent = Syntax.parent(written);
        return switch (parent.kind()) {
            case DELETE_EXPRESSION -> true;
            case BINARY_EXPRESSION ->
                written.role() == Role.LEFT && parent.operator().assigns();
            case PREFIX_UNARY_EXPRESSION, POSTFIX_UNARY_EXPRESSION ->
                parent.operator() == Operator.INCREMENT || parent.operator() == Operator.DECREMENT;
            case FOR_IN_STATEMENT, FOR_OF_STATEMENT -> written.role() == Role.INITIALIZER;
            case ARRAY_LITERAL_EXPRESSION,
                    OBJECT_LITERAL_EXPRESSION,
                    PROPERTY_ASSIGNMENT,
                    SPREAD_ELEMENT,
                    SPREAD_ASSIGNMENT -> mayBeWritten(parent);
            default -> false;
        };
    }

    /** Decides, once the function is resolved, what its variable holds and which parameters live in that. */
    void settle(FunctionFacts function, Variable arguments) {
        List<Node> parameters = Syntax.parameters(function.node());
        if (arguments.reassigned) addUnknown();
        boolean isAnyMapped = false;
        // Of parameters with one name, the last counts.
        Set<Variable> seen = new HashSet<>();
        for (int i = function.mapsArguments() ? parameters.size() - 1 : -1; i >= 0; i--) {
            Variable parameter = function.scope().variable(Syntax.name(parameters.get(i)));
            if (!seen.add(parameter) || !couldTell(parameter, i)) continue;
            parameter.argumentIndex = i;
            isAnyMapped = true;
        }
        arguments.holdsArgumentList = !needsObject && !isAnyMapped;
    }

    private boolean couldTell(Variable parameter, int index) {
        return (mayWrite && parameter.used)
                || (parameter.reassigned && (readsAnyIndex || fixedIndices.contains(index)));
    }
}
