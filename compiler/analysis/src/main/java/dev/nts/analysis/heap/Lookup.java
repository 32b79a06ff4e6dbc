package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One search of abstract objects and their prototypes for some keys. */
public final class Lookup {
    /** The flags of the properties that make an assignment do something other than store. */
    public static final int INTERCEPTS = Property.ACCESSOR | Property.READ_ONLY;

    private final Heap heap;
    private final int wildFlags;
    private final Summaries summaries;
    private final Found found = new Found();

    private Lookup(Heap heap, int wildFlags, boolean inherits) {
        this.heap = heap;
        this.wildFlags = wildFlags;
        summaries = heap.summaries(inherits);
    }

    /** Searches the object and its prototypes. */
    public static Found inherited(Heap heap, HeapObject object, Keys keys) {
        return inherited(heap, object, keys, Property.EXISTS);
    }

    /** The same, where an unknown key finds only properties with one of these flags. */
    public static Found inherited(Heap heap, HeapObject object, Keys keys, int wildFlags) {
        Lookup lookup = new Lookup(heap, wildFlags, true);
        for (Atom name : keys.names()) lookup.walk(object, each -> lookup.addOwn(each, name), new ArrayList<>(4));
        if (keys.isWild()) lookup.walk(object, each -> lookup.addWild(each, keys), new ArrayList<>(4));
        return lookup.found;
    }

    public static Found own(Heap heap, HeapObject object, Keys keys) {
        return own(heap, object, keys, Property.EXISTS);
    }

    public static Found own(Heap heap, HeapObject object, Keys keys, int wildFlags) {
        Lookup lookup = new Lookup(heap, wildFlags, false);
        if (heap.isExotic(object) && !isPrivate(keys)) lookup.found.markExotic();
        for (Atom name : keys.names()) {
            if (!lookup.addOwn(object, name)) lookup.found.markAbsent();
        }
        if (keys.isWild() && !lookup.addWild(object, keys)) lookup.found.markAbsent();
        return lookup.found;
    }

    /** What a struct's field may hold. */
    public static Flow field(Heap heap, HeapObject holder, Atom field) {
        boolean isShared = holder.equals(heap.world()) || holder.state().has(HeapObject.ESCAPED);
        return isShared
                ? own(heap, holder, Keys.of(field)).value()
                : heap.property(holder, field).value().read();
    }

    /** The keys of the object's own properties that have one of the flags, wild and numeric keys included. */
    public static List<Atom> ownKeys(Heap heap, HeapObject object, int wanted) {
        int flags = widened(heap, object, wanted);
        heap.members().demand(object, Keys.ALL, member -> mayHave(member, flags));
        Set<Atom> keys = new LinkedHashSet<>();
        for (HeapObject holder : holders(heap, object)) {
            holder.keys().subscribe();
            holder.properties().forEach((key, property) -> {
                if (Keys.ALL.coversWildly(key) && property.has(flags)) keys.add(key);
            });
        }
        if (object.equals(heap.world())) {
            // Which names they are does not matter, but the members must be in the program.
            heap.summaries(false).wild(Keys.ALL, flags);
            keys.addAll(heap.recordKeys(object, Keys.ALL));
        }
        return List.copyOf(keys);
    }

    /** The keys that a member of {@link #ownKeys} stands for. */
    public static Keys keysOf(Heap heap, Atom key) {
        if (!key.equals(heap.wildKeyFor(key))) return Keys.of(key);
        return new Keys(List.of(), key.kind() == Flow.STRING, key.kind() == Flow.SYMBOL);
    }

    /** Whether a member of a built-in is in the program. */
    public static boolean isDemanded(Heap heap, HeapObject builtin, Constant key) {
        return builtin.properties().containsKey(heap.key(key));
    }

    /** The member that we lack, if the key names one of this built-in's. */
    public static Builtin.@Nullable Missing missing(Heap heap, HeapObject builtin, Atom key) {
        return heap.members().member(builtin, key) instanceof Builtin.Missing missing ? missing : null;
    }

    /** Whether the own property, or its absence, may have changed since the object's birth. */
    public static boolean isTouched(Heap heap, HeapObject object, Atom key) {
        int flags = 0;
        for (HeapObject holder : holders(heap, object)) {
            for (Property property : records(heap, holder, key)) flags |= property.flags();
        }
        return (flags & Property.TOUCHED) != 0;
    }

    /** All that may have been added, changed or deleted among the own properties since the object's birth. */
    public static Found changes(Heap heap, HeapObject object) {
        Found found = new Found();
        for (HeapObject holder : holders(heap, object)) {
            holder.properties().values().stream()
                    .filter(property -> property.has(Property.TOUCHED))
                    .forEach(found::add);
        }
        return found;
    }

