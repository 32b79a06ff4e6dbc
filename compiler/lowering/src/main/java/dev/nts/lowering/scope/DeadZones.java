package dev.nts.lowering.scope;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the mentions that may be evaluated before their variable is initialised.
 *
 * <p>The resolver numbers mentions in the order of evaluation. One in a closure counts as happening when
 * the closure could first run. That is when it is made, unless it has a guard: a variable that is the
 * only way to get at it, such as a function declaration's. Then it is the guard's earliest mention.
 */
final class DeadZones {
    private static final long BEFORE_ALL = -1;
    private static final long NOT_AT_ALL = Long.MAX_VALUE;

    private final List<Reference> checked = new ArrayList<>();
    private final List<Reference> unguarded = new ArrayList<>();
    private final List<Variable> late = new ArrayList<>();
    private final Map<Variable, List<Variable>> mentionedUnder = new IdentityHashMap<>();
    private final Map<Variable, Long> firstUse = new IdentityHashMap<>();

    void add(Reference reference) {
        addCheck(reference);
        addUse(reference);
    }

    /** A mention that needs the variable's value, but lets no code get at it. */
    void addCheck(Reference reference) {
        if (reference.variable().hasDeadZone()) checked.add(reference);
    }

    /** A way to the variable's value that cannot come too early. */
    void addUse(Reference reference) {
        if (reference.guard == null) unguarded.add(reference);
        else addPath(reference.guard, reference.variable());
    }

    /** Whoever has the first variable's value can get at the second's. */
    void addPath(Variable from, Variable to) {
        mentionedUnder.computeIfAbsent(from, key -> new ArrayList<>()).add(to);
    }

    void addLate(Variable variable) {
        late.add(variable);
    }

    void solve() {
        unguarded.sort(Comparator.comparingLong(DeadZones::ownTime));
        for (Reference reference : unguarded) spread(reference.variable(), ownTime(reference));
        for (Variable variable : late) spread(variable, NOT_AT_ALL - 1);
        for (Reference reference : checked) {
            if (isInitialised(reference)) continue;
            reference.early = true;
            reference.variable().usedEarly = true;
        }
    }

    private static long ownTime(Reference reference) {
        boolean crossesModules = reference.variable().scope().owner().isModule();
        return crossesModules && !reference.module.isOrdered() ? BEFORE_ALL : reference.module.time(reference.tick);
    }

    private void spread(Variable start, long time) {
        Deque<Variable> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            Variable variable = pending.pop();
            if (firstUse.putIfAbsent(variable, time) == null) {
                pending.addAll(mentionedUnder.getOrDefault(variable, List.of()));
            }
        }
    }

    private boolean isInitialised(Reference reference) {
        Variable variable = reference.variable();
        if (variable.initialisedAt == Variable.NEVER) return false;
        ModuleFacts home = variable.scope().owner().module();
        if (reference.guard == null && reference.module == home) {
            return reference.tick > variable.initialisedAt && reference.tick < variable.certainUntil;
        }
        if (variable.certainUntil != Variable.NEVER) return false;
        long time = reference.guard == null ? ownTime(reference) : firstUse.getOrDefault(reference.guard, NOT_AT_ALL);
        return time > home.time(variable.initialisedAt);
    }
}
