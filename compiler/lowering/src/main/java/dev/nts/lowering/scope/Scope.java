package dev.nts.lowering.scope;

import dev.nts.snapshot.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * A region with names of its own. Its captured variables are globals if it is entered at most once,
 * and otherwise fields of a struct that is made each time it is entered.
 */
public final class Scope {
    /** A function declaration, whose closure is made on entry. */
    public record Hoisted(Variable variable, Node function) {}

    private final @Nullable Scope parent;
    private final FunctionFacts owner;
    private final boolean once;
    private final int depth;
    private final SequencedMap<String, Variable> variables = new LinkedHashMap<>();
    final List<Hoisted> hoisted = new ArrayList<>();
    boolean strict;
    boolean hasStruct;
    boolean isInWith;

    @Nullable
    Scope link;
    /** Where {@code this} is bound: the object whose prototype {@code super} means. */
    @Nullable
    Variable home;

    @Nullable
    ClassFacts classFacts;

    private @Nullable String structName;

    Scope(@Nullable Scope parent, FunctionFacts owner, boolean once) {
        this.parent = parent;
        this.owner = owner;
        this.once = once;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.strict = parent == null || parent.strict;
        this.isInWith = parent != null && parent.isInWith;
    }

    public @Nullable Scope parent() {
        return parent;
    }

    /** The function that enters it. */
    public FunctionFacts owner() {
        return owner;
    }

    public boolean isOnce() {
        return once;
    }

    public boolean isStrict() {
        return strict;
    }

    int depth() {
        return depth;
    }

    /** In the order of their declarations. */
    public SequencedCollection<Variable> variables() {
        return variables.sequencedValues();
    }

    public List<Hoisted> hoisted() {
        return hoisted;
    }

    public boolean hasStruct() {
        return hasStruct;
    }

    public String structName() {
        if (structName == null) structName = owner.module().uniqueName("%scope");
        return structName;
    }

    /** The outer scope that the struct points to: the nearest that anything reaches through it. */
    public @Nullable Scope link() {
        return link;
    }

    public Variable home() {
        return Objects.requireNonNull(home);
    }

    public @Nullable Variable own(String name) {
        return variables.get(name);
    }

    /** A variable of this very scope that must be there. */
    public Variable variable(String name) {
        return Objects.requireNonNull(variables.get(name), name);
    }

    public @Nullable Variable lookUp(String name) {
        for (Scope scope = this; scope != null; scope = scope.parent) {
            Variable found = scope.variables.get(name);
            if (found != null) return found;
        }
        return null;
    }

    /** The objects of the {@code with} statements that {@link #lookUp} passes. */
    List<Variable> withObjects(String name) {
        List<Variable> objects = new ArrayList<>();
        for (Scope scope = this; scope != null && scope.isInWith && scope.own(name) == null; scope = scope.parent) {
            if (scope.own(Variable.WITH) != null) objects.add(scope.variable(Variable.WITH));
        }
        return objects;
    }

    public Variable declare(String name, Variable.Sort sort, @Nullable Node declaration) {
        Variable variable = new Variable(name, sort, this, declaration);
        variables.put(name, variable);
        return variable;
    }

    Variable declareInternal(String name) {
        return declare(name, Variable.Sort.INTERNAL, null);
    }
}
