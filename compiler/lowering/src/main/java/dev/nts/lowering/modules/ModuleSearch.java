package dev.nts.lowering.modules;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.CommonJsScope;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Resolver;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.LoadSites;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Placement;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Resolves each module that a program can load, starting from its roots, and notes how it is loaded. */
final class ModuleSearch {
    final Set<LinkedModule> reached = new LinkedHashSet<>();
    /** The ES modules whose evaluation a call may start. */
    final Set<LinkedModule> lateRoots = new LinkedHashSet<>();

    final RunTimeLoads loads = new RunTimeLoads();
    final MissingApis missing;
    private final Bindings bindings;
    private final ModuleLoader loader;
    private final ExportResolver exports;
    private final Deque<LinkedModule> pending = new ArrayDeque<>();
    private final List<Diagnostic> problems = new ArrayList<>();

    ModuleSearch(Bindings bindings, ModuleLoader loader, ExportResolver exports, HostModules host) {
        this.bindings = bindings;
        this.loader = loader;
        this.exports = exports;
        this.missing = new MissingApis(bindings, host);
    }

    /** @throws DiagnosticException with the problems of every module */
    void run(List<LinkedModule> roots) {
        roots.forEach(this::reach);
        resolvePending();
        openToUnknownSpecifiers();
        resolvePending();
        if (needsModuleObject(roots.getFirst())) require(roots.getFirst());
        DiagnosticException.throwIfAny(problems);
        spreadFailures();
        missing.refuseDestructuredNames();
    }

    private boolean needsModuleObject(LinkedModule entry) {
        if (!entry.isCommonJs()) return false;
        return loads.tracksParents()
                || entry.compiled() != null
                || entry.exports.assignsExports
                || Stream.of(CommonJsScope.EXPORTS, CommonJsScope.MODULE, Variable.THIS)
                        .map(name -> CommonJsScope.parameter(entry.facts(), name))
                        .anyMatch(variable -> variable != null && variable.isUsed());
    }

    private void reach(LinkedModule module) {
        if (reached.add(module)) pending.add(module);
    }

    private void resolvePending() {
        while (!pending.isEmpty()) {
            LinkedModule module = pending.remove();
            try {
                resolve(module);
            } catch (DiagnosticException failure) {
                if (ModuleLoader.mayFailLate(module.facts().source())) module.failure = lateFailure(module, failure);
                else reportAll(module, failure);
            }
        }
    }

    /** Resolving stops at a file's first problem, so this tries each of its imports alone, and goes on to their files. */
    private void reportAll(LinkedModule module, DiagnosticException first) {
        problems.addAll(first.diagnostics());
        if (module.isCommonJs()) return;
        ModuleFacts facts = module.facts();
        // Where an import may turn out to be of types alone, it is for the type checker to report.
        boolean keepsImports =
                bindings.options().verbatimModuleSyntax() || facts.source().isJavaScript();
        for (Node statement : facts.source().root().list(Role.STATEMENTS)) {
            Node specifier = statement.optional(Role.MODULE_SPECIFIER);
            if (specifier == null || LoadSites.isTypeOnly(statement)) continue;
            boolean hasNames = statement.has(Role.IMPORT_CLAUSE) || statement.has(Role.EXPORT_CLAUSE);
            if (keepsImports || !hasNames) attempt(() -> reach(loader.require(facts, specifier)));
        }
        for (Variable variable : facts.scope().variables()) {
            if (keepsImports && variable.is(Variable.Sort.IMPORT)) attempt(() -> exports.imported(variable));
        }
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (DiagnosticException failure) {
            problems.addAll(failure.diagnostics());
        }
    }

    /** Node resolves every import of a file before it links any. */
    private static Load.Throws lateFailure(LinkedModule module, DiagnosticException failure) {
        SourceModule source = module.facts().source();
        for (Node statement : source.root().list(Role.STATEMENTS)) {
            Node specifier = statement.optional(Role.MODULE_SPECIFIER);
            if (specifier != null && source.resolve(specifier.text()) instanceof Resolution.Unresolved unresolved) {
                return new Load.Throws(unresolved.thrown(), specifier.text());
            }
        }
        Diagnostic first = failure.diagnostics().getFirst();
        return Load.syntaxError(first.cause() + " (" + first.place() + ")");
    }

    private void resolve(LinkedModule module) {
        if (module.isNodesOwn()) loads.builtins.add(module);
        if (module.form() == LinkedModule.Form.WRAPPER) require(module.wrapped());
        List<Node> importCalls = new Resolver(bindings, exports, module.facts()).resolveModule();
        CompiledModule compiled = module.compiled();
        if (compiled == null) addRequests(module);
        else addCompiledImports(module, compiled);
        importCalls.forEach(call -> addImportCall(module, call));
        addUses(module, new LoaderUses(module, bindings));
        missing.scan(module.facts().source());
    }

    private void addCompiledImports(LinkedModule module, CompiledModule compiled) {
        compiled.link(bindings, exports);
        for (Node declaration : compiled.declarations()) {
            addRequire(module, declaration, declaration.child(Role.MODULE_SPECIFIER));
        }
        missing.noteCompiledImports(module, compiled);
    }

    private void addRequests(LinkedModule module) {
        for (Node specifier : new Requests(module, exports, bindings.options()).specifiers()) {
            LinkedModule request = loader.require(module.facts(), specifier);
            ImportAttributes.check(module.facts(), Syntax.parent(specifier), request);
            if (request.isJsonWrapper()) requireValid(module, specifier, request.wrapped());
            module.requests.add(request);
            missing.noteImported(request);
        }
        module.requests.forEach(this::reach);
    }

