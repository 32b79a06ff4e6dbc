package dev.nts.lowering.code;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.ir.Definitions;
import dev.nts.ir.Global;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The HIR that is being made, and the problems met on the way. */
public final class Output {
    private final Map<String, IrFunction> functions = new LinkedHashMap<>();
    private final Definitions definitions = Definitions.empty();
    private final List<Diagnostic> problems = new ArrayList<>();

    public Definitions definitions() {
        return definitions;
    }

    public List<Diagnostic> problems() {
        return problems;
    }

    public void add(IrFunction function) {
        functions.put(function.name(), function);
    }

    public void add(Global global) {
        definitions.globals().putIfAbsent(global.name(), global);
    }

    /** Runs the action, noting its diagnostics rather than stopping. */
    public void attempt(Runnable action) {
        try {
            action.run();
        } catch (DiagnosticException failure) {
            problems.addAll(failure.diagnostics());
        }
    }

    public Program toProgram(String entry) {
        return new Program(entry, functions, definitions);
    }
}
