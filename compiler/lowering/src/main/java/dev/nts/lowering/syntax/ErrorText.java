package dev.nts.lowering.syntax;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.stream.Collectors;

/** How V8 spells an expression in messages such as "a.b(...).c is not a function". */
public final class ErrorText {
    private static final String UNNAMED = "(intermediate value)";
    /** Each call of a chain has the text of all before it, so a bound keeps the total linear. */
    private static final int MOST_NODES = 64;

    private int nodesLeft = MOST_NODES;

    private ErrorText() {}

    public static String of(Node expression) {
        return new ErrorText().spell(expression);
    }

    /** The words before "is not iterable". */
    public static String ofIterable(Node expression) {
        Node node = Syntax.unwrap(expression);
        if (!node.is(Kind.CALL_EXPRESSION)) return of(node);
        return of(node.child(Role.EXPRESSION)) + " is not a function or its return value";
    }

    private String spell(Node expression) {
        if (nodesLeft-- <= 0) return UNNAMED;
        Node node = Syntax.unwrap(expression);
        return switch (node.kind()) {
            case IDENTIFIER, PRIVATE_IDENTIFIER, NUMERIC_LITERAL, REGULAR_EXPRESSION_LITERAL -> node.text();
            case STRING_LITERAL, NO_SUBSTITUTION_TEMPLATE_LITERAL -> '"' + node.text() + '"';
            case THIS_KEYWORD -> "this";
            case NULL_KEYWORD -> "null";
            case TRUE_KEYWORD -> "true";
            case FALSE_KEYWORD -> "false";
            case OMITTED_EXPRESSION -> "";
            case PROPERTY_ACCESS_EXPRESSION -> named(node, Syntax.name(node));
            case ELEMENT_ACCESS_EXPRESSION -> element(node);
            case CALL_EXPRESSION -> spell(node.child(Role.EXPRESSION)) + "(...)";
            case TAGGED_TEMPLATE_EXPRESSION -> spell(node.child(Role.TAG)) + "(...)";
            case TEMPLATE_EXPRESSION -> joined(node.list(Role.TEMPLATE_SPANS), "");
            case TEMPLATE_SPAN -> spell(node.child(Role.EXPRESSION));
            case SPREAD_ELEMENT -> "(..." + spell(node.child(Role.EXPRESSION)) + ")";
            case ARRAY_LITERAL_EXPRESSION -> "[" + joined(node.list(Role.ELEMENTS), ",") + "]";
            case OBJECT_LITERAL_EXPRESSION -> "{" + joined(node.list(Role.PROPERTIES), "") + "}";
            case CONDITIONAL_EXPRESSION -> UNNAMED.repeat(3);
            case BINARY_EXPRESSION -> binary(node);
            case PREFIX_UNARY_EXPRESSION -> prefixed(node);
            case POSTFIX_UNARY_EXPRESSION ->
                "(" + spell(node.child(Role.OPERAND)) + node.operator().symbol() + ")";
            case VOID_EXPRESSION -> "(void " + spell(node.child(Role.EXPRESSION)) + ")";
            case TYPE_OF_EXPRESSION -> "(typeof " + spell(node.child(Role.EXPRESSION)) + ")";
            default -> UNNAMED;
        };
    }

    private String named(Node access, String name) {
        return spell(access.child(Role.EXPRESSION)) + (access.has(Flag.QUESTION_DOT) ? "?." : ".") + name;
    }

    private String element(Node access) {
        Node key = access.child(Role.ARGUMENT_EXPRESSION);
        if (Syntax.isStringLiteral(key)) return named(access, key.text());
        return spell(access.child(Role.EXPRESSION)) + (access.has(Flag.QUESTION_DOT) ? "?.[" : "[") + spell(key) + "]";
    }

    private String prefixed(Node unary) {
        Node operand = unary.child(Role.OPERAND);
        String text = unary.operator().symbol() + spell(operand);
        return operand.is(Kind.NUMERIC_LITERAL) ? text : "(" + text + ")";
    }

    private String binary(Node node) {
        if (node.operator().assigns()) return spell(node.child(Role.LEFT));
        return "(" + joined(Syntax.chainOperands(node), " " + node.operator().symbol() + " ") + ")";
    }

    private String joined(List<Node> nodes, String separator) {
        return nodes.stream().limit(MOST_NODES).map(this::spell).collect(Collectors.joining(separator));
    }
}
