package dev.nts.lowering.modules;

import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells which expressions give one of Node's modules, or an export of one. It follows variables, imports,
 * patterns, {@code await} and {@code then}, but no other call and no object of the program's. Ask only once
 * every file has been noted, since answers are remembered.
 */
final class HostValues {
    /** What an expression gives whenever it gives anything. */
    sealed interface Value {}

    /** What {@code require} gives, or a namespace object. */
    record Exports(String module) implements Value {}

    record Export(String module, String name) implements Value {}

    /** What {@code import()} gives. */
    record Promised(String module) implements Value {}

    private final Bindings bindings;
    private final HostModules host;
    private final Map<Node, Optional<Value>> expressions = new IdentityHashMap<>();
    private final Map<Variable, Optional<Value>> variables = new IdentityHashMap<>();
    private final Map<Variable, List<Node>> assigned = new IdentityHashMap<>();

    HostValues(Bindings bindings, HostModules host) {
        this.bindings = bindings;
        this.host = host;
    }

    void note(Node expression, Value value) {
        expressions.put(expression, Optional.of(value));
    }

    void note(Variable variable, Value value) {
        variables.put(variable, Optional.of(value));
    }

    void noteImported(LinkedModule module) {
        Exports exports = new Exports(module.builtinName());
        note(module.namespace(), exports);
        module.syntheticExports().forEach((name, export) -> variables.put(export, member(exports, name)));
    }

    void noteAssignment(Node assignment) {
        Reference target = bindings.reference(Syntax.unwrap(assignment.child(Role.LEFT)));
        if (target == null) return;
        assigned.computeIfAbsent(target.variable(), _ -> new ArrayList<>()).add(assignment.child(Role.RIGHT));
    }

    Optional<Value> of(Node expression) {
        Node node = Syntax.unwrap(expression);
        Optional<Value> value = expressions.get(node);
        if (value == null) {
            value = find(node);
            expressions.put(node, value);
        }
        return value;
    }

    /** What an element of an object pattern reads. */
    Optional<Value> ofElement(Node element) {
        Node key = element.optional(element.has(Role.PROPERTY_NAME) ? Role.PROPERTY_NAME : Role.NAME);
        if (key == null || element.has(Flag.REST)) return Optional.empty();
        return givenTo(Syntax.parent(element)).flatMap(holder -> member(holder, Literals.keyText(key)));
    }

    private Optional<Value> find(Node node) {
        Reference reference = bindings.reference(node);
        if (reference != null) return of(reference.variable());
        if (Syntax.isAccess(node)) return of(node.child(Role.EXPRESSION)).flatMap(held -> member(held, keyOf(node)));
        if (node.is(Kind.AWAIT_EXPRESSION))
            return of(node.child(Role.EXPRESSION)).map(HostValues::awaited);
        return node.is(Kind.CALL_EXPRESSION) ? builtinGotBy(node) : Optional.empty();
    }

    Optional<Value> of(Variable variable) {
        Optional<Value> value = variables.get(variable);
        if (value == null) {
            // Variables may be assigned to each other.
            variables.put(variable, Optional.empty());
            value = find(variable);
            variables.put(variable, value);
        }
        return value;
    }

    /** A variable that is given several values counts only if they are all the same, or null. */
    private Optional<Value> find(Variable variable) {
        if (variable.property() instanceof Variable.Property(Variable holder, String name))
            return of(holder).flatMap(held -> member(held, name));
        Node name = variable.declaration();
        if (name == null) return Optional.empty();
        if (name.is(Kind.EXPORT_ASSIGNMENT)) return of(name.child(Role.EXPRESSION));
        if (!name.is(Kind.IDENTIFIER)) return Optional.empty();
        if (!variable.isReassigned()) return givenTo(name);
        Node declaration = Syntax.parent(name);
        if (!declaration.is(Kind.VARIABLE_DECLARATION)) return Optional.empty();
        List<Node> sources = new ArrayList<>(declaration.list(Role.INITIALIZER));
        sources.addAll(assigned.getOrDefault(variable, List.of()));
        List<Optional<Value>> values = sources.stream()
                .filter(source -> !source.is(Kind.NULL_KEYWORD) && !Syntax.isIdentifier(source, "undefined"))
                .map(this::of)
                .distinct()
                .toList();
        return values.size() == 1 ? values.getFirst() : Optional.empty();
    }

    /** The value that a name or a pattern takes. */
    private Optional<Value> givenTo(Node target) {
        Node holder = Syntax.parent(target);
        return switch (holder.kind()) {
            case VARIABLE_DECLARATION ->
                holder.has(Role.INITIALIZER) ? of(holder.child(Role.INITIALIZER)) : Optional.empty();
            case BINDING_ELEMENT ->
                Syntax.parent(holder).is(Kind.OBJECT_BINDING_PATTERN) ? ofElement(holder) : Optional.empty();
            case PROPERTY_ASSIGNMENT -> ofElement(holder);
            case PARAMETER -> fulfilmentOf(holder);
            default ->
                Syntax.isBinary(holder, Operator.ASSIGN) && target.role() == Role.LEFT
                        ? of(holder.child(Role.RIGHT))
                        : Optional.empty();
        };
    }

    /** For the parameter in {@code import("fs").then(fs => {})}. */
    private Optional<Value> fulfilmentOf(Node parameter) {
        Node function = Syntax.parent(parameter);
        Node call = Syntax.parent(function);
        boolean isFirst = function.optional(Role.PARAMETERS) == parameter
                && call.is(Kind.CALL_EXPRESSION)
                && call.optional(Role.ARGUMENTS) == function;
        Node promise = isFirst && !parameter.has(Flag.REST) ? receiverOf(call, "then") : null;
        return promise == null
                ? Optional.empty()
                : of(promise).filter(Promised.class::isInstance).map(HostValues::awaited);
    }

    private Optional<Value> builtinGotBy(Node call) {
        Node specifier = call.optional(Role.ARGUMENTS);
        if (specifier == null || !Syntax.isStringLiteral(specifier) || receiverOf(call, "getBuiltinModule") == null)
            return Optional.empty();
        String module = specifier.text().replaceFirst("^node:", "");
        return host.has(module) ? Optional.of(new Exports(module)) : Optional.empty();
    }

    /** An export such as {@code fs.promises} is itself a module. */
    private Optional<Value> member(Value holder, @Nullable String name) {
        if (name == null || !(holder instanceof Exports(String module))) return Optional.empty();
        if (name.equals("default")) return Optional.of(holder);
        String part = module + "/" + name;
        return Optional.of(host.has(part) ? new Exports(part) : new Export(module, name));
    }

    private static Value awaited(Value value) {
        return value instanceof Promised(String module) ? new Exports(module) : value;
    }

    private static @Nullable Node receiverOf(Node call, String method) {
        Node callee = Syntax.unwrap(call.child(Role.EXPRESSION));
        return Syntax.isAccess(callee) && method.equals(keyOf(callee)) ? callee.child(Role.EXPRESSION) : null;
    }

    private static @Nullable String keyOf(Node access) {
        if (access.is(Kind.PROPERTY_ACCESS_EXPRESSION)) return Syntax.name(access);
        Node key = Syntax.unwrap(access.child(Role.ARGUMENT_EXPRESSION));
        return Syntax.isStringLiteral(key) ? key.text() : null;
    }
}
