package dev.nts.snapshot;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** What the syntax around a {@code require} or an import says about whether and when it runs. */
public final class LoadSites {
    private LoadSites() {}

    /** Whether it runs whenever its file does, and nothing in the file can catch its failure. */
    public static boolean isUnconditional(Node site) {
        if (isImportCall(site) && !Objects.requireNonNull(site.parent()).is(Kind.AWAIT_EXPRESSION)) return false;
        Node node = site;
        for (Node parent = node.parent(); parent != null; parent = node.parent()) {
            if (!alwaysEvaluates(parent, node)) return false;
            if (parent.is(Kind.SOURCE_FILE)) return !mayReturnBefore(parent, node);
            node = parent;
        }
        return true;
    }

    public static boolean isInTry(Node site) {
        return hasAncestor(site, node -> node.role() == Role.TRY_BLOCK);
    }

    public static boolean isInFunction(Node site) {
        return hasAncestor(site, LoadSites::isFunction);
    }

    /** Whether it is {@code import.source}, which can only be called. */
    public static boolean isImportSource(Node node) {
        return node.is(Kind.META_PROPERTY) && node.child(Role.NAME).text().equals("source");
    }

    public static boolean isImportCall(Node node) {
        return node.is(Kind.CALL_EXPRESSION) && node.child(Role.EXPRESSION).is(Kind.IMPORT_KEYWORD);
    }

    /** Whether the file's own code, outside its functions, has a node that passes the test. */
    public static boolean hasAtTopLevel(Node root, Predicate<Node> test) {
        var pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (test.test(node)) return true;
            if (!isFunction(node)) pending.addAll(node.children());
        }
        return false;
    }

    /** Whether a file has an import or export declaration that is left when the types are erased. */
    public static boolean importsOrExports(Node root) {
        return root.list(Role.STATEMENTS).stream().anyMatch(statement -> switch (statement.kind()) {
            case IMPORT_DECLARATION, EXPORT_DECLARATION -> !isTypeOnly(statement);
            case EXPORT_ASSIGNMENT -> !statement.has(Flag.EXPORT_EQUALS);
            case INTERFACE_DECLARATION, TYPE_ALIAS_DECLARATION -> false;
            default -> statement.has(Flag.EXPORT) && !statement.has(Flag.DECLARE);
        });
    }

    public static boolean isTypeOnly(Node declaration) {
        Node clause = declaration.optional(Role.IMPORT_CLAUSE);
        return (clause == null ? declaration : clause).has(Flag.TYPE_ONLY);
    }

    private static boolean isFunction(Node node) {
        return node.kind().roles().contains(Role.PARAMETERS);
    }

    private static boolean hasAncestor(Node site, Predicate<Node> test) {
        for (Node node = site; node != null; node = node.parent()) {
            if (test.test(node)) return true;
        }
        return false;
    }

    private static boolean mayReturnBefore(Node root, Node statement) {
        return root.list(Role.STATEMENTS).stream()
                .takeWhile(earlier -> earlier != statement)
                .filter(earlier -> !earlier.is(Kind.VARIABLE_STATEMENT) && !earlier.is(Kind.EXPRESSION_STATEMENT))
                .anyMatch(earlier -> hasAtTopLevel(earlier, node -> node.is(Kind.RETURN_STATEMENT)));
    }

    private static boolean alwaysEvaluates(Node parent, Node child) {
        return switch (parent.kind()) {
            case SOURCE_FILE,
                    EXPRESSION_STATEMENT,
                    VARIABLE_STATEMENT,
                    VARIABLE_DECLARATION_LIST,
                    VARIABLE_DECLARATION,
                    PARENTHESIZED_EXPRESSION,
                    AS_EXPRESSION,
                    AWAIT_EXPRESSION,
                    OBJECT_LITERAL_EXPRESSION,
                    PROPERTY_ASSIGNMENT,
                    SPREAD_ASSIGNMENT,
                    ARRAY_LITERAL_EXPRESSION,
                    PROPERTY_ACCESS_EXPRESSION,
                    NEW_EXPRESSION,
                    EXPORT_ASSIGNMENT -> true;
            case CALL_EXPRESSION -> !parent.has(Flag.OPTIONAL_CHAIN);
            case BINARY_EXPRESSION ->
                child.role() == Role.LEFT
                        || parent.operator() == Operator.ASSIGN
                        || parent.operator() == Operator.COMMA;
            default -> false;
        };
    }
}
