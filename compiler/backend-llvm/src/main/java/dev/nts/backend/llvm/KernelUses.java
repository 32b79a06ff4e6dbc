package dev.nts.backend.llvm;

import java.util.HashSet;
import java.util.Set;

/** The parts of the kernel that one unit needs. */
final class KernelUses {
    private final KernelIr kernel;
    private final Set<String> added = new HashSet<>();
    private final StringBuilder out = new StringBuilder();

    KernelUses(KernelIr kernel) {
        this.kernel = kernel;
    }

    Routine routine(String name) {
        return kernel.routine(name);
    }

    /** Adds the symbol, and all that it names. Inline assembly has words that only look like symbols. */
    void add(String symbol) {
        if (!added.add(symbol)) return;
        String text = kernel.symbol(symbol);
        if (text == null) return;
        out.append(text);
        Routine.symbolsIn(text).forEach(this::add);
    }

    String text() {
        return out.toString();
    }
}
