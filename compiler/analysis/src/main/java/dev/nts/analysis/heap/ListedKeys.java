package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import java.util.List;

/**
 * A key that an object has listed finds an own or an enumerable property, and so no built-in's member. That
 * stops being so if the property is deleted, from the object or a prototype, or a prototype is replaced.
 */
public final class ListedKeys {
    private ListedKeys() {}

    public static void noteDeletion(Heap heap, HeapObject object, Keys keys) {
        if (!keys.isWild() && keys.names().equals(List.of(heap.element()))) return;
        object.state().raise(HeapObject.SHRINKS);
        if (coversHidden(heap, chain(heap, heap.flowOf(object)))) object.state().raise(HeapObject.UNCOVERS);
    }

    public static void noteNewPrototype(Heap heap, HeapObject object) {
        if (object.equals(heap.world()) || coversHidden(heap, chain(heap, heap.prototypes(object))))
            object.state().raise(HeapObject.UNCOVERS);
    }

    /** Whether a key that the object has listed may find anything at all by the time that it is used. */
    public static boolean mayGoStale(Heap heap, HeapObject object, boolean mayBeInherited) {
        if (heap.isExotic(object) || heap.mayHave(object, HeapObject.SHRINKS)) return true;
        return mayBeInherited
                && chain(heap, heap.flowOf(object)).stream()
                        .anyMatch(each -> heap.has(each, HeapObject.UNCOVERS)
                                || (each.equals(heap.world())
                                        && heap.summaries(true).anyHas(HeapObject.UNCOVERS)));
    }

    /** The objects and all that they inherit from. The world stands for its prototypes too. */
    private static List<HeapObject> chain(Heap heap, Flow objects) {
        List<HeapObject> chain = heap.targets(objects);
        for (int at = 0; at < chain.size(); at++) {
            if (chain.get(at).equals(heap.world())) continue;
            for (HeapObject prototype : heap.targets(heap.prototypes(chain.get(at)))) {
                if (!chain.contains(prototype)) chain.add(prototype);
            }
        }
        return chain;
    }

    /** Whether a key may be enumerable in one of these objects and not in another. */
    private static boolean coversHidden(Heap heap, List<HeapObject> chain) {
        if (chain.contains(heap.world())) return true;
        return chain.stream()
                .flatMap(object -> Lookup.ownKeys(heap, object, Property.ENUMERABLE).stream())
                .anyMatch(key -> Lookup.keysOf(heap, key).anyString()
                        || chain.stream().anyMatch(other -> isHidden(heap, other, key)));
    }

    private static boolean isHidden(Heap heap, HeapObject object, Atom key) {
        Property property = heap.property(object, key);
        return property.has(Property.EXISTS) && !property.has(Property.ENUMERABLE);
    }
}
