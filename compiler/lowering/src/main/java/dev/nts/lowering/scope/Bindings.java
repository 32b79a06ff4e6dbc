package dev.nts.lowering.scope;

import dev.nts.ir.Constant;
import dev.nts.lowering.syntax.Merging;
import dev.nts.snapshot.CompilerOptions;
import dev.nts.snapshot.Node;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What resolution has found, by node. */
public final class Bindings {
    /** A call {@code namespace.member()}, which needs the namespace object only as a receiver. */
    record NamespaceCall(Node object, Reference namespace, Variable member) {}

    final Map<Node, Reference> references = new IdentityHashMap<>();
    final Map<Node, Scope> scopes = new IdentityHashMap<>();
    final Map<Node, Scope> subjectScopes = new IdentityHashMap<>();
    final Map<Node, FunctionFacts> functions = new IdentityHashMap<>();
    final Map<Node, ClassFacts> classes = new IdentityHashMap<>();
    final Map<Node, PrivateName> privateNames = new IdentityHashMap<>();
    final Map<Node, Constant> constants = new IdentityHashMap<>();
    /** For a function in a block of sloppy code, the `var` that also gets it. */
    final Map<Node, Variable> blockFunctionVars = new IdentityHashMap<>();

    final Map<Node, List<Variable>> withObjects = new IdentityHashMap<>();
    final List<NamespaceCall> namespaceCalls = new ArrayList<>();
    final List<FunctionFacts> allFunctions = new ArrayList<>();
    final List<GlobalLexical> earlierLexicals = new ArrayList<>();
    final DeadZones deadZones = new DeadZones();
    private final Merging merging = new Merging();
    private final CompilerOptions options;

    public Bindings(CompilerOptions options) {
        this.options = options;
    }

    public CompilerOptions options() {
        return options;
    }

    /** Makes the declarations of earlier scripts visible to the script that is about to be declared. */
    public void inherit(List<GlobalLexical> lexicals) {
        earlierLexicals.addAll(lexicals);
    }

    public Merging merging() {
        return merging;
    }

    /** Null for a name that is not declared. An access to a module's namespace may have one too. */
    public @Nullable Reference reference(Node node) {
        return references.get(node);
    }

    /** The objects of the {@code with} statements between an identifier and its variable, innermost first. */
    public List<Variable> withObjects(Node identifier) {
        return withObjects.getOrDefault(identifier, List.of());
    }

    /** The variable of a node that is sure to have one, such as a declared name. */
    public Variable variable(Node node) {
        return Objects.requireNonNull(references.get(node)).variable();
    }

    public @Nullable Scope optionalScope(Node node) {
        return scopes.get(node);
    }

    public Scope scope(Node node) {
        return Objects.requireNonNull(scopes.get(node));
    }

    /** The scope of what a loop iterates over: it has the loop's variables, but never initialises them. */
    public Scope subjectScope(Node loop) {
        return Objects.requireNonNull(subjectScopes.get(loop));
    }

    public FunctionFacts function(Node node) {
        return Objects.requireNonNull(functions.get(node));
    }

    public ClassFacts classFacts(Node node) {
        return Objects.requireNonNull(classes.get(node));
    }

    public PrivateName privateName(Node identifier) {
        return Objects.requireNonNull(privateNames.get(identifier));
    }

    /** The value of an access to a member of a const enum. */
    public @Nullable Constant constant(Node access) {
        return constants.get(access);
    }

    public @Nullable Variable blockFunctionVar(Node function) {
        return blockFunctionVars.get(function);
    }

    /** Settles which calls need a namespace object. Every module must have been resolved. */
    public void resolveNamespaceCalls() {
        for (NamespaceCall call : namespaceCalls) {
            if (call.member().ignoresReceiver()) continue;
            call.namespace().variable().capture();
            references.put(call.object(), call.namespace());
            deadZones.add(call.namespace());
        }
    }

    /** Notes that whoever has the namespace object can read this export through it. */
    public void expose(Variable namespace, Variable export) {
        export.capture();
        deadZones.add(new Reference(export, namespace.scope().owner().module(), 0, namespace));
    }

    /** Notes that other files can get at a variable's value as soon as it has one. */
    public void exposeAtStart(Variable variable) {
        variable.used = true;
        deadZones.addUse(new Reference(variable, variable.scope().owner().module(), 0, null));
    }

    /** Notes that a namespace object or an export is handed out once its module has been evaluated. */
    public void exposeWhenEvaluated(Variable variable) {
        variable.capture();
        deadZones.addLate(variable);
    }

    /** Decides which variables need a flag. The modules must have their ranks. */
    public void findDeadZones() {
        deadZones.solve();
    }

    /** Decides which scopes have structs, and how those are linked. */
    public void linkScopes() {
        ScopeChains.link(allFunctions);
        allFunctions.clear();
    }
}
