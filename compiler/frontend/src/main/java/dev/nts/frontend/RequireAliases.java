package dev.nts.frontend;

import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Guesses, by names alone, what else in a file may hold {@code require}. A wrong guess only puts a file
 * into the program that is never loaded.
 */
final class RequireAliases {
    private final Set<String> names = new HashSet<>(Set.of("require"));
    private final Set<String> makers = new HashSet<>(Set.of("createRequire"));
    /** The positions at which {@code require} is passed to a function, as a UMD wrapper passes it. */
    private final Set<Integer> positions = new HashSet<>();

    RequireAliases(Node root) {
        root.walk(this::noteFlow);
        if (!positions.isEmpty()) root.walk(this::noteParameters);
    }

    /** The name of an identifier or of a property that is read, or else empty. */
    static String nameOf(Node expression) {
        if (expression.is(Kind.PROPERTY_ACCESS_EXPRESSION))
            return expression.child(Role.NAME).text();
        return expression.is(Kind.IDENTIFIER) ? expression.text() : "";
    }

    boolean mayBeRequire(Node expression) {
        return switch (expression.kind()) {
            case IDENTIFIER -> names.contains(expression.text());
            case PROPERTY_ACCESS_EXPRESSION -> nameOf(expression).equals("require");
            case PARENTHESIZED_EXPRESSION, AS_EXPRESSION, NON_NULL_EXPRESSION ->
                mayBeRequire(expression.child(Role.EXPRESSION));
            case CONDITIONAL_EXPRESSION ->
                mayBeRequire(expression.child(Role.WHEN_TRUE)) || mayBeRequire(expression.child(Role.WHEN_FALSE));
            case BINARY_EXPRESSION -> choosesRequire(expression);
            case CALL_EXPRESSION -> makesRequire(lastOperand(expression.child(Role.EXPRESSION)));
            default -> false;
        };
    }

    private boolean choosesRequire(Node binary) {
        if (!binary.hasOperator()) return false;
        return switch (binary.operator().symbol()) {
            case "&&", ",", "=" -> mayBeRequire(binary.child(Role.RIGHT));
            case "||", "??" -> binary.children().stream().anyMatch(this::mayBeRequire);
            default -> false;
        };
    }

    /** Bundlers choose their stand-in for {@code require} in an arrow function that they call at once. */
    private boolean makesRequire(Node callee) {
        if (callee.is(Kind.ARROW_FUNCTION)) return mayBeRequire(callee.child(Role.BODY));
        if (nameOf(callee).equals("bind") && callee.has(Role.EXPRESSION))
            return mayBeRequire(callee.child(Role.EXPRESSION));
        return makers.contains(nameOf(callee));
    }

    /** Sees through {@code (0, f)}. */
    private static Node lastOperand(Node callee) {
        if (callee.is(Kind.PARENTHESIZED_EXPRESSION)) return lastOperand(callee.child(Role.EXPRESSION));
        return callee.is(Kind.BINARY_EXPRESSION) ? callee.child(Role.RIGHT) : callee;
    }

    private void noteFlow(Node node) {
        switch (node.kind()) {
            case IMPORT_SPECIFIER, BINDING_ELEMENT -> {
                Node original = node.optional(Role.PROPERTY_NAME);
                if (original != null && makers.contains(original.text())) add(makers, node.child(Role.NAME));
            }
            case VARIABLE_DECLARATION -> noteAssignment(node.child(Role.NAME), node.optional(Role.INITIALIZER));
            case BINARY_EXPRESSION -> {
                if (node.hasOperator() && node.operator().assigns()) {
                    noteAssignment(node.child(Role.LEFT), node.child(Role.RIGHT));
                }
            }
            case CALL_EXPRESSION -> noteArguments(node);
            default -> {}
        }
    }

    private void noteAssignment(Node target, @Nullable Node value) {
        if (value == null) return;
        if (mayBeRequire(value)) add(names, target);
        if (makers.contains(nameOf(value))) add(makers, target);
    }

    private void noteArguments(Node call) {
        List<Node> arguments = call.list(Role.ARGUMENTS);
        int skipped = nameOf(call.child(Role.EXPRESSION)).equals("call") ? 1 : 0;
        for (int i = skipped; i < arguments.size(); i++) {
            if (mayBeRequire(arguments.get(i))) positions.add(i - skipped);
        }
    }

    private void noteParameters(Node node) {
        List<Node> parameters = node.list(Role.PARAMETERS);
        for (int position : positions) {
            if (position < parameters.size())
                add(names, parameters.get(position).child(Role.NAME));
        }
    }

    private static void add(Set<String> set, Node name) {
        if (name.is(Kind.IDENTIFIER)) set.add(name.text());
    }
}
