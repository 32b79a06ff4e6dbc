package dev.nts.ir;

import java.util.Optional;

/** The runtime library's HIR, whose functions are read only when a program reaches them. */
public interface Library {
    Definitions definitions();

    /** A new copy of the function, which the caller may change. */
    Optional<IrFunction> load(String name);
}
