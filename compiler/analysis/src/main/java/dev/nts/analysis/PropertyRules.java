package dev.nts.analysis;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.ArrayFacts;
import dev.nts.analysis.heap.Found;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.ListedKeys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.analysis.heap.Property;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The models of the operations that read, write, test and delete one property. */
final class PropertyRules {
    /** A program's function may have two instances, which share their objects. */
    private record Definition(Instr instr, HeapObject object) {}

    private static final String DESCRIPTOR = "Descriptor";
    private static final int STORED = Property.TOUCHED | Property.ENUMERABLE;

    private final Analysis analysis;
    private final Heap heap;
    private final Map<Definition, Set<Atom>> definedKeys = new HashMap<>();
    private final Map<Instr, Set<Constant>> accessorPairs = new HashMap<>();

    PropertyRules(Analysis analysis) {
        this.analysis = analysis;
        heap = analysis.heap();
    }

    Flow apply(Site site, Operation operation) {
        if (operation == Operation.GET_GLOBAL) {
            HeapObject global = heap.builtin(Names.GLOBAL_OBJECT);
            if (heap.isCoarse()) analysis.refusalSites().suspectByName(site);
            return read(
                    site, new Receiver(heap.flowOf(global), global), site.operand(0), heap.flowOf(global), Flow.NONE);
        }
        if (heap.isCoarse() && operation == Operation.GET)
            analysis.refusalSites().suspectByName(site);
        Flow key = ValueRules.primitive(site, 1, "string", analysis);
        if (key.isNone()) return Flow.NONE;
        Flow result = Flow.NONE;
        for (Receiver receiver : Receiver.split(heap, site.operand(0))) {
            result = result.join(apply(site, operation, receiver, key));
        }
        return result;
    }

    Flow get(Site site, Flow objects, Flow key) {
        Flow result = Flow.NONE;
        for (Receiver receiver : Receiver.split(heap, objects)) {
            result = result.join(read(site, receiver, key, receiver.flow(), Flow.ONLY_UNDEFINED));
        }
        return result;
    }

    /** The value of what was found, with any getters run. */
    Flow valueOf(Site site, Found found, Flow receiver) {
        Flow result = found.value().join(found.getters().only(Flow.UNDEFINED));
        if (found.isExotic()) {
            heap.escape(receiver);
            result = result.join(Flow.ANYTHING);
        }
        return result.join(callAccessors(site, found.getters(), Arguments.call(receiver, List.of())));
    }

    /** Makes or overwrites a data property. */
    void store(HeapObject object, Keys keys, Flow value, int flags) {
        if (heap.isExotic(object)) heap.escape(value);
        heap.abandonment().noteStore(object, keys, value);
        noteArrayChange(object, keys, 0);
        for (Atom key : heap.recordKeys(object, keys)) {
            if (!heap.property(object, key).has(Property.FIXED))
                heap.define(object, key, flags).value().add(value);
        }
    }

    private Flow apply(Site site, Operation operation, Receiver receiver, Flow key) {
        Keys keys = heap.keys(key);
        HeapObject object = receiver.start();
        return switch (operation) {
            case GET -> read(site, receiver, key, receiver.flow(), Flow.ONLY_UNDEFINED);
            case GET_LISTED, GET_ENUMERATED -> readListed(site, receiver, key, operation == Operation.GET_ENUMERATED);
            case GET_WITH_RECEIVER -> read(site, receiver, key, site.operand(2), Flow.ONLY_UNDEFINED);
            case GET_IF_PRESENT -> read(site, receiver, key, receiver.flow(), Flow.of(Flow.HOLE));
            case SET, SET_SLOPPY -> {
                assign(site, receiver, key, receiver.flow());
                yield Flow.ONLY_UNDEFINED;
            }
            case TRY_SET -> {
                assign(site, receiver, key, site.operand(3));
                yield Flow.ANY_BOOLEAN;
            }
            default -> receiver.isPrimitive() ? Flow.NONE : applyToObject(site, operation, object, keys);
        };
    }

