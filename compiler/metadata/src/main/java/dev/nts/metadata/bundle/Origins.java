package dev.nts.metadata.bundle;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a value back to the expressions that can make it. Where it cannot go on, the expression that it stopped at is
 * an origin, so a caller takes every origin that it does not understand for any value at all.
 */
final class Origins {
    private static final int MOST_STEPS = 2_000;
    private static final int DEEPEST = 40;
    private static final Set<String> VISITING_METHODS =
            Set.of("forEach", "map", "filter", "some", "every", "find", "flatMap");
    private static final Set<String> READING_METHODS = Set.of("includes", "indexOf", "join", "hasOwnProperty");

    private final Scopes scopes;
    private final Set<Node> usingArguments;
    private final Map<Node, Set<Node>> known = new HashMap<>();
    private final Map<Variable, Optional<List<Node>>> assigned = new HashMap<>();
    private final Map<Variable, Boolean> unchanged = new HashMap<>();
    private int depth;

    Origins(Index index) {
        scopes = index.scopes;
        usingArguments = index.argumentLists.keySet();
    }

    Set<Node> of(Node expression) {
        Set<Node> found = known.get(expression);
        if (found != null) return found;
        if (depth == DEEPEST) return Set.of(expression);
        known.put(expression, Set.of(expression));
        depth++;
        found = search(expression);
        depth--;
        known.put(expression, found);
        return found;
    }

    private Set<Node> search(Node expression) {
        Set<Node> found = new LinkedHashSet<>();
        Set<Node> seen = new HashSet<>();
        var pending = new ArrayDeque<>(List.of(expression));
        while (!pending.isEmpty()) {
            Node node = pending.remove();
            if (!seen.add(node)) continue;
            List<Node> sources = sourcesOf(node);
            if (sources == null) found.add(node);
            else if (seen.size() + sources.size() > MOST_STEPS) return Set.of(expression);
            else pending.addAll(sources);
        }
        return found;
    }

    private @Nullable List<Node> sourcesOf(Node node) {
        return switch (node.kind()) {
            case PARENTHESIZED_EXPRESSION -> node.children();
            case CONDITIONAL_EXPRESSION -> List.of(node.child(Role.WHEN_TRUE), node.child(Role.WHEN_FALSE));
            case BINARY_EXPRESSION ->
                switch (node.operator()) {
                    // The left side of && is the result only when it is falsy, and so no name, object or function.
                    case COMMA, ASSIGN, AND -> node.list(Role.RIGHT);
                    case OR, COALESCE -> node.children();
                    default -> null;
                };
            case IDENTIFIER ->
                scopes.of(node) instanceof Variable variable && !variable.mayBeAbsent ? assignedTo(variable) : null;
            case PROPERTY_ACCESS_EXPRESSION, ELEMENT_ACCESS_EXPRESSION ->
                members(node.child(Role.EXPRESSION), Syntax.name(node));
            default -> null;
        };
    }

    private @Nullable List<Node> assignedTo(Variable variable) {
        if (assigned.putIfAbsent(variable, Optional.empty()) == null) {
            assigned.put(variable, Optional.ofNullable(union(variable.writes, this::written)));
        }
        return Objects.requireNonNull(assigned.get(variable)).orElse(null);
    }

    private static @Nullable List<Node> union(List<Node> nodes, Function<Node, @Nullable List<Node>> each) {
        List<Node> all = new ArrayList<>();
        for (Node node : nodes) {
            List<Node> some = each.apply(node);
            if (some == null) return null;
            all.addAll(some);
        }
        return all;
    }

    private @Nullable List<Node> written(Node name) {
        Node parent = Syntax.parent(name);
        if (Syntax.isFunction(parent) || Syntax.isClass(parent)) return List.of(parent);
        return switch (parent.kind()) {
            case VARIABLE_DECLARATION -> declared(parent);
            case PARAMETER -> passedTo(parent);
            case IMPORT_SPECIFIER -> List.of(parent);
            case BINARY_EXPRESSION ->
                Syntax.copies(parent.operator()) && !Syntax.isTarget(parent) ? parent.list(Role.RIGHT) : null;
            default -> null;
        };
    }

    private @Nullable List<Node> declared(Node declaration) {
        Node list = Syntax.parent(declaration);
        Node statement = Syntax.parent(list);
        if (list.is(Kind.CATCH_CLAUSE) || statement.is(Kind.FOR_IN_STATEMENT)) return null;
        return statement.is(Kind.FOR_OF_STATEMENT)
                ? elements(statement.child(Role.EXPRESSION))
                : declaration.list(Role.INITIALIZER);
    }

    private @Nullable List<Node> passedTo(Node parameter) {
        Node function = Syntax.parent(parameter);
        int position = function.list(Role.PARAMETERS).indexOf(parameter);
        List<Node> uses = usesOf(function);
        if (uses == null || uses.isEmpty() || parameter.has(Flag.REST)) return null;
        // In sloppy code, `arguments` can assign to it.
        if (usingArguments.contains(function) && scopes.isSloppy(function)) return null;
        List<Node> values = union(uses, use -> passedAt(use, position));
        if (values != null) values.addAll(parameter.list(Role.INITIALIZER));
        return values;
    }