    /** Node parses the JSON of an import declaration before any module runs. */
    private static void requireValid(LinkedModule importer, Node specifier, LinkedModule json) {
        String problem = json.facts().source().placement().syntaxError();
        if (!problem.isEmpty()) throw importer.facts().error(specifier, problem, "correct that file");
    }

    private void addImportCall(LinkedModule module, Node call) {
        SourceModule source = module.facts().source();
        Node specifier = call.optional(Role.ARGUMENTS);
        if (specifier == null || !Syntax.isStringLiteral(specifier)) {
            loads.computesImports = true;
            loads.importTables.put(module, source.resolutions());
            targets(source.resolutions()).forEach(this::importByName);
            return;
        }
        Load load = loadAt(module, call, specifier, source.resolve(specifier.text()));
        if (load instanceof Load.Of(LinkedModule target)) {
            missing.noteImportCall(call, target);
            load = new Load.Of(startLate(loader.importable(target)));
        }
        loads.direct.put(call, load);
    }

    private void addUses(LinkedModule module, LoaderUses uses) {
        SourceModule source = module.facts().source();
        uses.loads.forEach((site, specifier) -> addRequire(module, site, specifier));
        uses.resolves.forEach((call, specifier) -> loads.resolves.put(call, requiredAs(source, specifier)));
        uses.mainTests.forEach(test -> loads.mainTests.put(test, module.facts()));
        loads.namesCache |= uses.namesCache;
        loads.getsBuiltins |= uses.getsBuiltins;
        if (uses.escapes) loads.requireTables.put(module, source.requires());
        if (uses.escapes || uses.getsBuiltins) targets(source.requires()).forEach(this::require);
        if (uses.resolvesImports) {
            loads.metaResolvers.add(module.facts());
            loads.importTables.put(module, source.resolutions());
        }
    }

    private void addRequire(LinkedModule module, Node site, Node specifier) {
        Resolution resolution = requiredAs(module.facts().source(), specifier);
        Load load = loadAt(module, site, specifier, resolution);
        loads.direct.put(site, load);
        if (load instanceof Load.Of(LinkedModule target)) require(target);
        if (resolution instanceof Resolution.Builtin(String name)) {
            missing.noteRequired(module.facts().source(), site, name, load);
        }
    }

    private Resolution requiredAs(SourceModule source, Node specifier) {
        Resolution resolution = source.requires()
                .getOrDefault(specifier.text(), Resolution.notFound(specifier.text(), Resolution.NodeError.NOT_FOUND));
        loads.mayNotFind |= resolution instanceof Resolution.Unresolved;
        return resolution;
    }

    /** A failure that would end every run is the build's. A package gets by without one of Node's modules. */
    private Load loadAt(LinkedModule module, Node site, Node specifier, Resolution resolution) {
        Load load = loader.load(resolution, specifier.text());
        SourceModule source = module.facts().source();
        boolean isCertain = source.placement().has(Placement.Trait.CERTAIN) && LoadSites.isUnconditional(site);
        if (!isCertain || load instanceof Load.Of || resolution instanceof Resolution.Builtin) return load;
        problems.addAll(loader.whyAbsent(module.facts(), specifier, resolution).diagnostics());
        return load;
    }

    private List<LinkedModule> targets(Map<String, Resolution> table) {
        List<LinkedModule> targets = new ArrayList<>();
        table.forEach((specifier, resolution) -> {
            if (loader.load(resolution, specifier) instanceof Load.Of(LinkedModule target)) targets.add(target);
        });
        return targets;
    }

    private void require(LinkedModule target) {
        if (target.isNodesOwn()) {
            loads.builtins.add(target);
            return;
        }
        loads.required.add(target);
        loads.requiresEsModule |= !target.isCommonJs();
        if (target.isCommonJs()) reach(target);
        else startLate(target);
    }

    private void importByName(LinkedModule target) {
        loads.imported.add(startLate(loader.importable(target)));
    }

    private LinkedModule startLate(LinkedModule target) {
        if (lateRoots.add(target)) bindings.exposeWhenEvaluated(target.namespace());
        reach(target);
        return target;
    }

    /** A specifier of which nothing is known may name any file of the program. */
    private void openToUnknownSpecifiers() {
        List<LinkedModule> files = reached.stream()
                .filter(module -> module.isCommonJs() || module.form() == LinkedModule.Form.ES_MODULE)
                .toList();
        if (loads.showsModules())
            files.stream().filter(LinkedModule::isCommonJs).forEach(this::require);
        if (hasTrait(loads.requireTables.keySet(), Placement.Trait.REQUIRES_ANY)) files.forEach(this::require);
        if (hasTrait(loads.importTables.keySet(), Placement.Trait.IMPORTS_ANY)) {
            files.forEach(this::importByName);
            List.copyOf(loads.builtins).forEach(this::importByName);
        }
    }

    private static boolean hasTrait(Set<LinkedModule> modules, Placement.Trait trait) {
        return modules.stream()
                .anyMatch(module -> module.facts().source().placement().has(trait));
    }

    private void spreadFailures() {
        Map<LinkedModule, List<LinkedModule>> importers = new HashMap<>();
        for (LinkedModule module : reached) {
            module.requests.forEach(request ->
                    importers.computeIfAbsent(request, _ -> new ArrayList<>()).add(module));
        }
        for (LinkedModule origin : reached) {
            Load.Throws failure = origin.failure;
            if (failure == null) continue;
            var failing = new ArrayDeque<>(List.of(origin));
            while (!failing.isEmpty()) {
                LinkedModule module = failing.pop();
                if (loads.failures.putIfAbsent(module, failure) == null) {
                    failing.addAll(importers.getOrDefault(module, List.of()));
                }
            }
        }
    }
}