    private Flow applyToObject(Site site, Operation operation, HeapObject object, Keys keys) {
        switch (operation) {
            case HAS -> {
                return presence(Lookup.inherited(heap, object, keys));
            }
            case HAS_OWN, HAS_PRIVATE -> {
                return presence(Lookup.own(heap, object, keys));
            }
            case IS_OWN_ENUMERABLE -> {
                return presence(Lookup.own(heap, object, keys, Property.ENUMERABLE))
                        .with(Flow.FALSE);
            }
            case GET_IF_ENUMERABLE -> {
                Found found = Lookup.own(heap, object, keys, Property.ENUMERABLE);
                return valueOf(site, found, heap.flowOf(object)).with(Flow.HOLE);
            }
            case GET_PRIVATE -> {
                return Lookup.own(heap, object, keys).value();
            }
            case GET_OWN_PROPERTY -> {
                return describe(site, Lookup.own(heap, object, keys));
            }
            case TRY_DELETE -> {
                noteArrayChange(object, keys, 0);
                ListedKeys.noteDeletion(heap, object, keys);
                heap.recordKeys(object, keys)
                        .forEach(key -> heap.property(object, key).raise(Property.UNSURE | Property.TOUCHED));
                return Flow.ANY_BOOLEAN;
            }
            case DEFINE_OWN_PROPERTY -> {
                define(site, object, keys);
                return Flow.ANY_BOOLEAN;
            }
            case SET_PRIVATE -> {
                if (Lookup.own(heap, object, keys).has(Property.EXISTS)) store(object, keys, site.operand(2), 0);
            }
            case DEFINE_PRIVATE -> store(object, keys, site.operand(2), 0);
            case CREATE_DATA_PROPERTY -> {
                convertStored(site, object, keys, site.operand(2));
                store(object, keys, site.operand(2), STORED);
            }
            default -> initialise(site, operation, object, keys);
        }
        return Flow.ONLY_UNDEFINED;
    }

    private Flow read(Site site, Receiver receiver, Flow key, Flow self, Flow ifAbsent) {
        Keys keys = heap.keys(key);
        Flow result = Flow.NONE;
        if (receiver.flow().may(Flow.STRING)) {
            Atom length = heap.text("length");
            if (length.equals(keys.only())) return lengthOf(receiver.flow());
            if (keys.anyString() || keys.names().contains(length)) result = Flow.STRING_LENGTH;
            if (keys.anyString() || keys.names().contains(heap.element())) result = result.with(Flow.STRING);
        }
        Flow element = receiver.isPrimitive() ? null : analysis.arrays().inBounds(receiver.start(), key);
        if (element != null) return element;
        Found found = Lookup.inherited(heap, receiver.start(), keys);
        if (found.has(Property.MISSING) && analysis.refusalSites().suspect(site, receiver.start(), keys)) {
            // The build is likely to fail, and going on finds its other errors too.
            analysis.calls().unknown().mayGiveAnything();
            result = result.join(Flow.ANYTHING);
        }
        if (receiver.start().equals(heap.world()) && analysis.refusalSites().mayFollowRefusal(site)) {
            result = result.join(Flow.ANYTHING);
        }
        return result.join(valueOf(site, found, self)).join(found.mayBeAbsent() ? ifAbsent : Flow.NONE);
    }

    private Flow readListed(Site site, Receiver receiver, Flow key, boolean mayBeInherited) {
        HeapObject object = receiver.start();
        Keys keys = heap.keys(key);
        if (!keys.isWild() || ListedKeys.mayGoStale(heap, object, mayBeInherited)) {
            return read(site, receiver, key, receiver.flow(), Flow.ONLY_UNDEFINED);
        }
        Flow inherited = valueOf(site, Lookup.inherited(heap, object, keys, Property.ENUMERABLE), receiver.flow());
        Flow own = receiver.isPrimitive()
                ? Flow.ANY_STRING
                : valueOf(site, Lookup.own(heap, object, keys), receiver.flow());
        return inherited.join(own).with(Flow.UNDEFINED);
    }

    private static Flow lengthOf(Flow strings) {
        if (strings.hasWhole(Flow.STRING)) return Flow.STRING_LENGTH;
        return strings.atoms().stream()
                .map(atom -> Flow.number(Objects.requireNonNull(atom.text()).length()))
                .reduce(Flow.NONE, Flow::join);
    }

