package dev.nts.frontend;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The exports of the automatic runtime that a file's JSX has used, and the statements that load them. */
final class JsxImports {
    /** Makes a name that no identifier can have. */
    private static final String PREFIX = "%";

    private final Map<String, Set<String>> namesByModule = new TreeMap<>();

    /** The name of the variable that will hold the export. */
    String use(String module, String name) {
        namesByModule.computeIfAbsent(module, _ -> new TreeSet<>()).add(name);
        return PREFIX + name;
    }

    /** They go after any directives. */
    void addTo(Node root, SourceModule.Format format, NodeMaker make) {
        List<Node> statements = new ArrayList<>(root.list(Role.STATEMENTS));
        long directives = statements.stream()
                .takeWhile(statement -> statement.is(Kind.EXPRESSION_STATEMENT)
                        && statement.child(Role.EXPRESSION).is(Kind.STRING_LITERAL))
                .count();
        List<Node> loads = new ArrayList<>();
        namesByModule.forEach((module, names) -> loads.add(
                format == SourceModule.Format.ESM ? importOf(module, names, make) : requireOf(module, names, make)));
        statements.addAll((int) directives, loads);
        root.setChildren(Role.STATEMENTS, statements);
    }

    private static Node importOf(String module, Set<String> names, NodeMaker make) {
        Node clause = make.keyword(Kind.IMPORT_CLAUSE);
        clause.setChildren(
                Role.NAMED_BINDINGS,
                List.of(make.list(Kind.NAMED_IMPORTS, renamings(Kind.IMPORT_SPECIFIER, names, make))));
        return make.node(Kind.IMPORT_DECLARATION, clause, make.string(module));
    }

    private static Node requireOf(String module, Set<String> names, NodeMaker make) {
        Node declaration = make.node(
                Kind.VARIABLE_DECLARATION,
                make.list(Kind.OBJECT_BINDING_PATTERN, renamings(Kind.BINDING_ELEMENT, names, make)));
        declaration.setChildren(
                Role.INITIALIZER, List.of(make.call(make.name("require"), List.of(make.string(module)))));
        Node list = make.node(Kind.VARIABLE_DECLARATION_LIST, declaration);
        list.addFlag(Flag.CONST);
        return make.node(Kind.VARIABLE_STATEMENT, list);
    }

    private static List<Node> renamings(Kind kind, Set<String> names, NodeMaker make) {
        return names.stream()
                .map(name -> make.node(kind, make.name(name), make.name(PREFIX + name)))
                .toList();
    }
}
