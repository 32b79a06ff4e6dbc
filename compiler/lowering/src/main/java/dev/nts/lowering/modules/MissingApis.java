package dev.nts.lowering.modules;

import dev.nts.ir.Op;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.LoadSites;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the places where a file names what we lack, in the ways that need no analysis to see. */
public final class MissingApis {
    private final Bindings bindings;
    private final HostModules host;
    private final Map<Node, Op.Refuse> members = new IdentityHashMap<>();
    private final Map<Node, Op.Refuse> probes = new IdentityHashMap<>();
    private final Set<Node> deferred = Collections.newSetFromMap(new IdentityHashMap<>());
    /** The calls and variables that give one of Node's modules, with its name. */
    private final Map<Node, String> calls = new IdentityHashMap<>();

    private final Map<Variable, String> variables = new IdentityHashMap<>();

    MissingApis(Bindings bindings, HostModules host) {
        this.bindings = bindings;
        this.host = host;
    }

    /** For an access such as {@code fs.watch}. */
    public Op.@Nullable Refuse member(Node access) {
        return members.get(access);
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
        if (module.form() == LinkedModule.Form.HOSTED)
            variables.put(module.syntheticExport("default"), module.builtinName());
    }

    void noteRequired(SourceModule source, Node site, String builtin, Load load) {
        Node target = site.is(Kind.CALL_EXPRESSION) ? declaredBy(site) : null;
        if (load instanceof Load.Refused(String cause, String help)) {
            if (target != null && source.isInPackage() && LoadSites.isUnconditional(site)) {
                defer(site, target, new Op.Refuse(cause, help));
            }
            return;
        }
        calls.put(site, builtin);
        if (site.is(Kind.IMPORT_EQUALS_DECLARATION)) variables.put(bindings.variable(site), builtin);
        if (target != null && target.is(Kind.IDENTIFIER) && isFixed(target))
            variables.put(bindings.variable(target), builtin);
    }

    /** Call this once the file's own imports and requires have been noted. */
    void scan(SourceModule source) {
        source.root()
                .list(Role.STATEMENTS)
                .forEach(statement -> statement.walk(node -> {
                    if (source.isInPackage())
                        Probes.lacking(node, bindings, host).ifPresent(why -> probes.put(node, why));
                    if (node.is(Kind.PROPERTY_ACCESS_EXPRESSION)) {
                        refusal(node.child(Role.EXPRESSION), Syntax.name(node))
                                .ifPresent(why -> members.put(node, why));
                    } else if (node.is(Kind.VARIABLE_DECLARATION) && node.has(Role.INITIALIZER)) {
                        scanPattern(node.child(Role.NAME), node.child(Role.INITIALIZER));
                    }
                }));
    }

    private void scanPattern(Node pattern, Node value) {
        if (!pattern.is(Kind.OBJECT_BINDING_PATTERN)) return;
        for (Node element : pattern.list(Role.ELEMENTS)) {
            Node name = element.child(Role.NAME);
            if (element.has(Flag.REST) || !isFixed(name)) continue;
            refusal(value, ExportTable.originalName(element)).ifPresent(bindings.variable(name)::refuseUse);
        }
    }

    private Optional<Op.Refuse> refusal(Node holder, String name) {
        Node node = Syntax.unwrap(holder);
        Reference reference = bindings.reference(node);
        String builtin = reference == null ? calls.get(node) : variables.get(reference.variable());
        return builtin == null ? Optional.empty() : host.refusal(builtin, name);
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
