package dev.nts.optimiser.assume;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Found;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.analysis.heap.Property;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import java.util.stream.Stream;

/** Something that a rewrite takes for granted, and that the analysis must confirm. */
sealed interface Assumption {
    /** The instruction whose value it is about. */
    Instr subject();

    /** The same, of a copy of the instruction. */
    Assumption about(Instr copy);

    boolean holds(Heap heap, Flow subject);

    /** The parent class is still a closure of this function. */
    record ParentIs(Instr subject, String function) implements Assumption {
        @Override
        public Assumption about(Instr copy) {
            return new ParentIs(copy, function);
        }

        @Override
        public boolean holds(Heap heap, Flow parents) {
            return !parents.hasWhole(~0)
                    && HeapObject.in(parents).stream()
                            .map(HeapObject::function)
                            .allMatch(header -> header != null && header.name().equals(function));
        }
    }

    /** The callee is {@code Object.keys}, and arrays and their iterators run no code but the library's. */
    record IsObjectKeys(Instr subject) implements Assumption {
        @Override
        public Assumption about(Instr copy) {
            return new IsObjectKeys(copy);
        }

        @Override
        public boolean holds(Heap heap, Flow callee) {
            if (callee.isNone()) return true;

            Flow original = Lookup.own(heap, heap.builtin("ObjectConstructor"), Keys.of(heap.text("keys")))
                    .value();
            return original.covers(callee)
                    && Stream.of(
                                    "ObjectConstructor",
                                    Names.ARRAY_PROTOTYPE,
                                    "ArrayConstructor",
                                    "ArrayIteratorPrototype")
                            .noneMatch(name -> mayHoldNewCode(heap, name));
        }

        /** Mere data in the place of a method makes its call throw, which lists no wrong key. */
        private static boolean mayHoldNewCode(Heap heap, String builtin) {
            if (!(heap.reached(new Constant.BuiltinRef(builtin)) instanceof HeapObject object)) return false;
            Found changes = Lookup.changes(heap, object);
            Keys species = Keys.of(heap.wellKnownSymbol("ArrayConstructor", "Symbol.species"));
            return changes.has(Property.ACCESSOR | Property.UNSURE)
                    || changes.value().hasWhole(Flow.OBJECT)
                    || HeapObject.in(changes.value()).stream()
                            .anyMatch(value -> value.isA(Names.FUNCTION)
                                    || heap.isExotic(value)
                                    || Lookup.own(heap, value, species).has(Property.EXISTS));
        }
    }

    /** The key is a number, at which an array inherits nothing. */
    record IsIndex(Instr subject) implements Assumption {
        @Override
        public Assumption about(Instr copy) {
            return new IsIndex(copy);
        }

        @Override
        public boolean holds(Heap heap, Flow key) {
            Found inherited = Lookup.inherited(heap, heap.builtin(Names.ARRAY_PROTOTYPE), Keys.of(heap.element()));
            return !key.may(~Flow.NUMBER) && !inherited.isExotic() && !inherited.has(Property.EXISTS);
        }
    }

    /** Assigning this key on an object with this prototype makes a plain property. */
    record NothingIntercepts(Instr subject, Constant key) implements Assumption {
        @Override
        public Assumption about(Instr copy) {
            return new NothingIntercepts(copy, key);
        }

        @Override
        public boolean holds(Heap heap, Flow prototypes) {
            for (HeapObject prototype : heap.targets(prototypes)) {
                Found found = Lookup.inherited(heap, prototype, Keys.of(heap.key(key)));
                if (found.isExotic() || found.has(Lookup.INTERCEPTS)) return false;
            }
            return true;
        }
    }
}
