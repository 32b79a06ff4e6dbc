package dev.nts.lowering.scope;

import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where the resolver is in a module, and how it records what it meets there. */
final class Cursor {
    final Bindings bindings;
    final Linker linker;
    final ModuleFacts module;
    Scope scope;
    FunctionFacts function;
    private int loopDepth;

    Cursor(Bindings bindings, Linker linker, ModuleFacts module) {
        this.bindings = bindings;
        this.linker = linker;
        this.module = module;
        this.scope = module.scope();
        this.function = module.function();
    }

    boolean runsOnce() {
        return function.isModule() && module.scope().isOnce() && loopDepth == 0;
    }

    Scope newScope() {
        return new Scope(scope, function, runsOnce());
    }

    Scope newScope(Node node) {
        Scope made = newScope();
        bindings.scopes.put(node, made);
        return made;
    }

    /** A function that is written here, with an empty scope. */
    FunctionFacts newFunction(Node node, String nameHint, @Nullable Variable guard) {
        FunctionFacts made = new FunctionFacts(module, node, module.uniqueName(nameHint), function);
        made.scope = new Scope(scope, made, false);
        made.guard = guard;
        made.evaluatedOnce = runsOnce();
        bindings.allFunctions.add(made);
        return made;
    }

    void within(Scope inner, Runnable action) {
        Scope outer = scope;
        FunctionFacts outerFunction = function;
        scope = inner;
        function = inner.owner();
        try {
            action.run();
        } finally {
            scope = outer;
            function = outerFunction;
        }
    }

    void repeating(Runnable action) {
        loopDepth++;
        action.run();
        loopDepth--;
    }

    /** Makes the variable reachable from here, and gives a mention that is not yet on record. */
    Reference reach(Variable variable) {
        variable.used = true;
        return mention(variable, capture(variable));
    }

    /** A mention of a module's variable that may turn out not to be needed. */
    Reference reachTentatively(Variable variable) {
        return mention(variable, outermostWithin(variable.scope().owner()));
    }

    private Reference mention(Variable variable, @Nullable FunctionFacts closure) {
        // `this` is copied to its scope when a closure is made, so that is when it must exist.
        Variable guard = closure == null || variable.name().equals(Variable.THIS) ? null : closure.guard;
        return new Reference(variable, module, module.tick(), guard);
    }

    private @Nullable FunctionFacts capture(Variable variable) {
        Scope home = variable.scope();
        if (variable.constant != null || home.owner() == function) return null;
        variable.captured = true;
        FunctionFacts outermost = outermostWithin(home.owner());
        if (home.isOnce()) return outermost;
        for (FunctionFacts inner = function; inner != null && inner != home.owner(); inner = inner.parent()) {
            inner.needs.add(home);
        }
        if (outermost != null && variable.name().equals(Variable.THIS)) outermost.capturedThis = variable;
        return outermost;
    }

    private @Nullable FunctionFacts outermostWithin(FunctionFacts owner) {
        FunctionFacts outermost = null;
        for (FunctionFacts inner = function;
                inner != null && inner != owner && !inner.isModule();
                inner = inner.parent()) {
            outermost = inner;
        }
        return outermost;
    }

    Reference use(Variable variable) {
        Reference reference = reach(variable);
        bindings.deadZones.add(reference);
        return reference;
    }

    /** Resolves an identifier without putting the mention on record; null if it is not declared. */
    @Nullable
    Reference resolve(Node identifier) {
        reachWithObjects(identifier);
        Variable found = scope.lookUp(identifier.text());
        if (found == null) return null;
        found.used = true;
        if (found.is(Variable.Sort.INTERNAL) && found.name().equals(Variable.ARGUMENTS))
            noteArguments(identifier, found);
        if (found.is(Variable.Sort.MEMBER)) return resolveMember(identifier, found);
        Reference reference = reach(found.is(Variable.Sort.IMPORT) ? linker.imported(found) : found);
        reference.imported = found.is(Variable.Sort.IMPORT);
        bindings.references.put(identifier, reference);
        return reference;
    }

    void reachWithObjects(Node identifier) {
        if (!scope.isInWith) return;
        List<Variable> objects = scope.withObjects(identifier.text());
        objects.forEach(this::reach);
        bindings.withObjects.put(identifier, objects);
    }

    private void noteArguments(Node identifier, Variable arguments) {
        FunctionFacts owner = arguments.scope().owner();
        if (owner.isModule()) return;
        owner.argumentsUse.add(identifier);
        if (scope.isInWith) owner.argumentsUse.addUnknown();
        // A read under a computed key may turn out to be of `callee`.
        if (Syntax.parent(Syntax.wrapped(identifier)).is(Kind.ELEMENT_ACCESS_EXPRESSION))
            reach(owner.scope().variable(Variable.CALLEE));
    }

    private Reference resolveMember(Node identifier, Variable member) {
        use(member.scope().variable(Variable.OBJECT));
        Reference reference = mention(member, null);
        bindings.references.put(identifier, reference);
        return reference;
    }

    void read(Node identifier) {
        Reference reference = resolve(identifier);
        if (reference != null) bindings.deadZones.add(reference);
    }

    void assign(Node identifier) {
        Reference reference = resolve(identifier);
        if (reference == null) return;
        bindings.deadZones.add(reference);
        if (!reference.imported) noteAssignment(reference.variable());
    }

    void noteAssignment(Variable variable) {
        variable.reassigned = true;
        if (variable.scope().owner() != function) variable.assignedByClosure = true;
    }

    /** Notes that the declaration of this name has been evaluated. */
    Variable initialise(Node declaration, String name) {
        Variable variable = Objects.requireNonNull(scope.lookUp(name), name);
        if (variable.is(Variable.Sort.MEMBER)) use(variable.scope().variable(Variable.OBJECT));
        bindings.references.put(declaration, mention(variable, null));
        if (variable.initialisedAt == Variable.NEVER) variable.initialisedAt = module.tick();
        return variable;
    }

    /** The variable that an identifier means here, imports followed, without mentioning it. */
    @Nullable
    Variable peek(Node identifier) {
        Variable found = scope.lookUp(identifier.text());
        if (scope.isInWith) return null;
        return found != null && found.is(Variable.Sort.IMPORT) ? linker.findImported(found) : found;
    }
}
