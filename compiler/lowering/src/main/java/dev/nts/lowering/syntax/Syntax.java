package dev.nts.lowering.syntax;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Small questions about nodes. */
public final class Syntax {
    private Syntax() {}

    public static Node skipParentheses(Node node) {
        Node inner = node;
        while (inner.is(Kind.PARENTHESIZED_EXPRESSION)) inner = inner.child(Role.EXPRESSION);
        return inner;
    }

    /** The expression inside any parentheses and type assertions. */
    public static Node unwrap(Node node) {
        Node inner = node;
        while (isWrapper(inner)) inner = inner.child(Role.EXPRESSION);
        return inner;
    }

    public static boolean isWrapper(Node node) {
        return switch (node.kind()) {
            case PARENTHESIZED_EXPRESSION,
                    AS_EXPRESSION,
                    SATISFIES_EXPRESSION,
                    TYPE_ASSERTION_EXPRESSION,
                    NON_NULL_EXPRESSION,
                    EXPRESSION_WITH_TYPE_ARGUMENTS -> true;
            default -> false;
        };
    }

    /** The outermost of the parentheses and type assertions around an expression, or else itself. */
    public static Node wrapped(Node node) {
        Node outer = node;
        while (isWrapper(parent(outer))) outer = parent(outer);
        return outer;
    }

    public static Node parent(Node node) {
        return Objects.requireNonNull(node.parent());
    }

    /** The text of the node's name, or empty if it has none or a computed one or a pattern. */
    public static String name(Node node) {
        Node name = node.optional(Role.NAME);
        return name == null ? "" : name.text();
    }

    public static boolean isIdentifier(Node node, String name) {
        return node.is(Kind.IDENTIFIER) && node.text().equals(name);
    }

    public static boolean isBinary(Node node, Operator operator) {
        return node.is(Kind.BINARY_EXPRESSION) && node.operator() == operator;
    }

    public static boolean isAccess(Node node) {
        return node.is(Kind.PROPERTY_ACCESS_EXPRESSION) || node.is(Kind.ELEMENT_ACCESS_EXPRESSION);
    }

    public static boolean isStringLiteral(Node node) {
        return node.is(Kind.STRING_LITERAL) || node.is(Kind.NO_SUBSTITUTION_TEMPLATE_LITERAL);
    }

    public static boolean isFunctionExpression(Node node) {
        return node.is(Kind.FUNCTION_EXPRESSION) || node.is(Kind.ARROW_FUNCTION);
    }

    public static boolean isMethod(Node node) {
        return node.is(Kind.METHOD_DECLARATION) || node.is(Kind.GET_ACCESSOR) || node.is(Kind.SET_ACCESSOR);
    }

    /** Whether the node is a function with a {@code this} of its own. */
    public static boolean bindsThis(Node node) {
        return isMethod(node)
                || node.is(Kind.CONSTRUCTOR)
                || node.is(Kind.FUNCTION_DECLARATION)
                || node.is(Kind.FUNCTION_EXPRESSION);
    }

    public static boolean isSuperCall(Node node) {
        return node.is(Kind.CALL_EXPRESSION) && node.child(Role.EXPRESSION).is(Kind.SUPER_KEYWORD);
    }

    public static boolean isCallee(Node node) {
        return node.role() == Role.EXPRESSION && parent(node).is(Kind.CALL_EXPRESSION);
    }

    public static boolean isLoop(Node node) {
        return switch (node.kind()) {
            case DO_STATEMENT, WHILE_STATEMENT, FOR_STATEMENT, FOR_IN_STATEMENT, FOR_OF_STATEMENT -> true;
            default -> false;
        };
    }

    /** Whether the node is a destructuring pattern, given that it is a target. */
    public static boolean isPattern(Node node) {
        return switch (node.kind()) {
            case OBJECT_BINDING_PATTERN, ARRAY_BINDING_PATTERN, OBJECT_LITERAL_EXPRESSION, ARRAY_LITERAL_EXPRESSION ->
                true;
            default -> false;
        };
    }

    /** Whether a declaration list is anything but {@code var}. */
    public static boolean isLexical(Node list) {
        return list.has(Flag.LET) || list.has(Flag.CONST) || list.has(Flag.USING);
    }

    /** The parameters that take an argument, so without {@code this}. */
    public static List<Node> parameters(Node function) {
        List<Node> all = function.list(Role.PARAMETERS);
        return declaresThis(function) ? all.subList(1, all.size()) : all;
    }

    public static boolean declaresThis(Node function) {
        Node first = function.optional(Role.PARAMETERS);
        return first != null && name(first).equals("this");
    }

    /** The identifiers that a binding name or pattern declares. */
    public static List<Node> boundNames(Node name) {
        if (name.is(Kind.IDENTIFIER)) return List.of(name);
        List<Node> names = new ArrayList<>();
        for (Node element : name.list(Role.ELEMENTS)) {
            if (element.has(Role.NAME)) names.addAll(boundNames(element.child(Role.NAME)));
        }
        return names;
    }

    /** The identifiers that a declaration list declares. */
    public static List<Node> declaredNames(Node list) {
        return list.list(Role.DECLARATIONS).stream()
                .flatMap(declaration -> boundNames(declaration.child(Role.NAME)).stream())
                .toList();
    }

    /** The expression after {@code extends}. */
    public static @Nullable Node heritage(Node classNode) {
        for (Node clause : classNode.list(Role.HERITAGE_CLAUSES)) {
            if (!clause.has(Flag.IMPLEMENTS)) return clause.child(Role.TYPES).child(Role.EXPRESSION);
        }
        return null;
    }

    /** The class's constructor, unless it has the default one. */
    public static @Nullable Node constructor(Node classNode) {
        for (Node member : classNode.list(Role.MEMBERS)) {
            if (member.is(Kind.CONSTRUCTOR) && member.has(Role.BODY)) return member;
        }
        return null;
    }

    public static boolean isParameterProperty(Node parameter) {
        return Stream.of(Flag.PUBLIC, Flag.PROTECTED, Flag.PRIVATE, Flag.READONLY, Flag.OVERRIDE)
                .anyMatch(parameter::has);
    }

    /** The operands of a chain of one left-associative operator, in order. */
    public static List<Node> chainOperands(Node binary) {
        List<Node> operands = new ArrayList<>();
        Node left = binary;
        for (; isBinary(left, binary.operator()); left = left.child(Role.LEFT)) operands.add(left.child(Role.RIGHT));
        operands.add(left);
        return operands.reversed();
    }

    /** The words for a kind of node in a message, such as "for of statement". */
    public static String describe(Node node) {
        return node.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Whether the expression is called, as a function, a tag or a decorator. */
    public static boolean isCalled(Node node) {
        Node parent = parent(node);
        return node.role() == Role.TAG
                || parent.is(Kind.DECORATOR)
                || (parent.is(Kind.CALL_EXPRESSION) && node.role() == Role.EXPRESSION);
    }
}
