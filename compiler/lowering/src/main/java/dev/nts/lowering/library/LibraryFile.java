package dev.nts.lowering.library;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Resolver;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file of the library, with the names that its top level declares and imports. */
final class LibraryFile {
    private final ModuleFacts facts;
    private final Map<String, Declaration> declarations = new LinkedHashMap<>();
    /** The exported name of each import, by its local name. */
    private final Map<String, String> imports = new HashMap<>();

    LibraryFile(SourceModule source) {
        this.facts = Resolver.emptyModule(source);
        Set<String> exported = new HashSet<>();
        for (Node statement : statements()) {
            if (statement.is(Kind.IMPORT_DECLARATION)) statement.walk(this::noteImport);
            if (!statement.is(Kind.EXPORT_DECLARATION) || statement.has(Role.MODULE_SPECIFIER)) continue;
            statement
                    .child(Role.EXPORT_CLAUSE)
                    .list(Role.ELEMENTS)
                    .forEach(specifier -> exported.add(Syntax.name(specifier)));
        }
        for (Node statement : statements()) {
            for (Node node : declaredBy(statement)) {
                String name = Syntax.name(node);
                boolean plain = statement.has(Flag.EXPORT)
                        || exported.contains(name)
                        || source.isDeclarationFile()
                        || node.is(Kind.CLASS_DECLARATION);
                declarations.put(name, new Declaration(this, node, plain ? name : facts.uniqueName(name)));
            }
        }
    }

    private void noteImport(Node node) {
        if (!node.is(Kind.IMPORT_SPECIFIER)) return;
        Node original = node.optional(Role.PROPERTY_NAME);
        imports.put(Syntax.name(node), original == null ? Syntax.name(node) : original.text());
    }

    private static List<Node> declaredBy(Node statement) {
        return switch (statement.kind()) {
            case FUNCTION_DECLARATION ->
                statement.has(Role.BODY) || statement.has(Flag.AMBIENT) ? List.of(statement) : List.of();
            case CLASS_DECLARATION, TYPE_ALIAS_DECLARATION -> List.of(statement);
            case VARIABLE_STATEMENT -> statement.child(Role.DECLARATION_LIST).list(Role.DECLARATIONS);
            default -> List.of();
        };
    }

    ModuleFacts facts() {
        return facts;
    }

    SourceModule source() {
        return facts.source();
    }

    List<Node> statements() {
        return source().root().list(Role.STATEMENTS);
    }

    boolean isOpaque() {
        return source().text().startsWith("// @opaque");
    }

    Collection<Declaration> declarations() {
        return declarations.values();
    }

    @Nullable
    Declaration own(String name) {
        return declarations.get(name);
    }

    /** The name under which the library as a whole knows what this file calls by the given one. */
    String exportedName(String localName) {
        return imports.getOrDefault(localName, localName);
    }

    DiagnosticException error(Node node, String cause, String help) {
        return facts.error(node, cause, help);
    }

    DiagnosticException outsideDialect(Node node) {
        return error(node, "the library's language has no " + Syntax.describe(node) + " here", "see docs/library.md");
    }
}
