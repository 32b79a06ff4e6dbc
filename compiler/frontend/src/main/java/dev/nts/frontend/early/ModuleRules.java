package dev.nts.frontend.early;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Imports and exports. In TypeScript a name may be a type's as well as a value's, which only linking can
 * tell, so clashes and undeclared exports are left to that.
 */
final class ModuleRules {
    private final Report report;
    private final DeclarationRules declarations;
    private final Set<String> exported = new HashSet<>();
    private final List<Node> exportedLocals = new ArrayList<>();

    ModuleRules(Report report, DeclarationRules declarations) {
        this.report = report;
        this.declarations = declarations;
    }

    void check(Node statement, Context context) {
        requireTopLevel(statement);
        checkAttributes(statement);
        statement.list(Role.IMPORT_CLAUSE).forEach(this::checkPhase);
        if (report.isTypeScript) return;
        switch (statement.kind()) {
            case IMPORT_DECLARATION ->
                statement.list(Role.IMPORT_CLAUSE).forEach(clause -> checkImports(clause, context));
            case EXPORT_DECLARATION ->
                statement
                        .list(Role.EXPORT_CLAUSE)
                        .forEach(clause -> checkExports(clause, statement.has(Role.MODULE_SPECIFIER)));
            default -> export("default", statement);
        }
    }

    /** Node has no `import defer`, and fails to link an `import source` of anything but WebAssembly. */
    private void checkPhase(Node clause) {
        if (clause.has(Flag.PHASED_IMPORT)) {
            report.add(
                    clause, "`import defer` and `import source` are not supported", "use a plain import, or import()");
        }
    }

    /** For a declaration that starts with {@code export}. */
    void checkExported(Node declaration) {
        requireTopLevel(declaration);
        if (report.isTypeScript) return;
        if (declaration.has(Flag.DEFAULT)) {
            export("default", declaration);
            return;
        }
        Node list = declaration.optional(Role.DECLARATION_LIST);
        List<Node> names = Nodes.boundNames(list == null ? List.of(declaration) : list.list(Role.DECLARATIONS));
        report.addIf(names.isEmpty() && list == null, declaration, "this cannot be exported");
        names.forEach(name -> export(name.text(), name));
    }

    void checkExportsAreDeclared(NameScope top) {
        for (Node name : exportedLocals) {
            if (!name.is(Kind.IDENTIFIER) || !top.has(name.text())) {
                report.add(name, "this module declares no '" + name.text() + "' to export", "declare or import it");
            }
        }
    }

    private void requireTopLevel(Node statement) {
        Node holder = Nodes.parent(statement);
        if (!holder.is(Kind.SOURCE_FILE) && !holder.is(Kind.MODULE_BLOCK) && !holder.is(Kind.MODULE_DECLARATION)) {
            report.add(
                    statement,
                    "imports and exports are allowed only at the top level",
                    "move it there, or use import()");
        } else if (report.goal != Goal.MODULE && !report.isTypeScript) {
            report.add(statement, "imports and exports are allowed only in ES modules", "rename the file to .mjs");
        }
    }

    private void checkAttributes(Node statement) {
        Node specifier = statement.optional(Role.MODULE_SPECIFIER);
        if (specifier != null)
            report.addIf(!specifier.is(Kind.STRING_LITERAL), specifier, "a module is named by a string");
        Node attributes = statement.optional(Role.ATTRIBUTES);
        if (attributes == null) return;
        Set<String> keys = new HashSet<>();
        for (Node attribute : attributes.list(Role.ATTRIBUTES)) {
            report.addIf(!keys.add(Nodes.plainKey(attribute)), attribute, "this attribute is given twice");
            report.addIf(
                    !attribute.child(Role.VALUE).is(Kind.STRING_LITERAL),
                    attribute,
                    "an attribute's value is a string");
        }
    }

    private void checkImports(Node clause, Context context) {
        clause.walk(node -> {
            if (node.role() == Role.NAME) declarations.declareLexical(node, context);
            if (node.role() == Role.PROPERTY_NAME) requireWellFormed(node);
        });
    }

    private void checkExports(Node clause, boolean isFromModule) {
        for (Node specifier : clause.is(Kind.NAMESPACE_EXPORT) ? List.of(clause) : clause.list(Role.ELEMENTS)) {
            specifier.children().forEach(this::requireWellFormed);
            export(Nodes.plainKey(specifier), specifier);
            if (!isFromModule) exportedLocals.add(specifier.children().getFirst());
        }
    }

    private void requireWellFormed(Node name) {
        boolean hasLoneSurrogate =
                name.text().codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE);
        report.addIf(hasLoneSurrogate, name, "the name of an export cannot hold a lone surrogate");
    }

    private void export(String name, Node at) {
        if (!exported.add(name)) report.add(at, "'" + name + "' has already been exported", "rename one of them");
    }
}
