package dev.nts.metadata.bundle;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The bundle's nodes, found by what they do. Properties are told apart by name alone, whatever their object. */
final class Index {
    final Scopes scopes = new Scopes();

    /** The first place of each string. */
    final Map<String, Node> strings = new LinkedHashMap<>();

    /** Accesses, elements of patterns and imports, by the name that they read. */
    final Map<String, List<Node>> reads = new LinkedHashMap<>();

    /** Accesses that are assigned to. */
    final Map<String, List<Node>> writes = new LinkedHashMap<>();

    /** The values and methods that literals, classes and exports define. */
    final Map<String, List<Node>> definitions = new HashMap<>();

    /** Accesses and elements of patterns whose keys are computed. */
    final List<Node> computed = new ArrayList<>();

    /** Calls with one constant argument, by its text, which is how a bundler's modules load each other. */
    final Map<String, List<Node>> callsWith = new HashMap<>();

    /** Imports, exports from other files, and calls of {@code import()}. */
    final List<Node> imports = new ArrayList<>();

    /** The uses of {@code this}, by the function or file whose they are. */
    final Map<Node, List<Node>> receivers = new LinkedHashMap<>();

    /** Likewise for {@code arguments}. */
    final Map<Node, List<Node>> argumentLists = new HashMap<>();

    void add(Node file, boolean isModule) {
        scopes.add(file, isModule, this::visit);
    }

    static <K> List<Node> at(Map<K, List<Node>> table, K key) {
        return table.getOrDefault(key, List.of());
    }

    private static <K> void put(Map<K, List<Node>> table, K key, Node node) {
        table.computeIfAbsent(key, _ -> new ArrayList<>()).add(node);
    }

    private void visit(Node node) {
        switch (node.kind()) {
            case STRING_LITERAL, NO_SUBSTITUTION_TEMPLATE_LITERAL, TEMPLATE_HEAD, TEMPLATE_MIDDLE, TEMPLATE_TAIL ->
                strings.putIfAbsent(node.text(), node);
            case PROPERTY_ACCESS_EXPRESSION, ELEMENT_ACCESS_EXPRESSION ->
                noteKey(Syntax.isTarget(node) ? writes : reads, node);
            case BINDING_ELEMENT -> {
                if (Syntax.parent(node).is(Kind.OBJECT_BINDING_PATTERN) && !node.has(Flag.REST)) noteKey(reads, node);
            }
            case PROPERTY_ASSIGNMENT, SHORTHAND_PROPERTY_ASSIGNMENT -> {
                if (Syntax.isTarget(node)) noteKey(reads, node);
                else
                    put(
                            definitions,
                            Syntax.name(node),
                            node.child(node.has(Role.INITIALIZER) ? Role.INITIALIZER : Role.NAME));
            }
            case PROPERTY_DECLARATION ->
                node.list(Role.INITIALIZER).forEach(value -> put(definitions, Syntax.name(node), value));
            case METHOD_DECLARATION, GET_ACCESSOR, SET_ACCESSOR -> put(definitions, Syntax.name(node), node);
            case IMPORT_SPECIFIER -> noteKey(reads, node);
            case IMPORT_CLAUSE -> put(reads, "default", node);
            case EXPORT_SPECIFIER -> visitExport(node);
            case IMPORT_DECLARATION, EXPORT_DECLARATION -> imports.addAll(node.list(Role.MODULE_SPECIFIER));
            case CALL_EXPRESSION -> visitCall(node);
            case THIS_KEYWORD -> put(receivers, ownerOfThis(node), node);
            case IDENTIFIER -> {
                if (node.text().equals("arguments") && node.role() != Role.NAME)
                    put(argumentLists, ownerOfThis(node), node);
            }
            default -> {}
        }
    }

    private void noteKey(Map<String, List<Node>> table, Node node) {
        String name = Syntax.name(node);
        if (name.isEmpty()) computed.add(node);
        else put(table, name, node);
    }

    private void visitExport(Node specifier) {
        if (Syntax.parent(Syntax.parent(specifier)).has(Role.MODULE_SPECIFIER)) noteKey(reads, specifier);
        else
            put(
                    definitions,
                    specifier.child(Role.NAME).text(),
                    specifier.children().getFirst());
    }

    private void visitCall(Node call) {
        List<Node> arguments = call.list(Role.ARGUMENTS);
        if (arguments.isEmpty()) return;
        if (call.child(Role.EXPRESSION).is(Kind.IMPORT_KEYWORD)) imports.add(arguments.getFirst());
        else if (arguments.size() == 1 && Syntax.isConstant(arguments.getFirst()))
            put(callsWith, arguments.getFirst().text(), call);
    }

    private static Node ownerOfThis(Node node) {
        Node outer = Syntax.parent(node);
        while (outer.parent() != null
                && !outer.is(Kind.PROPERTY_DECLARATION)
                && (!Syntax.isFunction(outer) || outer.is(Kind.ARROW_FUNCTION))) {
            outer = Syntax.parent(outer);
        }
        return outer;
    }
}
