package dev.nts.analysis;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.analysis.heap.Property;
import dev.nts.ir.Builtin;
import dev.nts.ir.Origin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the reachable places that cannot be compiled, and how each was reached. */
final class Refusals {
    private record Candidate(Site site, HeapObject start, Atom key) {}

    private final Heap heap;
    private final Map<Origin, Refusal> refused = new LinkedHashMap<>();
    private final Set<Candidate> candidates = new LinkedHashSet<>();

    Refusals(Heap heap) {
        this.heap = heap;
    }

    void refuse(Site site, String cause, String help) {
        Origin at = site.instr().origin();
        // A package often holds such code on a path that never runs; there it throws instead.
        if (at.inLibrary() || at.file().contains("node_modules/")) return;
        refused.computeIfAbsent(at, _ -> new Refusal(at, cause, help, chain(site.instance())));
    }

    /** The site reads a member that we lack, unless the program turns out to supply it. */
    void suspect(Site site, HeapObject start, Keys keys) {
        if (start.equals(heap.world())) return;
        keys.names().forEach(key -> candidates.add(new Candidate(site, start, key)));
    }

    List<Refusal> confirmed() {
        for (Candidate candidate : candidates) {
            Builtin.Missing missing = find(candidate.start(), candidate.key(), new HashSet<>());
            if (missing != null) refuse(candidate.site(), missing.cause(), missing.help());
        }
        return List.copyOf(refused.values());
    }

    private Builtin.@Nullable Missing find(HeapObject object, Atom key, Set<HeapObject> visited) {
        if (!visited.add(object)) return null;
        Builtin.Missing missing = Lookup.missing(heap, object, key);
        if (missing != null) return heap.property(object, key).has(Property.TOUCHED) ? null : missing;
        for (HeapObject prototype : HeapObject.in(heap.prototypes(object))) {
            Builtin.Missing inherited = find(prototype, key, visited);
            if (inherited != null) return inherited;
        }
        return null;
    }

    private static List<Refusal.Step> chain(Instance reached) {
        List<Refusal.Step> steps = new ArrayList<>();
        String callee = reached.header().displayName();
        for (Site cause = reached.cause(); cause != null; cause = cause.instance().cause()) {
            if (cause.instr().origin().inLibrary()) continue;
            steps.add(new Refusal.Step(callee, cause.instr().origin()));
            callee = cause.instance().header().displayName();
        }
        return steps.reversed();
    }
}
