package dev.nts.lowering.modules;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.SourceText;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Resolver;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Placement;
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
    private final Snapshot snapshot;
    private final Bindings bindings;
    private final HostModules host;
    private final Set<String> repeatable;
    private final CommonJsExports commonJsExports;
    private final Map<String, LinkedModule> byPath = new HashMap<>();

    ModuleLoader(Snapshot snapshot, Bindings bindings, HostModules host) {
        this.host = host;
        this.snapshot = snapshot;
        this.bindings = bindings;
        this.repeatable = Reevaluation.pathsIn(snapshot);
        this.commonJsExports = new CommonJsExports(snapshot);
    }

    /** Whether what is wrong with the file is left for the run that loads it to find, as Node leaves it. */
    static boolean mayFailLate(SourceModule source) {
        return !source.placement().has(Placement.Trait.CERTAIN) && (source.isInPackage() || source.isJavaScript());
    }

    LinkedModule file(String path) {
        return byPath.computeIfAbsent(path, key -> {
            SourceModule source = snapshot.module(key);
            String syntaxError = source.placement().syntaxError();
            // JSON that a call loads throws the error of JSON.parse.
            if (!syntaxError.isEmpty() && source.format() != SourceModule.Format.JSON)
                return broken(source, syntaxError);
            try {
                return declare(source);
            } catch (DiagnosticException failure) {
                if (!mayFailLate(source)) throw failure;
                return broken(source, failure.diagnostics().getFirst().cause());
            }
        });
    }

    private LinkedModule declare(SourceModule source) {
        LinkedModule.Form form = switch (source.format()) {
            case ESM -> LinkedModule.Form.ES_MODULE;
            case SCRIPT -> LinkedModule.Form.SCRIPT;
            case COMMONJS -> LinkedModule.Form.COMMONJS;
            case JSON -> LinkedModule.Form.JSON;
        };
        boolean runsOnce = form != LinkedModule.Form.JSON && !repeatable.contains(source.path());
        return new LinkedModule(Resolver.declareModule(bindings, source, runsOnce), form);
    }

    private LinkedModule broken(SourceModule source, String message) {
        var nothing = new Node(Kind.SOURCE_FILE, 0, 0);
        LinkedModule module = declare(
                new SourceModule(source.source(), source.format(), nothing, Map.of(), Map.of(), source.placement()));
        module.failure = Load.syntaxError(message);
        return module;
    }

    LinkedModule owner(Variable variable) {
        return Objects.requireNonNull(
                byPath.get(variable.scope().owner().module().source().path()));
    }

    /** What an import declaration names. Null if there is no such module, or we lack it. */
    @Nullable
    LinkedModule find(ModuleFacts importer, Node specifier) {
        Resolution resolution = importer.source().resolve(specifier.text());
        if (load(resolution, specifier.text()) instanceof Load.Of(LinkedModule module)) return importable(module);
        return importer.source().isInPackage() && resolution instanceof Resolution.Builtin(String name)
                ? absent(name)
                : null;
    }

    LinkedModule require(ModuleFacts importer, Node specifier) {
        LinkedModule found = find(importer, specifier);
        if (found != null) return found;
        throw whyAbsent(importer, specifier, importer.source().resolve(specifier.text()));
    }

    /** Gives a file as itself, and not as {@link #importable}. */
    Load load(Resolution resolution, String specifier) {
        return switch (resolution) {
            case Resolution.Source(String path) -> new Load.Of(file(path));
            case Resolution.Builtin(String name) -> host.has(name) ? new Load.Of(builtin(name)) : lacking(name);
            case Resolution.Unresolved unresolved -> new Load.Throws(unresolved.thrown(), specifier);
            case Resolution.Unsupported unsupported -> new Load.Refused(unsupported.cause(), unsupported.help());
            case Resolution.Located(String location) ->
                new Load.Refused("'" + location + "' is not in this program", "load it by a string literal");
        };
    }

    DiagnosticException whyAbsent(ModuleFacts importer, Node specifier, Resolution resolution) {
        if (resolution instanceof Resolution.Unresolved unresolved) {
            return importer.error(specifier, unresolved.cause(), unresolved.help());
        }
        var refused = (Load.Refused) load(resolution, specifier.text());
        return importer.error(specifier, refused.cause(), refused.help());
    }

    private static Load.Refused lacking(String name) {
        if (name.startsWith(JavaUse.PREFIX)) {
            return new Load.Refused(
                    "this program has no Java package '" + name + "'",
                    "build it with --backend jvm, with the package on the class path");
        }
        return new Load.Refused(
                "Node's module 'node:" + name + "' is not implemented",
                "use a package that does the same in JavaScript alone");
    }

    /** The module itself, or for CommonJS and JSON its wrapper. */
    LinkedModule importable(LinkedModule module) {
        if (!module.isCommonJs()) return module;
        SourceModule source = module.facts().source();
        return byPath.computeIfAbsent(Origin.LIBRARY_PREFIX + "import/" + source.path(), path -> {
            LinkedModule wrapper = synthetic(path, LinkedModule.Form.WRAPPER);
            wrapper.wrapped = module;
            if (module.form() == LinkedModule.Form.COMMONJS) {
                wrapper.syntheticNames.addAll(commonJsExports.of(source));
                wrapper.syntheticNames.add("module.exports");
            }
            wrapper.syntheticNames.add("default");
            wrapper.syntheticNames.forEach(wrapper::syntheticExport);
            return wrapper;
        });
    }

    private LinkedModule builtin(String name) {
        return byPath.computeIfAbsent(Origin.LIBRARY_PREFIX + "node:" + name, path -> {
            LinkedModule module = synthetic(path, LinkedModule.Form.HOSTED);
            module.syntheticNames.addAll(host.exportNames(name));
            for (String export : module.syntheticNames) {
                module.syntheticExport(export).markHostExport();
                host.refusal(name, export).ifPresent(module.syntheticExport(export)::refuseUse);
            }
            return module;
        });
    }

    private LinkedModule absent(String name) {
        return byPath.computeIfAbsent(Origin.LIBRARY_PREFIX + "node:" + name, path -> {
            LinkedModule module = synthetic(path, LinkedModule.Form.ABSENT);
            Load.Refused why = lacking(name);
            module.namespace().markAbsent(new Op.Refuse(why.cause(), why.help()));
            return module;
        });
    }

    private LinkedModule synthetic(String path, LinkedModule.Form form) {
        SourceModule source = new SourceModule(
                new SourceText(path, ""), SourceModule.Format.ESM, new Node(Kind.SOURCE_FILE, 0, 0), Map.of());
        return new LinkedModule(Resolver.declareModule(bindings, source, true), form);
    }
}
