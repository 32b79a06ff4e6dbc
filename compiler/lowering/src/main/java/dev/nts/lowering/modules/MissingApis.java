package dev.nts.lowering.modules;

import dev.nts.ir.Op;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.LoadSites;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the places where a file names what we lack, in the ways that need no analysis to see. */
public final class MissingApis {
    private static final Set<HostValues.Value> ASSERT_OK = Set.of(
            new HostValues.Exports("assert"),
            new HostValues.Exports("assert/strict"),
            new HostValues.Export("assert", "ok"),
            new HostValues.Export("assert/strict", "ok"));

    private final Bindings bindings;
    private final HostModules host;
    private final HostValues values;
    private final List<Node> patternElements = new ArrayList<>();
    private final Set<Node> testedMembers = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Node, Op.Refuse> probes = new IdentityHashMap<>();
    private final Set<Node> deferred = Collections.newSetFromMap(new IdentityHashMap<>());

    MissingApis(Bindings bindings, HostModules host) {
        this.bindings = bindings;
        this.host = host;
        this.values = new HostValues(bindings, host);
    }

    /** For an access such as {@code fs.watch}. */
    public Op.@Nullable Refuse member(Node access) {
        return refusal(values.of(access)).orElse(null);
    }

    /** For an element of a pattern that assigns to what is not a variable of its own, as {@code ({watch} = fs)}. */
    public Op.@Nullable Refuse element(Node element) {
        return declaresFixedName(element)
                ? null
                : refusal(values.ofElement(element)).orElse(null);
    }

    /** The function that gives the stand-in, if this is a package's test such as {@code if (fs.watch)}. */
    public Optional<String> testedStandIn(Node access) {
        return testedMembers.contains(access)
                        && values.of(access).orElse(null) instanceof HostValues.Export(String module, String name)
                        && host.refusal(module, name).isPresent()
                ? Optional.of(HostModules.exportFunction(module, name))
                : Optional.empty();
    }

    /** Whether it is {@code assert} or {@code assert.ok}, strict or not. */
    public boolean isAssertOk(Node expression) {
        return values.of(expression).filter(ASSERT_OK::contains).isPresent();
    }

    /** For an expression in a package that is to give undefined, so that the package can do without. */
    public Op.@Nullable Refuse probe(Node expression) {
        return probes.get(expression);
    }

    /** Whether a {@code require} of a module that we lack leaves the failure to the uses of its variables. */
    public boolean isDeferred(Node site) {
        return deferred.contains(site);
    }

    void noteImported(LinkedModule module) {
        if (module.form() == LinkedModule.Form.HOSTED) values.noteImported(module);
    }

    void noteImportCall(Node call, LinkedModule module) {
        if (module.form() == LinkedModule.Form.HOSTED) values.note(call, new HostValues.Promised(module.builtinName()));
    }

    void noteRequired(SourceModule source, Node site, String builtin, Load load) {
        Node target = site.is(Kind.CALL_EXPRESSION) ? declaredBy(site) : null;
        if (load instanceof Load.Refused(String cause, String help)) {
            if (target != null && source.isInPackage() && LoadSites.isUnconditional(site)) {
                defer(site, target, new Op.Refuse(cause, help));
            }
            return;
        }
        HostValues.Value exports = new HostValues.Exports(builtin);
        values.note(site, exports);
        if (site.is(Kind.IMPORT_EQUALS_DECLARATION)) values.note(bindings.variable(site), exports);
    }

    /** For a file whose imports become requires. Call this once those have been noted. */
    void noteCompiledImports(LinkedModule module, CompiledModule compiled) {
        for (Node declaration : compiled.declarations()) {
            Variable holder = compiled.holder(declaration);
            if (holder != null) values.of(declaration).ifPresent(value -> values.note(holder, value));
        }
        for (Variable imported : module.facts().scope().variables()) {
            if (imported.property() != null) refusal(values.of(imported)).ifPresent(imported::refuseUse);
        }
    }

    /** Call this once the file's names have been resolved. */
    void scan(SourceModule source) {
        source.root()
                .list(Role.STATEMENTS)
                .forEach(statement -> statement.walk(node -> {
                    if (source.isInPackage()) scanForProbe(node);
                    if (Syntax.isBinary(node, Operator.ASSIGN) || Syntax.isBinary(node, Operator.COALESCE_ASSIGN))
                        values.noteAssignment(node);
                    if (node.is(Kind.OBJECT_BINDING_PATTERN)) patternElements.addAll(node.list(Role.ELEMENTS));
                }));
    }

    /** Call this once every file has been scanned. As with an import, it is the use of the name that is refused. */
    void refuseDestructuredNames() {
        for (Node element : patternElements) {
            if (!declaresFixedName(element)) continue;
            refusal(values.ofElement(element)).ifPresent(bindings.variable(element.child(Role.NAME))::refuseUse);
        }
    }

    private void scanForProbe(Node node) {
        Probes.lacking(node, bindings, host).ifPresent(why -> probes.put(node, why));
        if (Syntax.isAccess(node) && Probes.isTest(node)) testedMembers.add(node);
    }

    private boolean declaresFixedName(Node element) {
        return element.is(Kind.BINDING_ELEMENT) && isFixed(element.child(Role.NAME));
    }

    private Optional<Op.Refuse> refusal(Optional<HostValues.Value> value) {
        return value.orElse(null) instanceof HostValues.Export(String module, String name)
                ? host.refusal(module, name)
                : Optional.empty();
    }

    /** Packages require such modules at the top for the sake of one function that few programs call. */
    private void defer(Node site, Node target, Op.Refuse why) {
        List<Node> names = target.is(Kind.OBJECT_BINDING_PATTERN)
                ? target.list(Role.ELEMENTS).stream()
                        .map(element -> element.child(Role.NAME))
                        .toList()
                : List.of(target);
        if (!names.stream().allMatch(this::isFixed)) return;
        deferred.add(site);
        names.forEach(name -> bindings.variable(name).markAbsent(why));
    }

    private static @Nullable Node declaredBy(Node call) {
        Node user = Syntax.parent(Syntax.wrapped(call));
        return user.is(Kind.VARIABLE_DECLARATION) ? user.child(Role.NAME) : null;
    }

    /** Whether this declaration alone gives the name a value. */
    private boolean isFixed(Node name) {
        Reference reference = bindings.reference(name);
        return reference != null
                && reference.variable().declaration() == name
                && !reference.variable().isReassigned();
    }
}
