package dev.nts.optimiser.assume;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Instance;
import dev.nts.ir.Definitions;
import dev.nts.ir.IrFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the rewrites of each function have assumed, and which functions may assume nothing. */
public final class Assumptions {
    private final Set<String> refuted = new HashSet<>();
    private final Map<String, List<Assumption>> byFunction = new HashMap<>();

    private boolean allRefuted;

    /** Forgets what was assumed, since a round starts from fresh HIR. */
    public void startRound() {
        byFunction.clear();
    }

    public void rewrite(Map<String, IrFunction> functions, Definitions definitions) {
        ConstructorFusion.run(functions, this);
        ListedReads.run(functions, definitions, this);
    }

    /** Whether the analysis confirms them all. If not, the functions at fault are left alone from now on. */
    public boolean areConfirmedBy(Analysis analysis) {
        boolean confirmed = true;
        for (Instance instance : analysis.instances()) {
            for (Assumption assumption : of(instance.header().name())) {
                if (assumption.holds(analysis.heap(), instance.flow(assumption.subject()))) continue;
                refuted.add(instance.header().name());
                confirmed = false;
            }
        }
        return confirmed;
    }

    /** For the coarse analysis, which could confirm next to nothing. */
    public void refuteAll() {
        allRefuted = true;
    }

    boolean areAllowed(IrFunction function) {
        return !allRefuted && !refuted.contains(function.name());
    }

    /** The list to add to. */
    List<Assumption> of(String function) {
        return byFunction.computeIfAbsent(function, _ -> new ArrayList<>());
    }
}
