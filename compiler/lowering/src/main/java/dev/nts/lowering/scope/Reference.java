package dev.nts.lowering.scope;

import org.jspecify.annotations.Nullable;

/** One mention of a variable. */
public final class Reference {
    private final Variable variable;
    final ModuleFacts module;
    final int tick;
    /** If not null, the mention cannot be evaluated until this variable has been. */
    final @Nullable Variable guard;

    boolean imported;
    boolean early;

    Reference(Variable variable, ModuleFacts module, int tick, @Nullable Variable guard) {
        this.variable = variable;
        this.module = module;
        this.tick = tick;
        this.guard = guard;
    }

    /** For an import, the variable that the other module exports. */
    public Variable variable() {
        return variable;
    }

    public boolean isImport() {
        return imported;
    }

    /** Whether an assignment through it cannot fail. */
    public boolean isPlainlyAssignable() {
        return !imported && !needsCheck() && !variable.is(Variable.Sort.CONST) && !variable.is(Variable.Sort.OWN_NAME);
    }

    /** Whether it must test that the variable has been initialised. */
    public boolean needsCheck() {
        return early && variable.hasFlag();
    }
}
