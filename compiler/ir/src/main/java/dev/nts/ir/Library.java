package dev.nts.ir;

import dev.nts.ir.text.StoredLibrary;
import java.util.Collection;
import java.util.Optional;

/** The runtime library's HIR, whose functions are read only when a program reaches them. */
public interface Library {
    static Library empty() {
        return new StoredLibrary("");
    }

    Definitions definitions();

    /** The names of functions, in order. */
    Collection<String> namesStartingWith(String prefix);

    /** A new copy of the function, which the caller may change. */
    Optional<IrFunction> load(String name);
}
