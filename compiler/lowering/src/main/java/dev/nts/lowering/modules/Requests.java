package dev.nts.lowering.modules;

import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.CompilerOptions;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.LoadSites;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Decides which of a resolved module's imports and re-exports survive the erasure of types. */
final class Requests {
    private final LinkedModule module;
    private final ModuleFacts facts;
    private final ExportResolver exports;
    /** Whether only what is marked with `type` is erased. */
    private final boolean verbatim;

    private final Set<Node> usedImports = Collections.newSetFromMap(new IdentityHashMap<>());

    Requests(LinkedModule module, ExportResolver exports, CompilerOptions options) {
        this.module = module;
        this.facts = module.facts();
        this.exports = exports;
        this.verbatim = options.verbatimModuleSyntax() || facts.source().isJavaScript();
    }

    /** The specifiers of the modules that must be evaluated first. */
    List<Node> specifiers() {
        Set<String> exported = new HashSet<>();
        for (ExportTable.Entry entry : module.exports.entries.values()) {
            if (entry instanceof ExportTable.Local(String name)) exported.add(name);
        }
        for (Variable variable : facts.scope().variables()) {
            if (variable.is(Variable.Sort.IMPORT)) noteImport(variable, exported.contains(variable.name()));
        }
        return facts.source().root().list(Role.STATEMENTS).stream()
                .filter(statement -> statement.has(Role.MODULE_SPECIFIER) && survives(statement))
                .map(statement -> statement.child(Role.MODULE_SPECIFIER))
                .toList();
    }

    private void noteImport(Variable alias, boolean isExported) {
        if (verbatim) exports.imported(alias);
        if (alias.isUsed() || (isExported && exports.findImported(alias) != null)) {
            usedImports.add(ExportResolver.declarationOf(Objects.requireNonNull(alias.declaration())));
        }
    }

    private boolean survives(Node declaration) {
        if (LoadSites.isTypeOnly(declaration)) return false;
        Node clause =
                declaration.optional(declaration.is(Kind.IMPORT_DECLARATION) ? Role.IMPORT_CLAUSE : Role.EXPORT_CLAUSE);
        if (clause == null || clause.is(Kind.NAMESPACE_EXPORT)) return true;
        if (clause.has(Flag.PHASED_IMPORT))
            throw facts.error(clause, "Node 24 has no such form of import", "use a plain import");
        if (declaration.is(Kind.IMPORT_DECLARATION)) return verbatim || usedImports.contains(declaration);
        return reexportsValue(declaration, clause) || verbatim;
    }

    private boolean reexportsValue(Node declaration, Node clause) {
        boolean any = false;
        for (Node specifier : clause.list(Role.ELEMENTS)) {
            if (specifier.has(Flag.TYPE_ONLY)) continue;
            boolean isValue = exports.resolve(module, Syntax.name(specifier)) != null;
            if (!isValue && verbatim)
                throw exports.missingExport(facts, specifier, declaration, ExportTable.originalName(specifier));
            any |= isValue;
        }
        return any;
    }
}
