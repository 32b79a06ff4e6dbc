package dev.nts.lowering.scope;

import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known of a function, or of a module's top level. */
public final class FunctionFacts {
    private final ModuleFacts module;
    private final Node node;
    private final String name;
    private final @Nullable FunctionFacts parent;
    /** The scopes outside it whose structs it, or a function within it, reads or writes. */
    final Set<Scope> needs = new LinkedHashSet<>();

    final ArgumentsUse argumentsUse = new ArgumentsUse();

    @Nullable
    Scope scope;

    @Nullable
    Scope closureScope;
    /** The variable without whose mention this function cannot run. */
    @Nullable
    Variable guard;

    @Nullable
    Variable capturedThis;

    @Nullable
    ClassFacts constructedClass;

    boolean evaluatedOnce;
    boolean awaits;

    FunctionFacts(ModuleFacts module, Node node, String name, @Nullable FunctionFacts parent) {
        this.module = module;
        this.node = node;
        this.name = name;
        this.parent = parent;
    }

    public ModuleFacts module() {
        return module;
    }

    /** For a default constructor, or a function that initialises fields, the class. */
    public Node node() {
        return node;
    }

    public String name() {
        return name;
    }

    @Nullable
    FunctionFacts parent() {
        return parent;
    }

    boolean isModule() {
        return parent == null;
    }

    /** The scope of its parameters. */
    public Scope scope() {
        return Objects.requireNonNull(scope);
    }

    /** The scope whose struct its closures hold. */
    public @Nullable Scope closureScope() {
        return closureScope;
    }

    /** For an arrow, the {@code this} that it captures from the function directly around it. */
    public @Nullable Variable capturedThis() {
        return capturedThis;
    }

    /** The class of which this is the constructor. */
    public @Nullable ClassFacts constructedClass() {
        return constructedClass;
    }

    /** Whether its {@code arguments} has a {@code callee}, and elements that are its parameters. */
    public boolean mapsArguments() {
        return !scope().isStrict()
                && Syntax.parameters(node).stream()
                        .allMatch(parameter -> parameter.child(Role.NAME).is(Kind.IDENTIFIER)
                                && !parameter.has(Role.INITIALIZER)
                                && !parameter.has(Flag.REST));
    }

    public boolean isSingleton() {
        return evaluatedOnce && closureScope == null;
    }

    /** Whether its own code has an {@code await} of any form. */
    public boolean awaits() {
        return awaits;
    }
}