    private void assign(Site site, Receiver receiver, Flow key, Flow self) {
        Keys keys = heap.keys(key);
        Flow value = site.operand(2);
        boolean toItself = self.equals(receiver.flow());
        if (toItself && !receiver.isPrimitive() && ArrayFacts.isInBounds(heap, receiver.start(), key)) {
            ArrayFacts.overwrite(heap, receiver.start(), key, value);
            return;
        }
        Found found = Lookup.inherited(heap, receiver.start(), keys, Lookup.INTERCEPTS);
        if (found.isExotic()) heap.escape(value.join(self));
        callAccessors(site, found.setters(), Arguments.call(self, List.of(value)));
        boolean intercepted =
                !found.mayBeAbsent() && found.value().isNone() && !found.has(Property.MISSING | Property.LAZY);
        if (intercepted) return;
        for (HeapObject object : heap.targets(self.only(Flow.OBJECT))) {
            convertStored(site, object, keys, value);
            // Overwriting a property that an object is born with leaves its attributes alone.
            store(object, keys, value, isSureToHave(object, keys) ? Property.TOUCHED : STORED);
        }
    }

    private boolean isSureToHave(HeapObject object, Keys keys) {
        return !keys.isWild() && !Lookup.own(heap, object, keys).mayBeAbsent();
    }

    /** Typed arrays, and the length of an array, convert what they are given to a number; process.env, to text. */
    private void convertStored(Site site, HeapObject object, Keys keys, Flow value) {
        if (!value.may(Flow.OBJECT)) return;
        boolean unknown = object.equals(heap.world());
        boolean isTyped = object.isA(Names.TYPED_ARRAY) || (unknown && heap.isInstantiated(Names.TYPED_ARRAY));
        if ((isTyped && covers(keys, heap.element()))
                || ((unknown || object.isArray()) && covers(keys, heap.text("length")))) {
            analysis.toPrimitive(site, value.only(Flow.OBJECT), "number");
        }
        if (object.isA(Names.ENVIRONMENT) || (unknown && heap.isInstantiated(Names.ENVIRONMENT))) {
            analysis.toPrimitive(site, value.only(Flow.OBJECT), "string");
        }
    }

    private void noteArrayChange(HeapObject object, Keys keys, int flags) {
        if (!object.isArray() && !object.equals(heap.world())) return;
        if (!covers(keys, heap.element()) && !covers(keys, heap.text("length"))) return;
        analysis.arrays().disturb(object);
        object.state().raise(flags);
    }

    private static boolean covers(Keys keys, Atom name) {
        return keys.anyString() || keys.names().contains(name);
    }

    private Flow callAccessors(Site site, Flow accessors, Arguments arguments) {
        Calls.Route route = Analysis.isDispatchedDirectly(accessors) ? Calls.Route.EITHER : Calls.Route.GENERIC;
        return analysis.calls().invoke(site, accessors, arguments, route);
    }

    private static Flow presence(Found found) {
        return found.isExotic() ? Flow.ANY_BOOLEAN : Flow.booleans(found.has(Property.EXISTS), found.mayBeAbsent());
    }

    private Flow describe(Site site, Found found) {
        if (!found.isExotic() && !found.has(Property.EXISTS)) return Flow.of(Flow.NULL);
        Flow descriptor = Flow.of(analysis.allocation(site, () -> heap.newObject(DESCRIPTOR, null)));
        Flow unknown = found.isExotic() ? Flow.ANYTHING.with(Flow.HOLE) : Flow.NONE;
        Flow ifAccessor = Flow.of(found.has(Property.ACCESSOR) ? Flow.HOLE : 0);
        Flow ifData = Flow.of(found.value().isNone() ? 0 : Flow.HOLE)
                .join(unknown.only(Flow.OBJECT | Flow.UNDEFINED | Flow.HOLE));
        StructRules structs = analysis.structs();
        structs.store(
                descriptor, DESCRIPTOR, "value", found.value().join(ifAccessor).join(unknown));
        structs.store(descriptor, DESCRIPTOR, "getter", found.getters().join(ifData));
        structs.store(descriptor, DESCRIPTOR, "setter", found.setters().join(ifData));
        structs.store(descriptor, DESCRIPTOR, "attributes", Flow.INT32);
        structs.store(descriptor, DESCRIPTOR, "specified", Flow.INT32);
        return found.mayBeAbsent() || found.isExotic() ? descriptor.with(Flow.NULL) : descriptor;
    }

