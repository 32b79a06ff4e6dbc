package dev.nts.metadata.bundle;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ties each identifier of the bundle to its variable, or finds it free. */
final class Scopes {
    private static final class Scope {
        final Map<String, Variable> variables = new HashMap<>(0);
        final @Nullable Scope outer;
        final boolean holdsVars;
        final boolean isStrict;

        Scope(@Nullable Scope outer, boolean holdsVars, boolean isStrict) {
            this.outer = outer;
            this.holdsVars = holdsVars;
            this.isStrict = isStrict || (outer != null && outer.isStrict);
        }

        Scope ofVars() {
            Scope scope = this;
            while (!scope.holdsVars) scope = Objects.requireNonNull(scope.outer);
            return scope;
        }
    }

    private record Scoped(Node node, Scope scope) {}

    private final Map<Node, Variable> variables = new IdentityHashMap<>();
    private final List<Node> free = new ArrayList<>();
    private final Set<Node> sloppy = new HashSet<>();

    /** Shows each node to the visitor on the way, which spares a second walk. */
    void add(Node file, boolean isModule, Consumer<Node> visitor) {
        List<Scoped> uses = new ArrayList<>();
        var top = new Scope(null, true, isModule || asksForStrict(file));
        if (!isModule) sloppy.add(file);
        var pending = new ArrayDeque<>(List.of(new Scoped(file, top)));
        while (!pending.isEmpty()) {
            Scoped next = pending.pop();
            Node node = next.node();
            visitor.accept(node);
            if (node.is(Kind.IDENTIFIER) && isUse(node)) uses.add(next);
            Scope inner = enter(node, next.scope());
            for (Node child : node.children().reversed()) {
                pending.push(new Scoped(child, isOutside(child) ? next.scope() : inner));
            }
        }
        uses.forEach(this::resolve);
    }

    @Nullable
    Variable of(Node identifier) {
        return variables.get(identifier);
    }

    boolean isFree(Node node) {
        return node.is(Kind.IDENTIFIER) && !variables.containsKey(node);
    }

    /** The identifiers that read a global. */
    List<Node> freeReads() {
        return free;
    }

    /** Whether {@code this} is the global object when the function is called alone, or may be at a file's top. */
    boolean isSloppy(Node functionOrFile) {
        return sloppy.contains(functionOrFile);
    }

    private static boolean asksForStrict(Node body) {
        for (Node statement : body.list(Role.STATEMENTS)) {
            Node expression = statement.is(Kind.EXPRESSION_STATEMENT) ? statement.child(Role.EXPRESSION) : statement;
            if (!expression.is(Kind.STRING_LITERAL)) break;
            if (expression.text().equals("use strict")) return true;
        }
        return false;
    }

    /** A method's computed key cannot see its parameters. */
    private static boolean isOutside(Node child) {
        return child.is(Kind.COMPUTED_PROPERTY_NAME);
    }

    private static boolean isUse(Node identifier) {
        Node parent = Syntax.parent(identifier);
        if (parent.is(Kind.EXPORT_SPECIFIER)) {
            boolean isLocal = !Syntax.parent(Syntax.parent(parent)).has(Role.MODULE_SPECIFIER);
            return isLocal && (identifier.role() == Role.PROPERTY_NAME || !parent.has(Role.PROPERTY_NAME));
        }
        if (identifier.role() == Role.NAME) return parent.is(Kind.SHORTHAND_PROPERTY_ASSIGNMENT);
        return identifier.role() != Role.PROPERTY_NAME && identifier.role() != Role.LABEL;
    }

    /** Declares what the node declares, and returns the scope of its children. */
    private Scope enter(Node node, Scope scope) {
        if (Syntax.isFunction(node)) return enterFunction(node, scope);
        switch (node.kind()) {
            case BLOCK -> {
                return new Scope(scope, node.role() == Role.BODY, false);
            }
            case FOR_STATEMENT, FOR_IN_STATEMENT, FOR_OF_STATEMENT, CASE_BLOCK, CATCH_CLAUSE -> {
                return new Scope(scope, false, false);
            }
            case CLASS_DECLARATION, CLASS_EXPRESSION -> {
                var inner = new Scope(scope, false, true);
                declareNames(node, node.is(Kind.CLASS_DECLARATION) ? scope : inner, node);
                return inner;
            }
            case VARIABLE_DECLARATION -> {
                Node list = Syntax.parent(node);
                boolean isVar = list.is(Kind.VARIABLE_DECLARATION_LIST)
                        && !list.has(Flag.LET)
                        && !list.has(Flag.CONST)
                        && !list.has(Flag.USING);
                declareNames(node, isVar ? scope.ofVars() : scope, Syntax.parent(list));
            }
            case PARAMETER, IMPORT_CLAUSE, IMPORT_SPECIFIER, NAMESPACE_IMPORT -> declareNames(node, scope, node);
            default -> {}
        }
        return scope;
    }

    private Scope enterFunction(Node function, Scope scope) {
        Scope around = scope;
        if (function.is(Kind.FUNCTION_DECLARATION)) {
            declareNames(function, scope, function);
            if (!scope.isStrict && !scope.holdsVars && function.has(Role.NAME))
                hoist(function.child(Role.NAME), scope.ofVars());
        } else if (function.is(Kind.FUNCTION_EXPRESSION) && function.has(Role.NAME)) {
            around = new Scope(scope, false, false);
            declareNames(function, around, function);
        }
        var parameters = new Scope(around, false, function.has(Role.BODY) && asksForStrict(function.child(Role.BODY)));
        if (!parameters.isStrict) sloppy.add(function);
        return parameters;
    }

    private void hoist(Node name, Scope scope) {
        Variable inBlock = Objects.requireNonNull(variables.get(name));
        Variable declared = scope.variables.putIfAbsent(name.text(), inBlock);
        if (declared == null) inBlock.mayBeAbsent = true;
        else declared.writes.add(name);
    }

    private void declareNames(Node declaration, Scope scope, Node statement) {
        Node name = declaration.optional(Role.NAME);
        if (name == null) return;
        if (!name.is(Kind.IDENTIFIER)) {
            name.list(Role.ELEMENTS).forEach(element -> declareNames(element, scope, statement));
            return;
        }
        Variable variable = scope.variables.computeIfAbsent(name.text(), text -> parameterOrNew(scope, text));
        variable.writes.add(name);
        if (statement.has(Flag.EXPORT)) variable.exportedAs.add(statement.has(Flag.DEFAULT) ? "default" : name.text());
        variables.put(name, variable);
    }

    /** A {@code var} in a function's body starts with the value of the parameter of its name. */
    private static Variable parameterOrNew(Scope scope, String name) {
        Variable parameter = scope.holdsVars && scope.outer != null ? scope.outer.variables.get(name) : null;
        return parameter == null ? new Variable() : parameter;
    }

    private void resolve(Scoped use) {
        Node identifier = use.node();
        Variable variable = null;
        for (Scope scope = use.scope(); scope != null && variable == null; scope = scope.outer) {
            variable = scope.variables.get(identifier.text());
        }
        boolean isTarget = Syntax.isTarget(identifier);
        if (!isTarget && (variable == null || variable.mayBeAbsent)) free.add(identifier);
        if (variable == null) return;
        variables.put(identifier, variable);
        if (!isTarget) variable.reads.add(identifier);
        if (isTarget || Syntax.isUpdated(identifier)) variable.writes.add(identifier);
    }
}
