package dev.nts.analysis;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Found;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.ListedKeys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.analysis.heap.Property;
import dev.nts.ir.Constant;
import dev.nts.ir.Names;
import dev.nts.ir.Operation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The models of the operations on whole objects, classes and argument lists. */
final class ObjectRules {
    private final Analysis analysis;
    private final Heap heap;
    private final Map<Site, Atom> symbols = new HashMap<>();
    /** By prototype. Wrappers seldom outlive the call that makes them, so their sites are not told apart. */
    private final Map<HeapObject, HeapObject> wrappers = new HashMap<>();

    ObjectRules(Analysis analysis) {
        this.analysis = analysis;
        heap = analysis.heap();
    }

    Flow literal(Site site, List<Constant> keys) {
        Supplier<HeapObject> create = () -> heap.newObject(Names.OBJECT, null);
        // Only these are sure to have one layout for one list of keys.
        boolean isPlain = new Constant.BuiltinRef(Names.OBJECT_PROTOTYPE)
                .equals(site.instr().operand(0).constant());
        HeapObject object = isPlain ? analysis.literal(site, keys, create) : analysis.allocation(site, create);
        object.setSource(new HeapObject.Source.Literal(site.instance().header(), site.instr()));
        object.prototypes().add(site.operand(0).only(Flow.OBJECT | Flow.NULL));
        for (int i = 0; i < keys.size(); i++) {
            Atom key = heap.key(keys.get(i));
            int presence = key.equals(heap.element()) ? 0 : Property.BORN;
            heap.define(object, key, presence | Property.ENUMERABLE).value().add(site.operand(i + 1));
        }
        return Flow.of(object);
    }

    Flow initialiseError(HeapObject error, Flow prototype, Flow message) {
        error.prototypes().add(prototype.only(Flow.OBJECT));
        heap.define(error, heap.text("stack"), Property.BORN).value().add(Flow.ANY_STRING);
        int presence = message.may(Flow.NULL) ? Property.UNSURE : Property.BORN;
        heap.define(error, heap.text("message"), presence).value().add(message.only(Flow.STRING));
        return Flow.of(error);
    }

    Flow apply(Site site, Operation operation) {
        Flow first = site.operand(0);
        return switch (operation) {
            case TO_OBJECT -> toObject(site);
            case IS_PRISTINE -> isPristine(first, site.operand(1));
            case INSTANCE_OF -> instanceOf(site);
            case NEW_SYMBOL ->
                Flow.of(symbols.computeIfAbsent(
                        site, _ -> heap.newSymbol(site.operand(1).is(Flow.TRUE), null)));
            case NEW_ERROR ->
                initialiseError(
                        analysis.allocation(site, () -> heap.newObject(Names.ERROR, null)), first, site.operand(1));
            case PROTOTYPE_FOR -> {
                Flow prototype =
                        analysis.properties().get(site, first.only(Flow.OBJECT), Flow.of(heap.text("prototype")));
                yield prototype.only(Flow.OBJECT).join(prototype.may(Flow.PRIMITIVE) ? site.operand(1) : Flow.NONE);
            }
            case APPLY -> invoke(site, analysis.arrays().spread(site.operand(1), site.operand(2)));
            case CONSTRUCT_WITH ->
                site.operand(2).may(Flow.OBJECT)
                        ? invoke(
                                site,
                                analysis.arrays()
                                        .spread(Flow.NONE, site.operand(1))
                                        .constructing(site.operand(2).only(Flow.OBJECT)))
                        : Flow.NONE;
            case OWN_KEYS -> keyList(site, Property.EXISTS, true);
            case ENUMERABLE_KEY_CANDIDATES ->
                keyList(site, Property.ENUMERABLE, site.operand(1).may(Flow.TRUE));
            default ->
                heap.targets(first.only(Flow.OBJECT)).stream()
                        .map(object -> applyTo(site, operation, object))
                        .reduce(Flow.NONE, Flow::join);
        };
    }

    private Flow applyTo(Site site, Operation operation, HeapObject object) {
        switch (operation) {
            case GET_PROTOTYPE_OF -> {
                return heap.prototypes(object).with(heap.isExotic(object) ? Flow.OBJECT | Flow.NULL : 0);
            }
            case IS_EXTENSIBLE -> {
                boolean unsure = object.equals(heap.world()) || heap.isExotic(object);
                return Flow.booleans(true, unsure || heap.has(object, HeapObject.RESTRICTED));
            }
            case TRY_PREVENT_EXTENSIONS -> {
                object.state().raise(HeapObject.RESTRICTED);
                return Flow.ANY_BOOLEAN;
            }
            case TRY_SET_PROTOTYPE_OF -> {
                if (heap.isExotic(object)) heap.escape(site.operand(1));
                boolean immutable = new Constant.BuiltinRef(Names.OBJECT_PROTOTYPE).equals(object.constant());
                if (!immutable) object.prototypes().add(site.operand(1).only(Flow.OBJECT | Flow.NULL));
                ListedKeys.noteNewPrototype(heap, object);
                return Flow.ANY_BOOLEAN;
            }
            case LINK_CLASS -> linkClass(object, site.operand(1), site.operand(2));
            case COPY_PROPERTIES -> copyProperties(site, object);
            case SET_FUNCTION_NAME -> ValueRules.primitive(site, 1, "string", analysis);
            default -> throw new IllegalArgumentException("no rule for " + operation);
        }
        return Flow.ONLY_UNDEFINED;
    }

