package dev.nts.metadata.bundle;

import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Questions about the shape of a tree. */
final class Syntax {
    private static final Set<Kind> FUNCTIONS = EnumSet.of(
            Kind.FUNCTION_DECLARATION,
            Kind.FUNCTION_EXPRESSION,
            Kind.ARROW_FUNCTION,
            Kind.METHOD_DECLARATION,
            Kind.CONSTRUCTOR,
            Kind.GET_ACCESSOR,
            Kind.SET_ACCESSOR,
            Kind.CLASS_STATIC_BLOCK_DECLARATION);

    private Syntax() {}

    static Node parent(Node node) {
        return Objects.requireNonNull(node.parent());
    }

    static boolean isFunction(Node node) {
        return FUNCTIONS.contains(node.kind());
    }

    static boolean isClass(Node node) {
        return node.is(Kind.CLASS_DECLARATION) || node.is(Kind.CLASS_EXPRESSION);
    }

    static boolean isString(Node node) {
        return node.is(Kind.STRING_LITERAL) || node.is(Kind.NO_SUBSTITUTION_TEMPLATE_LITERAL);
    }

    static boolean isConstant(Node node) {
        return isString(node) || node.is(Kind.NUMERIC_LITERAL);
    }

    static boolean isAccess(Node node) {
        return node.is(Kind.PROPERTY_ACCESS_EXPRESSION) || node.is(Kind.ELEMENT_ACCESS_EXPRESSION);
    }

    static boolean isCall(Node node) {
        return node.is(Kind.CALL_EXPRESSION) || node.is(Kind.NEW_EXPRESSION);
    }

    static boolean isBinary(Node node, Operator operator) {
        return node.is(Kind.BINARY_EXPRESSION) && node.operator() == operator;
    }

    static boolean isLogical(Operator operator) {
        return operator == Operator.AND || operator == Operator.OR || operator == Operator.COALESCE;
    }

    /** Whether the left side may end up with the very value of the right. */
    static boolean copies(Operator operator) {
        Operator applied = operator.applied();
        return operator == Operator.ASSIGN || (applied != null && isLogical(applied));
    }

    static Node inside(Node expression) {
        Node inner = expression;
        while (inner.is(Kind.PARENTHESIZED_EXPRESSION)) inner = inner.child(Role.EXPRESSION);
        return inner;
    }

    static Node outside(Node expression) {
        Node outer = expression;
        while (parent(outer).is(Kind.PARENTHESIZED_EXPRESSION)) outer = parent(outer);
        return outer;
    }

    /** The call of which this is the callee. */
    static @Nullable Node callOf(Node expression) {
        Node outer = outside(expression);
        return outer.role() == Role.EXPRESSION && isCall(parent(outer)) ? parent(outer) : null;
    }

    static @Nullable Node argument(Node call, int index) {
        List<Node> arguments = call.list(Role.ARGUMENTS);
        return index < arguments.size() ? arguments.get(index) : null;
    }

    static boolean spreads(Node call) {
        return call.list(Role.ARGUMENTS).stream().anyMatch(argument -> argument.is(Kind.SPREAD_ELEMENT));
    }

    /** The closest function around a node, or its file. */
    static Node owner(Node node) {
        Node outer = parent(node);
        while (!isFunction(outer) && outer.parent() != null) outer = parent(outer);
        return outer;
    }

    static Node root(Node node) {
        Node outer = node;
        while (outer.parent() != null) outer = parent(outer);
        return outer;
    }

    /** The expression that gives the key of an access, a member or an element of a pattern, unless it is a name. */
    static @Nullable Node computedKey(Node node) {
        if (node.is(Kind.ELEMENT_ACCESS_EXPRESSION)) return node.child(Role.ARGUMENT_EXPRESSION);
        Node name = keyOf(node);
        return name != null && name.is(Kind.COMPUTED_PROPERTY_NAME) ? name.child(Role.EXPRESSION) : null;
    }

    /** That key if it is written out, and otherwise empty. */
    static String name(Node node) {
        Node computed = computedKey(node);
        if (computed != null) return isConstant(computed) ? computed.text() : "";
        Node name = keyOf(node);
        return name == null ? "" : name.text();
    }

    private static @Nullable Node keyOf(Node node) {
        return node.optional(node.has(Role.PROPERTY_NAME) ? Role.PROPERTY_NAME : Role.NAME);
    }

    /** Whether an expression is assigned to, be it alone or inside a pattern. */
    static boolean isTarget(Node expression) {
        for (Node node = expression; ; node = parent(node)) {
            Node parent = parent(node);
            switch (parent.kind()) {
                case BINARY_EXPRESSION -> {
                    return node.role() == Role.LEFT && parent.operator() == Operator.ASSIGN;
                }
                case FOR_IN_STATEMENT, FOR_OF_STATEMENT -> {
                    return node.role() == Role.INITIALIZER;
                }
                case PARENTHESIZED_EXPRESSION,
                        ARRAY_LITERAL_EXPRESSION,
                        OBJECT_LITERAL_EXPRESSION,
                        PROPERTY_ASSIGNMENT,
                        SHORTHAND_PROPERTY_ASSIGNMENT,
                        SPREAD_ELEMENT,
                        SPREAD_ASSIGNMENT -> {
                    if (node.role() == Role.OBJECT_ASSIGNMENT_INITIALIZER) return false;
                }
                default -> {
                    return false;
                }
            }
        }
    }

    /** Whether an expression is read and then written, as by += or ++. */
    static boolean isUpdated(Node expression) {
        Node outer = outside(expression);
        Node parent = parent(outer);
        if (!parent.hasOperator()) return false;
        Operator operator = parent.operator();
        return operator == Operator.INCREMENT
                || operator == Operator.DECREMENT
                || (outer.role() == Role.LEFT && operator.applied() != null);
    }
}
