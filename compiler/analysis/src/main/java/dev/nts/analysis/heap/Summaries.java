package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * For each name, the union of that property over every escaped object, and perhaps over all that they
 * inherit from.
 * A summary is kept up only once it has been read, since widening it makes more objects escape.
 */
final class Summaries {
    private record Owned(Atom key, Property property) {}

    private final Heap heap;
    private final boolean inherits;
    private final Cell prototypes;
    private final List<HeapObject> exposed = new ArrayList<>();
    private final Set<HeapObject> isExposed = new HashSet<>();
    private final List<Owned> all = new ArrayList<>();
    private final Map<Atom, List<Property>> byKey = new HashMap<>();
    private final Map<Atom, Property> named = new LinkedHashMap<>();
    private final Map<Wild, Property> wild = new LinkedHashMap<>();
    private final Signal states;
    private boolean prototypesRead;

    /** A read with an unknown key, which takes only the properties that have one of the flags. */
    private record Wild(Keys keys, int flags) {}

    Summaries(Heap heap, boolean inherits) {
        this.heap = heap;
        this.inherits = inherits;
        prototypes = heap.newCell();
        states = new Signal(heap.worklist());
    }

    void expose(HeapObject object) {
        if (!isExposed.add(object)) return;
        exposed.add(object);
        new LinkedHashMap<>(object.properties()).forEach((key, property) -> {
            if (property.has(Property.EXISTS)) added(object, key, property);
        });
        List.copyOf(named.keySet()).forEach(key -> heap.members().demand(object, key));
        List.copyOf(wild.keySet()).forEach(read -> demand(object, read));
        if (inherits)
            heap.worklist()
                    .maintain(() -> HeapObject.in(object.prototypes().read()).forEach(this::expose));
        heap.worklist().maintain(() -> states.raise(object.state().flags()));
        if (prototypesRead) followPrototypes(object);
    }

    /** Whether any of the objects has one of these flags of {@link HeapObject}. */
    boolean anyHas(int mask) {
        return states.has(mask);
    }

    void added(HeapObject object, Atom key, Property property) {
        if (!isExposed.contains(object)) return;
        all.add(new Owned(key, property));
        byKey.computeIfAbsent(key, _ -> new ArrayList<>()).add(property);
        Property summary = named.get(key);
        if (summary != null) follow(summary, property, Property.EXISTS);
        wild.forEach((read, wildSummary) -> {
            if (read.keys().coversWildly(key)) follow(wildSummary, property, read.flags());
        });
    }

    Flow prototypes() {
        if (!prototypesRead) exposed.forEach(this::followPrototypes);
        prototypesRead = true;
        return prototypes.read();
    }

    Property named(Atom key) {
        Property known = named.get(key);
        if (known != null) return known;
        Property summary = new Property(heap);
        List.copyOf(exposed).forEach(object -> heap.members().demand(object, key));
        byKey.getOrDefault(key, List.of()).forEach(property -> follow(summary, property, Property.EXISTS));
        named.put(key, summary);
        return summary;
    }

    Property wild(Keys keys, int flags) {
        Wild read = new Wild(new Keys(List.of(), keys.anyString(), keys.anySymbol()), flags);
        Property known = wild.get(read);
        if (known != null) return known;
        Property summary = new Property(heap);
        List.copyOf(exposed).forEach(object -> demand(object, read));
        for (Owned owned : all) {
            if (keys.coversWildly(owned.key())) follow(summary, owned.property(), flags);
        }
        wild.put(read, summary);
        return summary;
    }

    private void demand(HeapObject object, Wild read) {
        heap.members().demand(object, read.keys(), member -> Lookup.mayHave(member, read.flags()));
    }

    private void follow(Property summary, Property property, int flags) {
        heap.worklist().maintain(() -> {
            if (!property.has(flags)) return;
            heap.members().start(property);
            summary.absorb(property);
        });
    }

    private void followPrototypes(HeapObject object) {
        heap.worklist().maintain(() -> prototypes.add(object.prototypes().read()));
    }
}
