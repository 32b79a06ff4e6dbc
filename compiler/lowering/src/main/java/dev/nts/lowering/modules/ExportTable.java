package dev.nts.lowering.modules;

import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The exports that a file's syntax names. Some may turn out to be types. */
final class ExportTable {
    /** Where an export comes from. */
    sealed interface Entry {}

    record Local(String name) implements Entry {}

    /** @param name null for the other module's namespace object */
    record Indirect(Node declaration, @Nullable String name) implements Entry {}

    final Map<String, Entry> entries = new LinkedHashMap<>();
    /** The {@code export * from} declarations. */
    final List<Node> stars = new ArrayList<>();

    /** Whether the file has {@code export =}. */
    boolean assignsExports;

    ExportTable(Node root) {
        for (Node statement : root.list(Role.STATEMENTS)) {
            if (statement.is(Kind.EXPORT_DECLARATION)) addDeclaration(statement);
            else if (statement.has(Flag.EXPORT_EQUALS)) assignsExports = true;
            else if (statement.is(Kind.EXPORT_ASSIGNMENT)) entries.put("default", new Local(Variable.DEFAULT_EXPORT));
            else if (statement.has(Flag.EXPORT)) addStatement(statement);
        }
    }

    private void addStatement(Node statement) {
        if (statement.is(Kind.INTERFACE_DECLARATION) || statement.is(Kind.TYPE_ALIAS_DECLARATION)) return;
        if (statement.is(Kind.VARIABLE_STATEMENT)) {
            for (Node name : Syntax.declaredNames(statement.child(Role.DECLARATION_LIST))) {
                entries.put(name.text(), new Local(name.text()));
            }
            return;
        }
        String name = statement.has(Role.NAME) ? Syntax.name(statement) : Variable.DEFAULT_EXPORT;
        entries.put(statement.has(Flag.DEFAULT) ? "default" : name, new Local(name));
    }

    private void addDeclaration(Node declaration) {
        if (declaration.has(Flag.TYPE_ONLY)) return;
        Node clause = declaration.optional(Role.EXPORT_CLAUSE);
        if (clause == null) {
            stars.add(declaration);
            return;
        }
        if (clause.is(Kind.NAMESPACE_EXPORT)) entries.put(Syntax.name(clause), new Indirect(declaration, null));
        for (Node specifier : clause.list(Role.ELEMENTS)) {
            if (specifier.has(Flag.TYPE_ONLY)) continue;
            String original = originalName(specifier);
            boolean indirect = declaration.has(Role.MODULE_SPECIFIER);
            entries.put(Syntax.name(specifier), indirect ? new Indirect(declaration, original) : new Local(original));
        }
    }

    /** The name before {@code as} in an import or export specifier. */
    static String originalName(Node specifier) {
        return specifier.has(Role.PROPERTY_NAME)
                ? specifier.child(Role.PROPERTY_NAME).text()
                : Syntax.name(specifier);
    }
}
