package dev.nts.optimiser.pass;

import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;

/** The direct calls between a program's functions. */
public final class CallGraph {
    private final Program program;
    private final List<IrFunction> order = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private final Set<String> onPath = new HashSet<>();
    private final Set<String> cycleHeads = new HashSet<>();

    private CallGraph(Program program) {
        this.program = program;
        // By name, so that the library's functions are ordered alike in every program.
        new TreeSet<>(program.functions().keySet()).forEach(this::visit);
    }

    /** Each function after those that it calls, as far as recursion allows. */
    public static List<IrFunction> calleesFirst(Program program) {
        return new CallGraph(program).order;
    }

    /** At least one function of every cycle. */
    static Set<String> cycleHeads(Program program) {
        return new CallGraph(program).cycleHeads;
    }

    static Set<String> callees(IrFunction function) {
        Set<String> callees = new LinkedHashSet<>();
        function.forEachInstr(instr -> {
            if (instr.op() instanceof Op.CallDirect(String callee)) callees.add(callee);
        });
        return callees;
    }

    /** The functions that have a property, given a test that may rely on the names found so far. */
    static Set<String> propagateToCallers(Program program, BiPredicate<IrFunction, Set<String>> test) {
        Map<String, List<IrFunction>> callers = new HashMap<>();
        for (IrFunction function : program.functions().values()) {
            callees(function)
                    .forEach(callee -> callers.computeIfAbsent(callee, _ -> new ArrayList<>())
                            .add(function));
        }
        Set<String> found = new HashSet<>();
        LinkedHashSet<IrFunction> pending = new LinkedHashSet<>(calleesFirst(program));
        while (!pending.isEmpty()) {
            IrFunction function = pending.removeFirst();
            if (found.contains(function.name()) || !test.test(function, found)) continue;
            found.add(function.name());
            pending.addAll(callers.getOrDefault(function.name(), List.of()));
        }
        return found;
    }

    static boolean callsIndirectly(Instr instr) {
        return instr.op() instanceof Op.CallKernel(KernelFunction kernel)
                && kernel.effect() == KernelFunction.Effect.CALLS;
    }

    private void visit(String name) {
        if (onPath.contains(name)) cycleHeads.add(name);
        if (!seen.add(name)) return;
        IrFunction function = Objects.requireNonNull(program.functions().get(name), name);
        onPath.add(name);
        callees(function).forEach(this::visit);
        onPath.remove(name);
        order.add(function);
    }
}