    private void define(Site site, HeapObject object, Keys keys) {
        Flow value = analysis.field(site.operand(2), DESCRIPTOR, "value");
        Flow getter = analysis.field(site.operand(2), DESCRIPTOR, "getter");
        Flow setter = analysis.field(site.operand(2), DESCRIPTOR, "setter");
        noteArrayChange(object, keys, HeapObject.RESTRICTED);
        if (keys.isWild() || object.equals(heap.world())) object.state().raise(HeapObject.REDEFINED);
        convertStored(site, object, keys, value);
        if (getter.may(Flow.HOLE) && setter.may(Flow.HOLE)) {
            Found before = Lookup.own(heap, object, keys, Property.ACCESSOR);
            boolean mayDefault = value.may(Flow.HOLE) && (before.mayBeAbsent() || before.has(Property.ACCESSOR));
            Flow stored = value.only(Flow.PRIMITIVE | Flow.OBJECT).with(mayDefault ? Flow.UNDEFINED : 0);
            store(object, keys, stored, STORED | Property.READ_ONLY);
        }
        if (getter.may(~Flow.HOLE) || setter.may(~Flow.HOLE)) {
            addAccessor(object, keys, half(getter), half(setter), STORED | Property.UNSURE);
        }
    }

    private static Flow half(Flow given) {
        return given.only(Flow.OBJECT).with(given.may(Flow.HOLE | Flow.UNDEFINED) ? Flow.UNDEFINED : 0);
    }

    private void addAccessor(HeapObject object, Keys keys, Flow getter, Flow setter, int flags) {
        if (heap.isExotic(object)) heap.escape(getter.join(setter));
        for (Atom key : heap.recordKeys(object, keys)) {
            if (heap.property(object, key).has(Property.FIXED)) continue;
            Property property = heap.define(object, key, flags | Property.ACCESSOR);
            property.getters().add(getter);
            property.setters().add(setter);
        }
    }

    /** A definition that comes before the program can see the object. */
    private void initialise(Site site, Operation operation, HeapObject object, Keys keys) {
        int presence = keys.only() == null || object.equals(heap.world()) ? 0 : Property.BORN;
        Set<Atom> seen = definedKeys.computeIfAbsent(new Definition(site.instr(), object), _ -> new LinkedHashSet<>());
        seen.addAll(heap.recordKeys(object, keys));
        // A key that was the only one at first loses its certainty when others join it.
        if (seen.size() > 1) heap.property(object, seen.iterator().next()).raise(Property.UNSURE);
        if (seen.size() > 1) presence = 0;
        Flow value = site.operand(2);
        switch (operation) {
            case INIT_PROPERTY -> store(object, keys, value, presence | Property.ENUMERABLE);
            case INIT_METHOD -> store(object, keys, value, presence);
            default -> {
                int flags = presence | (site.operand(3).may(Flow.TRUE) ? Property.ENUMERABLE : 0);
                boolean isGetter = operation == Operation.INIT_GETTER;
                Constant key = site.instr().operand(1).constant();
                boolean paired = key != null && pairedKeys(site).contains(key);
                Flow other = paired ? Flow.NONE : Flow.ONLY_UNDEFINED;
                addAccessor(object, keys, isGetter ? value : other, isGetter ? other : value, flags);
            }
        }
    }

    /** The keys for which a literal or class defines a getter, a setter and nothing else. */
    private Set<Constant> pairedKeys(Site site) {
        return accessorPairs.computeIfAbsent(site.instr().operand(0), object -> {
            Map<Constant, List<Op>> byKey = new HashMap<>();
            for (Instr user : site.instance().body().users(object)) {
                if (user.is(Operation.COPY_PROPERTIES)) return Set.of();
                if (Operation.DEFINITIONS.stream().noneMatch(user::is)) continue;
                Constant key = user.operand(1).constant();
                if (key == null) return Set.of();
                byKey.computeIfAbsent(key, _ -> new ArrayList<>()).add(user.op());
            }
            List<Op> halves = List.of(new Op.Generic(Operation.INIT_GETTER), new Op.Generic(Operation.INIT_SETTER));
            byKey.values().removeIf(definitions -> definitions.size() != 2 || !definitions.containsAll(halves));
            return byKey.keySet();
        });
    }
}
