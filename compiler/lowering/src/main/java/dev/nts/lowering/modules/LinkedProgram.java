package dev.nts.lowering.modules;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Snapshot;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The modules that a program evaluates, resolved and linked. */
public final class LinkedProgram {
    private final Bindings bindings;
    private final ModuleLoader loader;
    private final ExportResolver exports;
    private final LinkedModule entry;
    private final Snapshot snapshot;
    private final ModuleSearch search;
    private final EvaluationOrder order = new EvaluationOrder();
    private final Map<String, Variable> embeddedExports = new TreeMap<>();

    /**
     * A snapshot with no entry is the host layer's, where any module may be asked for any export.
     *
     * @param isEmbedded whether foreign code is to read the entry's exports, one by one
     * @throws DiagnosticException with the problems of every module
     */
    public LinkedProgram(Snapshot snapshot, Bindings bindings, HostModules host, boolean isEmbedded) {
        this.snapshot = snapshot;
        this.bindings = bindings;
        this.loader = new ModuleLoader(snapshot, bindings, host);
        this.exports = new ExportResolver(loader);
        List<LinkedModule> roots =
                snapshot.entry().isEmpty() ? exposeAll(snapshot) : List.of(loader.file(snapshot.entry()));
        this.entry = roots.getFirst();
        boolean isJavaLibrary = snapshot.java().role() == JavaUse.Role.LIBRARY;
        if (isEmbedded || isJavaLibrary) requireEsEntry();
        if (isJavaLibrary) bindings.exposeWhenEvaluated(entry.namespace());
        this.search = new ModuleSearch(bindings, loader, exports, host);
        search.run(roots);
        // A require can enter the graph of ES modules anywhere, while they are being evaluated.
        if (!entry.isCommonJs()) roots.forEach(root -> order.visit(root, !loads().requiresEsModule()));
        for (LinkedModule module : search.lateRoots) {
            if (loads().failure(module) == null) order.visit(module, false);
        }
        bindings.resolveNamespaceCalls();
        if (isEmbedded) exposeExports();
        fillNamespaces();
        for (LinkedModule module : modules()) {
            if (module.cyclic)
                module.facts()
                        .scope()
                        .hoisted()
                        .forEach(hoisted -> hoisted.variable().capture());
        }
        bindings.findDeadZones();
        bindings.linkScopes();
    }

    public LinkedModule entry() {
        return entry;
    }

    /** All but the CommonJS files, in the order of evaluation; those that only a call reaches come last. */
    public List<LinkedModule> modules() {
        return order.order();
    }

    /** Whether evaluating them is just calling each in turn: only the last may await, and none comes later. */
    public boolean runsInSequence() {
        return search.lateRoots.isEmpty()
                && modules().stream()
                        .noneMatch(module -> module.facts().function().awaits() && (module != entry || module.cyclic));
    }

    /** The CommonJS and JSON files that can be evaluated. */
    public List<LinkedModule> commonJsFiles() {
        return search.reached.stream()
                .filter(module -> module.isCommonJs() && loads().failure(module) == null)
                .toList();
    }

    public RunTimeLoads loads() {
        return search.loads;
    }

    public MissingApis missing() {
        return search.missing;
    }

    /** The absolute path of one of the snapshot's files. */
    public String locationOf(String path) {
        return snapshot.module(path).placement().location();
    }

    public Map<String, Variable> embeddedExports() {
        return embeddedExports;
    }

    /** With no namespace object, through which the analysis could not tell one export from another. */
    private void exposeExports() {
        for (String name : exports.exportedNames(entry)) {
            Variable member = exports.resolve(entry, name);
            if (member == null || isErased(member)) continue;
            embeddedExports.put(name, member);
            bindings.exposeWhenEvaluated(member);
        }
    }

    private void requireEsEntry() {
        if (entry.isCommonJs()) {
            throw entry.facts()
                    .error(
                            entry.facts().source().root(),
                            "the entry of a library must be an ES module",
                            "give it `export` declarations, or the extension .mts");
        }
    }

    private List<LinkedModule> exposeAll(Snapshot snapshot) {
        List<LinkedModule> all = snapshot.modules().stream()
                .map(source -> loader.file(source.path()))
                .toList();
        all.forEach(module -> bindings.exposeWhenEvaluated(module.namespace()));
        return all;
    }

    /** A namespace object may export another, which is then needed too. */
    private void fillNamespaces() {
        Set<LinkedModule> filled = new HashSet<>();
        for (LinkedModule module : modules()) {
            if (module.namespace().isUsed()) fillNamespace(module, filled);
        }
    }

    private void fillNamespace(LinkedModule module, Set<LinkedModule> filled) {
        if (!filled.add(module)) return;
        module.namespace().capture();
        if (module.form() == LinkedModule.Form.ABSENT) return;
        for (String name : new TreeSet<>(exports.exportedNames(module))) {
            Variable member = exports.resolve(module, name);
            if (member == null || isErased(member)) continue;
            module.namespaceMembers.put(name, member);
            bindings.expose(module.namespace(), member);
            if (loader.owner(member).namespace() == member) fillNamespace(loader.owner(member), filled);
        }
    }

    /** Only resolution shows that a default export or an alias names a type. */
    private boolean isErased(Variable export) {
        Node declaration = export.declaration();
        return declaration != null
                && (declaration.is(Kind.EXPORT_ASSIGNMENT) || declaration.is(Kind.IMPORT_EQUALS_DECLARATION))
                && bindings.reference(declaration) == null;
    }
}
