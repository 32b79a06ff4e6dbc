package dev.nts.lowering.modules;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Resolver;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The modules that a program evaluates, resolved and linked. */
public final class LinkedProgram {
    private final Bindings bindings;
    private final ModuleLoader loader;
    private final ExportResolver exports;
    private final LinkedModule entry;
    private final Set<LinkedModule> reached = new LinkedHashSet<>();
    private final Deque<LinkedModule> pending = new ArrayDeque<>();
    private final Map<Node, LinkedModule> dynamicImports = new LinkedHashMap<>();
    private final EvaluationOrder order = new EvaluationOrder();

    /**
     * A snapshot with no entry is the host layer's, where any module may be asked for any export.
     *
     * @throws DiagnosticException with the first problem of each module
     */
    public LinkedProgram(Snapshot snapshot, Bindings bindings, HostModules host) {
        this.bindings = bindings;
        this.loader = new ModuleLoader(snapshot, bindings, host);
        this.exports = new ExportResolver(loader);
        List<LinkedModule> roots =
                snapshot.entry().isEmpty() ? exposeAll(snapshot) : List.of(loader.file(snapshot.entry()));
        this.entry = roots.getFirst();
        resolveModules(roots);
        roots.forEach(root -> order.visit(root, true));
        for (LinkedModule module : dynamicImports.values()) order.visit(module, false);
        bindings.resolveNamespaceCalls();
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

    /** In the order of evaluation; those that only {@code import()} reaches come last. */
    public List<LinkedModule> modules() {
        return order.order();
    }

    /** Whether evaluating them is just calling each in turn: only the last may await, and none comes later. */
    public boolean runsInSequence() {
        return dynamicImports.isEmpty()
                && modules().stream()
                        .noneMatch(module -> module.facts().function().awaits() && (module != entry || module.cyclic));
    }

    /** What an {@code import()} call loads; null if that is not known or not there. */
    public @Nullable LinkedModule dynamicImport(Node call) {
        return dynamicImports.get(call);
    }

    /** Why a call has no {@link #dynamicImport}. */
    public Diagnostic whyNotImported(ModuleFacts importer, Node call) {
        Node specifier = specifierOf(call);
        if (specifier == null) {
            return Diagnostic.error(
                    "import() of a computed specifier is not supported yet", "give each import() a string literal");
        }
        if (loader.find(importer, specifier) == null) return ModuleLoader.whyAbsent(importer, specifier);
        return ExportResolver.commonJs(importer, specifier).diagnostics().getFirst();
    }

    private List<LinkedModule> exposeAll(Snapshot snapshot) {
        List<LinkedModule> all = snapshot.modules().stream()
                .map(source -> loader.file(source.path()))
                .toList();
        all.forEach(module -> bindings.exposeWhenEvaluated(module.namespace()));
        return all;
    }

    private void resolveModules(List<LinkedModule> roots) {
        List<Diagnostic> problems = new ArrayList<>();
        roots.forEach(this::reach);
        while (!pending.isEmpty()) {
            try {
                resolve(pending.remove());
            } catch (DiagnosticException failure) {
                problems.addAll(failure.diagnostics());
            }
        }
        DiagnosticException.throwIfAny(problems);
    }

    private void reach(LinkedModule module) {
        if (reached.add(module)) pending.add(module);
    }

    private void resolve(LinkedModule module) {
        List<Node> calls = new Resolver(bindings, exports, module.facts()).resolveModule();
        for (Node specifier : new Requests(module, exports, bindings.options()).specifiers()) {
            module.requests.add(loader.require(module.facts(), specifier));
        }
        module.requests.forEach(this::reach);
        for (Node call : calls) {
            Node specifier = specifierOf(call);
            LinkedModule loaded = specifier == null ? null : loader.find(module.facts(), specifier);
            if (loaded == null || loaded.form() == LinkedModule.Form.SCRIPT) continue;
            dynamicImports.put(call, loaded);
            bindings.exposeWhenEvaluated(loaded.namespace());
            reach(loaded);
        }
    }

    private static @Nullable Node specifierOf(Node call) {
        Node argument = call.optional(Role.ARGUMENTS);
        return argument != null && Syntax.isStringLiteral(argument) ? argument : null;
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
        if (module.form() == LinkedModule.Form.BUILTIN) return;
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
