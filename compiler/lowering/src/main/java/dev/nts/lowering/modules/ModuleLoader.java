package dev.nts.lowering.modules;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import dev.nts.diagnostics.SourceText;
import dev.nts.ir.Origin;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Resolver;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the module that a specifier names, declaring its top-level names when it is first asked for. */
final class ModuleLoader {
    private static final Set<String> SUPPORTED_BUILTINS = Set.of("process");

    private final Snapshot snapshot;
    private final Bindings bindings;
    private final HostModules host;
    private final Map<String, LinkedModule> byPath = new HashMap<>();

    ModuleLoader(Snapshot snapshot, Bindings bindings, HostModules host) {
        this.host = host;
        this.snapshot = snapshot;
        this.bindings = bindings;
    }

    LinkedModule file(String path) {
        return byPath.computeIfAbsent(path, key -> {
            SourceModule source = snapshot.module(key);
            LinkedModule.Form form = switch (source.format()) {
                case ESM -> LinkedModule.Form.ES_MODULE;
                case COMMONJS, SCRIPT -> LinkedModule.Form.SCRIPT;
                case JSON -> LinkedModule.Form.JSON;
            };
            return new LinkedModule(Resolver.declareModule(bindings, source, form == LinkedModule.Form.SCRIPT), form);
        });
    }

    LinkedModule owner(Variable variable) {
        return Objects.requireNonNull(
                byPath.get(variable.scope().owner().module().source().path()));
    }

    /** Null if there is no such module, or we lack it. */
    @Nullable
    LinkedModule find(ModuleFacts importer, Node specifier) {
        return switch (importer.source().resolve(specifier.text())) {
            case Resolution.Source(String path) -> file(path);
            case Resolution.Builtin(String name) ->
                SUPPORTED_BUILTINS.contains(name) || host.has(name) ? builtin(name) : null;
            case Resolution.Unresolved _ -> null;
        };
    }

    LinkedModule require(ModuleFacts importer, Node specifier) {
        LinkedModule found = find(importer, specifier);
        if (found == null) throw new DiagnosticException(whyAbsent(importer, specifier));
        return found;
    }

    static Diagnostic whyAbsent(ModuleFacts importer, Node specifier) {
        Place place = importer.source().place(specifier);
        if (importer.source().resolve(specifier.text()) instanceof Resolution.Unresolved(String cause, String help)) {
            return Diagnostic.error(place, cause, help);
        }
        return Diagnostic.error(
                place,
                "Node's module '" + specifier.text() + "' is not supported yet",
                "node:process is the only one so far; take input from process.argv, process.env or an imported JSON file");
    }

    private LinkedModule builtin(String name) {
        return byPath.computeIfAbsent(Origin.LIBRARY_PREFIX + "node:" + name, path -> {
            SourceModule source = new SourceModule(
                    new SourceText(path, ""), SourceModule.Format.ESM, new Node(Kind.SOURCE_FILE, 0, 0), Map.of());
            LinkedModule.Form form = host.has(name) ? LinkedModule.Form.HOSTED : LinkedModule.Form.BUILTIN;
            LinkedModule module = new LinkedModule(Resolver.declareModule(bindings, source, false), form);
            module.hostedNames.addAll(host.exportNames(name));
            for (String export : module.hostedNames) {
                host.refusal(name, export).ifPresent(module.syntheticExport(export)::refuseUse);
            }
            return module;
        });
    }
}