    private Flow invoke(Site site, Arguments arguments) {
        if (arguments.count().isNone()) return Flow.NONE;
        Calls.Route route = Analysis.isDispatchedDirectly(site.operand(0)) ? Calls.Route.EITHER : Calls.Route.GENERIC;
        return analysis.calls().invoke(site, site.operand(0), arguments, route);
    }

    private Flow toObject(Site site) {
        Flow result = Flow.NONE;
        for (Receiver receiver : Receiver.split(heap, site.operand(0))) {
            result = result.join(receiver.isPrimitive() ? wrapper(receiver) : receiver.flow());
        }
        return result;
    }

    private Flow wrapper(Receiver primitive) {
        String struct = primitive.flow().may(Flow.STRING) ? Names.STRING_WRAPPER : Names.PRIMITIVE_WRAPPER;
        if (heap.isCoarse()) return Flow.of(Flow.OBJECT);
        HeapObject wrapper = wrappers.computeIfAbsent(primitive.start(), _ -> heap.newObject(struct, null));
        wrapper.prototypes().add(heap.flowOf(primitive.start()));
        return Flow.of(wrapper);
    }

    private Flow isPristine(Flow builtins, Flow key) {
        Keys keys = heap.keys(key);
        boolean touched = keys.isWild() || builtins.hasWhole(Flow.OBJECT);
        for (HeapObject builtin : HeapObject.in(builtins)) {
            for (Atom name : keys.names()) touched |= Lookup.isTouched(heap, builtin, name);
        }
        return Flow.booleans(true, touched);
    }

    private Flow instanceOf(Site site) {
        TypeTests tests = analysis.tests();
        Flow value = site.operand(0);
        Flow target = site.operand(1);
        Flow result = analysis.calls()
                .direct(
                        site,
                        Analysis.INSTANCE_OF,
                        List.of(value, target),
                        site.instance().standsIn());
        if (tests.solePrototype(target) == null) return result;
        return Flow.booleans(
                !tests.instanceOf(value, target, true).isNone(),
                !tests.instanceOf(value, target, false).isNone());
    }

    private void linkClass(HeapObject constructor, Flow prototypes, Flow parent) {
        heap.property(constructor, heap.text("prototype")).value().add(prototypes);
        constructor.prototypes().add(parent.only(Flow.OBJECT));
        for (HeapObject prototype : heap.targets(prototypes)) {
            heap.define(prototype, heap.text("constructor"), Property.BORN)
                    .value()
                    .add(heap.flowOf(constructor));
        }
    }

    private Flow keyList(Site site, int flags, boolean withSymbols) {
        Flow names = Flow.NONE;
        for (HeapObject object : heap.targets(site.operand(0).only(Flow.OBJECT))) {
            if (heap.isExotic(object)) names = names.with(Flow.STRING | Flow.SYMBOL);
            // The core lists every index, enumerable or not.
            if (Lookup.own(heap, object, Keys.of(heap.element())).has(Property.EXISTS)) names = names.with(Flow.STRING);
            for (Atom key : Lookup.ownKeys(heap, object, flags)) {
                boolean named = key.constant() != null
                        || (key.kind() == Flow.SYMBOL
                                && !Lookup.keysOf(heap, key).isWild());
                names = names.join(named ? Flow.of(key) : Flow.of(key.kind()));
            }
        }
        return analysis.arrays().listOf(site, withSymbols ? names : names.only(Flow.STRING));
    }

    private void copyProperties(Site site, HeapObject target) {
        int flags = Property.ENUMERABLE | Property.TOUCHED;
        Flow sources = site.operand(1);
        if (sources.may(Flow.STRING))
            analysis.properties().store(target, Keys.of(heap.element()), Flow.ANY_STRING, flags);
        for (HeapObject source : heap.targets(sources.only(Flow.OBJECT))) {
            if (heap.isExotic(source)) analysis.properties().store(target, Keys.ALL, Flow.ANYTHING, flags);
            for (Atom key : Lookup.ownKeys(heap, source, Property.ENUMERABLE)) {
                Keys keys = Lookup.keysOf(heap, key);
                Found found = Lookup.own(heap, source, keys, Property.ENUMERABLE);
                analysis.properties()
                        .store(target, keys, analysis.properties().valueOf(site, found, heap.flowOf(source)), flags);
            }
        }
    }
}
