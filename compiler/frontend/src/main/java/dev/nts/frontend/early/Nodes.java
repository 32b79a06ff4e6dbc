package dev.nts.frontend.early;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Small questions about nodes. */
final class Nodes {
    private Nodes() {}

    static Node parent(Node node) {
        return Objects.requireNonNull(node.parent());
    }

    static boolean isName(Node node, String name) {
        return node.is(Kind.IDENTIFIER) && node.text().equals(name);
    }

    static boolean isBinary(Node node, Operator operator) {
        return node.is(Kind.BINARY_EXPRESSION) && node.operator() == operator;
    }

    static boolean isLoop(Node node) {
        return switch (node.kind()) {
            case DO_STATEMENT, WHILE_STATEMENT, FOR_STATEMENT, FOR_IN_STATEMENT, FOR_OF_STATEMENT -> true;
            default -> false;
        };
    }

    static boolean isLexical(Node list) {
        return list.has(Flag.LET) || list.has(Flag.CONST) || list.has(Flag.USING);
    }

    static boolean isPlainFunction(Node node) {
        return node.is(Kind.FUNCTION_DECLARATION) && !node.has(Flag.ASYNC) && !node.has(Flag.STAR);
    }

    static boolean isDerived(Node classNode) {
        return classNode.list(Role.HERITAGE_CLAUSES).stream().anyMatch(clause -> !clause.has(Flag.IMPLEMENTS));
    }

    /** The expression inside any parentheses and type assertions. */
    static Node unwrap(Node node) {
        Node inner = node;
        while (isWrapper(inner)) inner = inner.child(Role.EXPRESSION);
        return inner;
    }

    private static boolean isWrapper(Node node) {
        return switch (node.kind()) {
            case PARENTHESIZED_EXPRESSION,
                    AS_EXPRESSION,
                    SATISFIES_EXPRESSION,
                    TYPE_ASSERTION_EXPRESSION,
                    NON_NULL_EXPRESSION -> true;
            default -> false;
        };
    }

    /** A member's name if it is written as a word or a string, and otherwise empty. */
    static String plainKey(Node member) {
        Node name = member.optional(Role.NAME);
        return name == null ? "" : name.text();
    }

    /** The identifiers that these declarations, parameters or elements of a pattern declare. */
    static List<Node> boundNames(List<Node> declarations) {
        List<Node> names = new ArrayList<>();
        var pending = new ArrayDeque<>(declarations);
        while (!pending.isEmpty()) {
            Node name = pending.pop().optional(Role.NAME);
            if (name == null) continue;
            if (name.is(Kind.IDENTIFIER)) names.add(name);
            else name.list(Role.ELEMENTS).reversed().forEach(pending::push);
        }
        return names;
    }
}
