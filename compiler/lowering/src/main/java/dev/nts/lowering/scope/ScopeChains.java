package dev.nts.lowering.scope;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Links the structs of scopes. A closure holds the innermost struct that it needs, and a struct points
 * outwards only as far as something reaches through it, so that closures keep little alive.
 */
final class ScopeChains {
    private static final Comparator<Scope> BY_DEPTH = Comparator.comparingInt(Scope::depth);

    /** For each scope, the outer ones that are reached through its struct. */
    private final Map<Scope, Set<Scope>> beyond = new IdentityHashMap<>();

    private ScopeChains() {}

    static void link(List<FunctionFacts> functions) {
        ScopeChains chains = new ScopeChains();
        Set<Scope> scopes = new LinkedHashSet<>();
        for (FunctionFacts function : functions) {
            function.closureScope = chains.reachThroughInnermost(function.needs);
            scopes.addAll(function.needs);
        }
        for (Scope scope : scopes.stream().sorted(BY_DEPTH.reversed()).toList()) {
            scope.hasStruct = true;
            scope.link = chains.reachThroughInnermost(chains.beyond.getOrDefault(scope, Set.of()));
        }
    }

    private @Nullable Scope reachThroughInnermost(Set<Scope> needed) {
        if (needed.isEmpty()) return null;
        Scope innermost = Collections.max(needed, BY_DEPTH);
        Set<Scope> further = beyond.computeIfAbsent(innermost, key -> new HashSet<>());
        further.addAll(needed);
        further.remove(innermost);
        return innermost;
    }
}
