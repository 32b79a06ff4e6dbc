package dev.nts.lowering.library;

import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Node;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The tags in the doc comments of a declaration. */
record DocTags(String comments) {
    static DocTags of(Node declaration) {
        StringBuilder comments = new StringBuilder(declaration.docComment());
        // A closure's comment may stand before the statement or member that it is the value of.
        if (Syntax.isFunctionExpression(declaration)) {
            for (Node outer = Syntax.parent(declaration); holdsValue(outer); outer = Syntax.parent(outer)) {
                comments.append(outer.docComment());
            }
        }
        return new DocTags(comments.toString());
    }

    private static boolean holdsValue(Node node) {
        return switch (node.kind()) {
            case PARENTHESIZED_EXPRESSION,
                    VARIABLE_DECLARATION,
                    VARIABLE_DECLARATION_LIST,
                    VARIABLE_STATEMENT,
                    RETURN_STATEMENT,
                    PROPERTY_ASSIGNMENT -> true;
            default -> false;
        };
    }

    boolean has(String tag) {
        return text(tag) != null;
    }

    /** What follows the tag on its line, up to any other tag; null if the tag is absent. */
    @Nullable
    String text(String tag) {
        if (!comments.contains("@" + tag)) return null;
        Matcher matcher =
                Pattern.compile("[\\s*]@" + tag + "\\b(.*?)(?=\\s@|\\*/|\\R)").matcher(comments);
        return matcher.find() ? matcher.group(1).strip() : null;
    }
}
