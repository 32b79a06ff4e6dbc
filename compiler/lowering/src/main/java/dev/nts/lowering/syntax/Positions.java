package dev.nts.lowering.syntax;

import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;

/** The offset that V8 reports for an error in a node. */
public final class Positions {
    private Positions() {}

    public static int of(Node node, String text) {
        return switch (node.kind()) {
            case PROPERTY_ACCESS_EXPRESSION -> node.child(Role.NAME).start();
            case ELEMENT_ACCESS_EXPRESSION -> after(node.child(Role.EXPRESSION), text);
            case BINARY_EXPRESSION -> after(node.child(Role.LEFT), text);
            case CALL_EXPRESSION -> ofCall(node.child(Role.EXPRESSION), text);
            case TAGGED_TEMPLATE_EXPRESSION -> node.child(Role.TEMPLATE).start();
            default -> node.start();
        };
    }

    private static int ofCall(Node callee, String text) {
        return switch (callee.kind()) {
            case IDENTIFIER, SUPER_KEYWORD, IMPORT_KEYWORD, PROPERTY_ACCESS_EXPRESSION -> of(callee, text);
            default -> after(callee, text);
        };
    }

    /** Operators and brackets are not nodes, so they are found by skipping blanks. */
    private static int after(Node node, String text) {
        int offset = node.end();
        while (offset < text.length() && Character.isWhitespace(text.charAt(offset))) offset++;
        return offset;
    }
}
