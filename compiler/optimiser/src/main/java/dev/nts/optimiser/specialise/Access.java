package dev.nts.optimiser.specialise;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Receiver;
import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Found;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.analysis.heap.Property;
import dev.nts.ir.Type;
import dev.nts.optimiser.link.Layouts;

/** How a named property of some objects is proved to be reached. */
sealed interface Access {
    Access UNPROVED = new Unproved();

    /** Nothing is proved, so an inline cache finds it. */
    record Unproved() implements Access {}

    /** It always has this value. */
    record Known(Flow value) implements Access {}

    record Slot(int index, Type type) implements Access {}

    record ArrayLength() implements Access {}

    record StringLength() implements Access {}

    /** An accessor, of which there is one function object. */
    record Through(HeapObject accessor) implements Access {}

    static Access toRead(Heap heap, Layouts layouts, Receiver receiver, Atom key, boolean isPrivate) {
        HeapObject object = receiver.start();
        if ("length".equals(key.text()) && receiver.flow().is(Flow.STRING)) return new StringLength();
        if (object.equals(heap.world())) return UNPROVED;
        if ("length".equals(key.text()) && object.isArray() && !receiver.isPrimitive()) return new ArrayLength();
        Found found = isPrivate ? Lookup.own(heap, object, Keys.of(key)) : Lookup.inherited(heap, object, Keys.of(key));
        if (isPrivate && found.mayBeAbsent()) return UNPROVED;
        if (!found.isQuiet()) return through(found, found.getters());
        Access slot = slot(heap, layouts, receiver, key);
        boolean isConstant = found.valueOrUndefined().constant() != null;
        // A slot that all the receivers have is one load, where their different constants would need tests.
        return slot instanceof Slot || !isConstant ? slot : new Known(found.valueOrUndefined());
    }

    static Access toWrite(Heap heap, Layouts layouts, Receiver receiver, Atom key) {
        if (receiver.start().equals(heap.world())) return UNPROVED;
        Found found = Lookup.inherited(heap, receiver.start(), Keys.of(key));
        if (!found.isQuiet()) return through(found, found.setters());
        return found.has(Property.READ_ONLY) ? UNPROVED : slot(heap, layouts, receiver, key);
    }

    private static Access through(Found found, Flow accessors) {
        boolean sure = !found.isExotic()
                && !found.mayBeAbsent()
                && found.value().isNone()
                && !found.has(Property.MISSING | Property.LAZY);
        return sure
                        && accessors.onlyAtom() instanceof HeapObject accessor
                        && accessor.constant() != null
                        && accessor.function() != null
                        && Analysis.accepts(accessor.function(), false)
                ? new Through(accessor)
                : UNPROVED;
    }

    private static Access slot(Heap heap, Layouts layouts, Receiver receiver, Atom key) {
        Layouts.Layout layout = receiver.isPrimitive() ? null : layouts.of(receiver.start());
        int index = layout == null ? -1 : layout.keys().indexOf(key.constant());
        if (layout == null
                || index < 0
                || Lookup.own(heap, receiver.start(), Keys.of(key)).mayBeAbsent()) return UNPROVED;
        return new Slot(index, layout.types().get(index));
    }
}