    static boolean mayHave(Builtin.Member member, int flags) {
        int attributes = switch (member) {
            case Builtin.Data data -> data.attributes();
            case Builtin.Accessor accessor -> accessor.attributes() & ~Builtin.WRITABLE;
            case Builtin.Lazy lazy -> lazy.attributes();
            case Builtin.Missing _ -> Builtin.WRITABLE;
        };
        return (flags & Property.EXISTS) != 0
                || ((flags & Property.ENUMERABLE) != 0 && (attributes & Builtin.ENUMERABLE) != 0)
                || ((flags & INTERCEPTS) != 0 && (attributes & Builtin.WRITABLE) == 0);
    }

    private static boolean isPrivate(Keys keys) {
        return !keys.isWild() && keys.names().stream().noneMatch(Keys.ALL::coversWildly);
    }

    /** The objects whose records apply to this one. */
    private static List<HeapObject> holders(Heap heap, HeapObject object) {
        return object.state().has(HeapObject.ESCAPED) ? List.of(object, heap.world()) : List.of(object);
    }

    private static List<Property> records(Heap heap, HeapObject holder, Atom key) {
        Atom wild = heap.wildKeyFor(key);
        Property named = heap.property(holder, key);
        return wild == null ? List.of(named) : List.of(named, heap.property(holder, wild));
    }

    /** @param search tells whether the search is sure to end at that object */
    private void walk(HeapObject object, Predicate<HeapObject> search, List<HeapObject> visited) {
        if (visited.contains(object)) return;
        visited.add(object);
        if (heap.isExotic(object)) found.markExotic();
        if (search.test(object)) return;
        // The world's summaries have every prototype in them already.
        Flow prototypes = object.equals(heap.world()) ? Flow.of(Flow.NULL) : heap.prototypes(object);
        if (prototypes.may(Flow.NULL) || heap.isExotic(object)) found.markAbsent();
        for (HeapObject prototype : heap.targets(prototypes)) walk(prototype, search, visited);
    }

    /** Whether the object is sure to have the property. */
    private boolean addOwn(HeapObject object, Atom key) {
        heap.worklist().spend(1);
        Property own = heap.property(object, key);
        heap.members().start(own);
        Atom wild = heap.wildKeyFor(key);
        if (wild != null && isUnknown(object) && !own.has(Property.FIXED)) {
            found.add(heap.property(heap.world(), wild));
            return false;
        }
        int flags = found.add(own);
        if ((flags & Property.FIXED) != 0) return (flags & Property.BORN) != 0;
        for (HeapObject holder : holders(heap, object)) {
            for (Property property : records(heap, holder, key)) flags |= found.add(property) & Property.UNSURE;
        }
        if (object.equals(heap.world())) {
            found.add(summaries.named(key));
            if (wild != null) found.add(summaries.named(wild));
        }
        return (flags & (Property.BORN | Property.UNSURE)) == Property.BORN;
    }

    /**
     * To the coarse analysis an escaped object may hold anything under any key, and all that it does hold
     * has escaped too. So the world's record says it all, and no reader need wake as the object's own grow.
     */
    private boolean isUnknown(HeapObject object) {
        return heap.isCoarse() && (object.equals(heap.world()) || object.state().has(HeapObject.ESCAPED));
    }

    /** A definition under an unknown key may have given any property any attribute. */
    private static int widened(Heap heap, HeapObject object, int flags) {
        return (flags & Property.ENUMERABLE) != 0 && heap.mayHave(object, HeapObject.REDEFINED)
                ? Property.EXISTS
                : flags;
    }

    private boolean addWild(HeapObject object, Keys keys) {
        if (isUnknown(object)) {
            heap.recordKeys(heap.world(), Keys.ALL).forEach(key -> found.add(heap.property(heap.world(), key)));
            return false;
        }
        int flags = widened(heap, object, wildFlags);
        heap.members().demand(object, keys, member -> mayHave(member, flags));
        for (HeapObject holder : holders(heap, object)) {
            holder.keys().subscribe();
            heap.worklist().spend(holder.properties().size());
            for (var entry : List.copyOf(holder.properties().entrySet())) {
                if (!keys.coversWildly(entry.getKey()) || !entry.getValue().has(flags)) continue;
                heap.members().start(entry.getValue());
                found.add(entry.getValue());
            }
        }
        if (object.equals(heap.world())) {
            found.add(summaries.wild(keys, wildFlags));
            if (flags != wildFlags) found.add(heap.summaries(false).wild(keys, flags));
        }
        return false;
    }
}