    private @Nullable List<Node> passedAt(Node use, int position) {
        Node call = Syntax.callOf(use);
        if (call != null)
            return Syntax.spreads(call)
                    ? null
                    : Stream.ofNullable(Syntax.argument(call, position)).toList();
        Node outer = Syntax.parent(use);
        if (position > 0 || use != Syntax.argument(outer, 0)) return null;
        Node method = outer.child(Role.EXPRESSION);
        return Syntax.isAccess(method) && VISITING_METHODS.contains(Syntax.name(method))
                ? elements(method.child(Role.EXPRESSION))
                : null;
    }

    /** The expressions whose value is the function, as far as its own name and its first variable go. */
    @Nullable
    List<Node> usesOf(Node function) {
        if (!function.is(Kind.FUNCTION_DECLARATION)
                && !function.is(Kind.FUNCTION_EXPRESSION)
                && !function.is(Kind.ARROW_FUNCTION)) return null;
        List<Node> uses = new ArrayList<>();
        List<Node> names = new ArrayList<>(function.list(Role.NAME));
        if (!function.is(Kind.FUNCTION_DECLARATION)) {
            Node holder = Syntax.parent(Syntax.outside(function));
            if (holder.is(Kind.VARIABLE_DECLARATION)) names.add(holder.child(Role.NAME));
            else uses.add(function);
        }
        for (Node name : names) {
            Variable variable = scopes.of(name);
            if (variable == null || !variable.exportedAs.isEmpty() || variable.mayBeAbsent) return null;
            uses.addAll(variable.reads);
        }
        return uses;
    }

    private @Nullable List<Node> elements(Node array) {
        Node literal = constantLiteral(array);
        if (literal == null || !literal.is(Kind.ARRAY_LITERAL_EXPRESSION)) return null;
        return literal.list(Role.ELEMENTS);
    }

    /** @param name empty for any member */
    private @Nullable List<Node> members(Node object, String name) {
        Node literal = constantLiteral(object);
        if (literal == null) return null;
        if (literal.is(Kind.ARRAY_LITERAL_EXPRESSION)) return name.matches("\\d*") ? literal.list(Role.ELEMENTS) : null;
        List<Node> values = new ArrayList<>();
        for (Node property : literal.list(Role.PROPERTIES)) {
            // A method could change the object through `this`.
            if (!property.is(Kind.PROPERTY_ASSIGNMENT) || Syntax.name(property).isEmpty()) return null;
            if (name.isEmpty() || name.equals(Syntax.name(property))) values.add(property.child(Role.INITIALIZER));
        }
        return values.isEmpty() ? null : values;
    }

    /** The array or object literal that the expression always is, if nothing can change that object. */
    private @Nullable Node constantLiteral(Node expression) {
        Node node = Syntax.inside(expression);
        if (node.is(Kind.IDENTIFIER)) {
            Variable variable = scopes.of(node);
            if (variable == null || variable.writes.size() != 1 || !variable.exportedAs.isEmpty()) return null;
            Node declaration = Syntax.parent(variable.writes.getFirst());
            if (!declaration.is(Kind.VARIABLE_DECLARATION) || !declaration.has(Role.INITIALIZER)) return null;
            if (unchanged.putIfAbsent(variable, false) == null)
                unchanged.put(variable, variable.reads.stream().allMatch(this::onlyReads));
            if (!unchanged.getOrDefault(variable, false)) return null;
            node = Syntax.inside(declaration.child(Role.INITIALIZER));
        }
        return node.is(Kind.ARRAY_LITERAL_EXPRESSION) || node.is(Kind.OBJECT_LITERAL_EXPRESSION) ? node : null;
    }

    private boolean onlyReads(Node use) {
        Node parent = Syntax.parent(use);
        if (parent.is(Kind.FOR_OF_STATEMENT)
                || parent.is(Kind.FOR_IN_STATEMENT)
                || Syntax.isBinary(parent, Operator.IN)) return true;
        if (!Syntax.isAccess(parent) || Syntax.isTarget(parent) || Syntax.isUpdated(parent)) return false;
        Node call = Syntax.callOf(parent);
        if (call == null || READING_METHODS.contains(Syntax.name(parent))) return true;
        Node callback = Syntax.argument(call, 0);
        return VISITING_METHODS.contains(Syntax.name(parent))
                && callback != null
                && of(callback).stream().allMatch(this::ignoresArray);
    }

    /** A callback's third argument is the array itself. */
    private boolean ignoresArray(Node callback) {
        List<Node> parameters = callback.list(Role.PARAMETERS);
        return Syntax.isFunction(callback)
                && !usingArguments.contains(callback)
                && parameters.size() < 3
                && parameters.stream().noneMatch(parameter -> parameter.has(Flag.REST));
    }
}
