package dev.nts.lowering.scope;

import org.jspecify.annotations.Nullable;

/** What the resolver needs to know about other modules. */
public interface Linker {
    /** For files in which nothing is declared as an import. */
    Linker NONE = new Linker() {
        @Override
        public Variable imported(Variable alias) {
            throw new IllegalStateException("no module is linked to " + alias.name());
        }

        @Override
        public @Nullable Variable findImported(Variable alias) {
            return null;
        }

        @Override
        public @Nullable Variable namespaceMember(Variable namespace, String name) {
            return null;
        }
    };

    /** The variable that an import names; a diagnostic if there is none. */
    Variable imported(Variable alias);

    /** The same, or null if the import names a type or nothing. */
    @Nullable
    Variable findImported(Variable alias);

    /** The export of that name, if the variable holds a module's namespace object and there is one. */
    @Nullable
    Variable namespaceMember(Variable namespace, String name);
}
