package dev.nts.frontend;

import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.List;

/** Makes nodes that the source does not spell. They have a place, for errors, but no width. */
record NodeMaker(int at) {
    Node leaf(Kind kind, String text) {
        var node = new Node(kind, at, at);
        node.setText(text);
        return node;
    }

    Node keyword(Kind kind) {
        return leaf(kind, "");
    }

    Node name(String name) {
        return leaf(Kind.IDENTIFIER, name);
    }

    Node string(String text) {
        return leaf(Kind.STRING_LITERAL, text);
    }

    Node number(int value) {
        return leaf(Kind.NUMERIC_LITERAL, Integer.toString(value));
    }

    Node bool(boolean value) {
        return keyword(value ? Kind.TRUE_KEYWORD : Kind.FALSE_KEYWORD);
    }

    Node undefined() {
        return node(Kind.VOID_EXPRESSION, number(0));
    }

    /** The children take the kind's roles in order, one each. */
    Node node(Kind kind, Node... children) {
        Node node = keyword(kind);
        for (int i = 0; i < children.length; i++) node.setChildren(kind.roles().get(i), List.of(children[i]));
        return node;
    }

    /** The list takes the kind's first role. */
    Node list(Kind kind, List<Node> children) {
        Node node = keyword(kind);
        node.setChildren(kind.roles().getFirst(), children);
        return node;
    }

    /** A name and the properties that are read from it in turn. */
    Node path(List<String> names) {
        Node path = name(names.getFirst());
        for (String property : names.subList(1, names.size()))
            path = node(Kind.PROPERTY_ACCESS_EXPRESSION, path, name(property));
        return path;
    }

    Node property(String key, Node value) {
        return node(Kind.PROPERTY_ASSIGNMENT, string(key), value);
    }

    Node binary(Node left, Operator operator, Node right) {
        Node binary = node(Kind.BINARY_EXPRESSION, left, right);
        binary.setOperator(operator);
        return binary;
    }

    Node call(Node callee, List<Node> arguments) {
        Node call = node(Kind.CALL_EXPRESSION, callee);
        call.setChildren(Role.ARGUMENTS, arguments);
        return call;
    }
}
