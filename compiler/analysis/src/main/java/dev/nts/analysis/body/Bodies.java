package dev.nts.analysis.body;

import dev.nts.ir.Header;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Library;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** The functions of a program and of the library, each prepared when it is first reached. */
public final class Bodies {
    private final Map<String, IrFunction> program;
    private final Library library;
    private final boolean refineProgram;
    private final Map<String, IrFunction> loaded = new HashMap<>();
    private final Map<String, Body> prepared = new HashMap<>();

    /**
     * @param program normalised functions, which this takes over
     * @param library whose host layer is normalised too
     * @param refineProgram false if nothing is to be learnt from the tests in the program's own code
     */
    public Bodies(Map<String, IrFunction> program, Library library, boolean refineProgram) {
        this.program = program;
        this.library = library;
        this.refineProgram = refineProgram;
    }

    public Collection<IrFunction> programFunctions() {
        return program.values();
    }

    public Header header(String name) {
        return function(name).header();
    }

    public Body get(String name) {
        return prepared.computeIfAbsent(name, _ -> {
            IrFunction function = function(name);
            if (function.header().has(Header.Trait.LIBRARY)) Normaliser.run(function);
            if (function.header().isProvided() || refineProgram) Refinements.insert(function);
            return new Body(function);
        });
    }

    private IrFunction function(String name) {
        IrFunction own = program.get(name);
        if (own != null) return own;
        return loaded.computeIfAbsent(
                name,
                _ -> library.load(name)
                        .orElseThrow(() -> new IllegalStateException("the library has no function " + name)));
    }
}
