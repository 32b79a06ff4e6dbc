package dev.nts.lowering.modules;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.lowering.scope.Linker;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows imports and re-exports to the variables that they name, as ResolveExport does. */
final class ExportResolver implements Linker {
    private record Query(LinkedModule module, String name) {}

    private final ModuleLoader loader;
    private final Map<Variable, Optional<Variable>> imports = new IdentityHashMap<>();

    ExportResolver(ModuleLoader loader) {
        this.loader = loader;
    }

    @Override
    public Variable imported(Variable alias) {
        Variable found = findImported(alias);
        if (found != null) return found;
        Node binding = Objects.requireNonNull(alias.declaration());
        throw missingExport(alias.scope().owner().module(), binding, declarationOf(binding), importedName(binding));
    }

    DiagnosticException missingExport(ModuleFacts importer, Node at, Node declaration, String name) {
        Node specifier = declaration.child(Role.MODULE_SPECIFIER);
        LinkedModule source = loader.require(importer, specifier);
        if (source.form() == LinkedModule.Form.WRAPPER) {
            return importer.error(
                    at,
                    "'" + specifier.text() + "' is " + (source.isJsonWrapper() ? "JSON" : "CommonJS")
                            + ", in which Node finds no export named '" + name + "'",
                    "import its default export, and take '" + name + "' from that");
        }
        return importer.error(
                at,
                "'" + specifier.text() + "' does not provide an export named '" + name + "'",
                "if that is a type, mark it with `type`");
    }

    @Override
    public @Nullable Variable findImported(Variable alias) {
        return imports.computeIfAbsent(alias, key -> Optional.ofNullable(follow(key, new HashSet<>())))
                .orElse(null);
    }

    @Override
    public @Nullable Variable namespaceMember(Variable namespace, String name) {
        if (!namespace.scope().isOnce()) return null;
        LinkedModule module = loader.owner(namespace);
        return module.namespace() == namespace ? resolve(module, name) : null;
    }

    /** Null if the name is not exported, is a type, or comes ambiguously from several stars. */
    @Nullable
    Variable resolve(LinkedModule module, String name) {
        return resolve(module, name, new HashSet<>());
    }

    private @Nullable Variable resolve(LinkedModule module, String name, Set<Query> seen) {
        if (module.form() == LinkedModule.Form.ABSENT) return module.namespace();
        if (module.form() == LinkedModule.Form.HOSTED || module.form() == LinkedModule.Form.WRAPPER)
            return module.syntheticNames.contains(name) ? module.syntheticExport(name) : null;
        if (!seen.add(new Query(module, name))) return null;
        return switch (module.exports.entries.get(name)) {
            case ExportTable.Local(String local) -> {
                Variable variable = module.facts().scope().own(local);
                yield variable != null && variable.is(Variable.Sort.IMPORT) ? follow(variable, seen) : variable;
            }
            case ExportTable.Indirect(Node declaration, String original) ->
                from(module.facts(), declaration, original, seen);
            case null -> name.equals("default") ? null : throughStars(module, name, seen);
        };
    }

    private @Nullable Variable throughStars(LinkedModule module, String name, Set<Query> seen) {
        Set<Variable> found = new HashSet<>();
        for (Node star : module.exports.stars) {
            Variable variable = from(module.facts(), star, name, seen);
            if (variable != null && !variable.isAbsent()) found.add(variable);
        }
        return found.size() == 1 ? found.iterator().next() : null;
    }

    private @Nullable Variable follow(Variable alias, Set<Query> seen) {
        Node binding = Objects.requireNonNull(alias.declaration());
        String name = binding.is(Kind.NAMESPACE_IMPORT) ? null : importedName(binding);
        CompiledModule compiled = loader.owner(alias).compiled();
        if (compiled != null) return compiled.imported(declarationOf(binding), name);
        return from(alias.scope().owner().module(), declarationOf(binding), name, seen);
    }

    /** @param name null for the namespace object */
    private @Nullable Variable from(ModuleFacts importer, Node declaration, @Nullable String name, Set<Query> seen) {
        LinkedModule source = loader.find(importer, declaration.child(Role.MODULE_SPECIFIER));
        if (source == null) return null;
        return name == null ? source.namespace() : resolve(source, name, seen);
    }

    private static String importedName(Node binding) {
        return binding.is(Kind.IMPORT_SPECIFIER) ? ExportTable.originalName(binding) : "default";
    }

    static Node declarationOf(Node binding) {
        Node node = binding;
        while (!node.is(Kind.IMPORT_DECLARATION)) node = Syntax.parent(node);
        return node;
    }

    /** GetExportedNames. */
    Set<String> exportedNames(LinkedModule module) {
        Set<String> names = new HashSet<>(Set.of("default"));
        collectNames(module, names, new HashSet<>());
        return names;
    }

    private void collectNames(LinkedModule module, Set<String> names, Set<LinkedModule> seen) {
        if (!seen.add(module)) return;
        names.addAll(module.exports.entries.keySet());
        names.addAll(module.syntheticNames);
        for (Node star : module.exports.stars) {
            LinkedModule source = loader.find(module.facts(), star.child(Role.MODULE_SPECIFIER));
            if (source != null) collectNames(source, names, seen);
        }
    }
}
