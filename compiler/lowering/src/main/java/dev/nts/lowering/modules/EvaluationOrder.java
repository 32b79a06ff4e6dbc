package dev.nts.lowering.modules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Ranks modules in the order in which InnerModuleEvaluation starts them, and finds the cycles, with
 * Tarjan's algorithm.
 */
final class EvaluationOrder {
    private final List<LinkedModule> order = new ArrayList<>();
    private final Map<LinkedModule, Integer> lowLinks = new HashMap<>();
    private final Map<LinkedModule, Integer> ranks = new HashMap<>();
    private final LinkedHashSet<LinkedModule> open = new LinkedHashSet<>();
    /** The modules that have a top-level await, or wait for one that has. */
    private final Set<LinkedModule> delayed = new HashSet<>();

    List<LinkedModule> order() {
        return order;
    }

    /** @param certain whether evaluation is sure to enter the graph here */
    void visit(LinkedModule module, boolean certain) {
        if (lowLinks.containsKey(module)) return;
        int index = lowLinks.size();
        lowLinks.put(module, index);
        open.add(module);
        for (LinkedModule request : module.requests) {
            visit(request, certain);
            if (open.contains(request)) lowLinks.merge(module, lowLink(request), Math::min);
        }
        ranks.put(module, order.size());
        order.add(module);
        if (lowLink(module) == index) closeComponent(module, certain);
    }

    private int lowLink(LinkedModule module) {
        return Objects.requireNonNull(lowLinks.get(module));
    }

    private void closeComponent(LinkedModule root, boolean certain) {
        List<LinkedModule> members = new ArrayList<>();
        while (open.contains(root)) members.add(open.removeLast());
        boolean cyclic = members.size() > 1 || root.requests.contains(root);
        boolean waits = members.stream()
                .anyMatch(member -> member.facts().function().awaits()
                        || member.requests.stream().anyMatch(delayed::contains));
        if (waits) delayed.addAll(members);
        for (LinkedModule member : members) {
            member.cyclic = cyclic;
            member.facts().setRank(Objects.requireNonNull(ranks.get(member)), !cyclic || (certain && !waits));
        }
    }
}
