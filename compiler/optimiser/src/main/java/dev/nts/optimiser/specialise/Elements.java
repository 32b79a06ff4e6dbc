package dev.nts.optimiser.specialise;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Receiver;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.guess.Guess;
import dev.nts.analysis.heap.ArrayFacts;
import dev.nts.analysis.heap.Found;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.analysis.heap.Property;
import dev.nts.analysis.heap.TypedArrayKind;
import dev.nts.ir.Block;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Reps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads and writes at an index, of arrays, typed arrays and strings. */
final class Elements {
    /** The kinds of receiver that have a path of their own. */
    private sealed interface Container {
        record Other() implements Container {}

        record Text() implements Container {}

        record Array() implements Container {}

        record Typed(TypedArrayKind kind) implements Container {}
    }

    private static final int MOST_KINDS_GUESSED = 3;
    private static final Container OTHER = new Container.Other();

    private final Site site;
    private final Values values;
    private final Emitter out;
    private final Heap heap;
    private final List<HeapObject> arrays;
    private final boolean inheritsNoElements;

    private Elements(Site site, Analysis facts) {
        this.site = site;
        values = site.values();
        out = site.out();
        heap = facts.heap();
        arrays = heap.targets(site.tests().instances(site.operand(0).flow(), Names.ARRAY, true));
        inheritsNoElements =
                !arrays.contains(heap.world()) && arrays.stream().allMatch(site.tests()::inheritsNoElements);
    }

    static Value translate(Site site, Operation operation) {
        Analysis facts = site.heapFacts();
        if (facts == null || !site.operand(1).flow().may(Flow.RANGE)) return site.generic();
        Elements elements = new Elements(site, facts);
        boolean reads = operation == Operation.GET || operation == Operation.GET_IF_PRESENT;
        Supplier<Value> absent =
                () -> site.values().constant(operation == Operation.GET ? Constant.UNDEFINED : Constant.HOLE);
        Function<Container, Value> access =
                container -> reads ? elements.read(container, absent) : elements.write(container);
        if (reads && elements.areNowhere()) return absent.get();
        if (!site.operand(0).flow().hasWhole(Flow.OBJECT)) {
            return new Dispatch<>(site, facts.heap(), OTHER, receiver -> containerOf(receiver, reads))
                    .emit((container, _) -> access.apply(container), site::generic);
        }
        return site.isHot() ? elements.guessed(reads) : site.generic();
    }

    /** Whether no receiver has or inherits any element, as with {@code Array.from({ length })}. */
    private boolean areNowhere() {
        Flow receiver = site.operand(0).flow();
        return receiver.is(Flow.OBJECT)
                && !receiver.hasWhole(Flow.OBJECT)
                && site.operand(1).flow().isSafeInteger()
                && HeapObject.in(receiver).stream().allMatch(object -> {
                    Found found = Lookup.inherited(heap, object, Keys.of(heap.element()));
                    return !object.isArray() && !found.isExotic() && !found.has(Property.EXISTS);
                });
    }

    /** For a receiver of which nothing is proved. */
    private Value guessed(boolean reads) {
        Merge merge = site.merge();
        Block missed = out.newBlock();
        List<Container> containers = likelyContainers(reads);
        for (Container container : containers) {
            Block next = out.newBlock();
            Instr matches = out.emit(new Op.IsInstance(structOf(container)), Rep.BOOL, receiver());
            out.continueIf(container.equals(containers.getLast()) ? out.likely(matches) : matches, next);
            merge.add(reads ? readPresent(container, missed) : writePresent(container, missed));
            out.enter(next);
        }
        out.jump(missed);
        out.enter(missed);
        return merge.finish(site.generic());
    }

    private List<Container> likelyContainers(boolean reads) {
        Guess receiver = site.guess(0);
        if (site.guess(1).may(Guess.STRING) && !site.guess(1).may(Guess.NUMBER)) return List.of();
        List<Container> likely = new ArrayList<>();
        for (TypedArrayKind kind : TypedArrayKind.values()) {
            if (receiver.may(Guess.of(kind)) && (reads || storesInTyped())) likely.add(new Container.Typed(kind));
        }
        if (likely.size() > MOST_KINDS_GUESSED) likely.clear();
        if (receiver.may(Guess.ARRAY) || !receiver.may(Guess.CONTAINER)) likely.add(new Container.Array());
        if (reads && receiver.may(Guess.STRING) && site.operand(0).flow().may(Flow.STRING))
            likely.add(new Container.Text());
        return likely;
    }

    private boolean storesInTyped() {
        return site.operand(2).flow().may(Flow.NUMBER) && !site.instr().is(Operation.CREATE_DATA_PROPERTY);
    }

    private static String structOf(Container container) {
        if (container instanceof Container.Typed(TypedArrayKind kind)) return kind.struct();
        return container instanceof Container.Text ? Names.STRING : Names.ARRAY;
    }

    /** An element at an index that is below the array's length. */
    static Value element(Site site) {
        Analysis facts = site.heapFacts();
        if (facts == null) return site.generic();
        Elements elements = new Elements(site, facts);
        if (!elements.arePacked()) return elements.read(new Container.Array(), site.values()::undefined);
        return elements.load(elements.storage(), site.values().in(site.operand(1), Rep.I64));
    }

    static Value append(Site site) {
        if (site.heapFacts() == null || !site.isHot()) return site.generic();
        Emitter out = site.out();
        Instr array = site.values().boxed(site.operand(0));
        Instr length = out.load(array, Names.ARRAY, "length", Rep.I64);
        Instr storage = out.load(array, Names.ARRAY, "elements", Rep.VALUE);
        Merge merge = site.merge();
        merge.when(out.likely(isBelowCapacity(out, length, storage)), () -> {
            out.emit(
                    new Op.StoreElement(BufferKind.SLOTS),
                    Rep.NONE,
                    storage,
                    length,
                    site.values().boxed(site.operand(1)));
            out.store(
                    array, Names.ARRAY, "length", out.machine(MachineOp.ADD, Rep.I64, length, out.number(1, Rep.I64)));
            return site.values().undefined();
        });
        return merge.finish(site.generic());
    }

    private static Container containerOf(Receiver receiver, boolean reads) {
        if (receiver.isPrimitive()) return reads && receiver.flow().is(Flow.STRING) ? new Container.Text() : OTHER;
        if (receiver.start().isArray()) return new Container.Array();
        return TypedArrayKind.of(receiver.start().struct())
                .<Container>map(Container.Typed::new)
                .orElse(OTHER);
    }

    private Value read(Container container, Supplier<Value> absent) {
        Value key = site.operand(1);
        if (container instanceof Container.Array && isInBounds()) return load(storage(), values.in(key, Rep.I64));
        Merge merge = site.merge();
        Block missed = out.newBlock();
        merge.add(readPresent(container, missed));
        out.enter(missed);
        return merge.finish(findsNothingElse(container) ? absent.get() : site.generic());
    }

    private Value readPresent(Container container, Block missed) {
        Instr index = index(missed);
        return switch (container) {
            case Container.Typed(TypedArrayKind kind) -> TypedElements.load(values, view(), kind, index, missed);
            case Container.Text _ -> character(index, missed);
            default -> arrayElement(index, missed);
        };
    }

    private Value write(Container container) {
        Value value = site.operand(2);
        boolean isTyped = container instanceof Container.Typed;
        if (isTyped && (!value.flow().is(Operators.SIMPLE) || site.instr().is(Operation.CREATE_DATA_PROPERTY)))
            return site.generic();
        Merge merge = site.merge();
        Block missed = out.newBlock();
        merge.add(writePresent(container, missed));
        out.enter(missed);
        return merge.finish(
                isTyped && !mayHaveSlowViews() && site.operand(1).flow().is(Flow.NUMBER)
                        ? values.undefined()
                        : site.generic());
    }

    private Value writePresent(Container container, Block missed) {
        Instr index = index(missed);
        if (container instanceof Container.Typed(TypedArrayKind kind)) {
            TypedElements.store(values, view(), kind, index, storedNumber(kind, missed), missed);
        } else {
            Instr storage = storage();
            if (!isInBounds()) requireWritable(storage, index, missed);
            out.emit(new Op.StoreElement(BufferKind.SLOTS), Rep.NONE, storage, index, values.boxed(site.operand(2)));
        }
        return values.undefined();
    }

    private Value storedNumber(TypedArrayKind kind, Block missed) {
        Value value = site.operand(2);
        boolean wraps = kind.elements().isSafeInteger() && kind != TypedArrayKind.UINT8_CLAMPED;
        if (wraps && value.flow().is(Flow.NUMBER)) return GuessedOperators.int32(values, value, missed);
        if (value.flow().is(Operators.SIMPLE)) return Operators.number(values, value);
        if (wraps) return GuessedOperators.int32(values, value, missed);
        out.require(Tests.hasKind(values, value, Flow.NUMBER), missed);
        return value.as(value.flow().only(Flow.NUMBER));
    }

    /** Below the length of an array of the usual shape, a hole may be filled if nothing is inherited there. */
    private void requireWritable(Instr storage, Instr index, Block missed) {
        if (inheritsNoElements || site.instr().is(Operation.CREATE_DATA_PROPERTY)) {
            Constant usual = values.linker().statics().shapes().ofArrays();
            out.require(out.is(out.load(receiver(), Names.OBJECT, "shape", Rep.VALUE), usual), missed);
        } else {
            out.require(values.runtime("isPristineArray", site.operand(0)).instr(), missed);
        }
        out.require(isBelowCapacity(out, index, storage), missed);
        out.require(out.test(MachineOp.LESS, index, length()), missed);
    }

    private Value arrayElement(Instr index, Block missed) {
        Instr storage = storage();
        out.require(
                arePacked() ? out.test(MachineOp.LESS_UNSIGNED, index, length()) : isBelowCapacity(out, index, storage),
                missed);
        Instr element = out.emit(new Op.LoadElement(BufferKind.SLOTS), Rep.VALUE, storage, index);
        if (!arePacked()) out.require(out.not(out.is(element, Constant.HOLE)), missed);
        return asElement(element);
    }

    private Value load(Instr storage, Instr index) {
        return asElement(out.emit(new Op.LoadElement(BufferKind.SLOTS), Rep.VALUE, storage, index));
    }

    /** Unboxes a number at once, so that what merges it with undefined can later be taken apart again. */
    private Value asElement(Instr element) {
        Keys keys = Keys.of(heap.element());
        Flow flow = arrays.stream()
                .map(array -> Lookup.own(heap, array, keys).value())
                .reduce(Flow.NONE, Flow::join);
        if (Reps.of(flow) != Rep.F64 || flow.may(Flow.FRACTION) || !flow.may(Flow.RANGE) || !site.isHot())
            return new Value(out.convert(element, Reps.of(flow)), flow);
        // Integers that are too large to prove mostly stay small, and the fast copy of a loop can keep them so.
        Merge merge = new Merge(values, flow);
        merge.when(
                out.likely(out.test(MachineOp.IS_INT32, element)),
                () -> new Value(out.convert(element, Rep.I32), Flow.INT32));
        return merge.finish(new Value(element, flow));
    }

    private Value character(Instr index, Block missed) {
        Instr length = out.convert(out.load(receiver(), Names.STRING, "length", Rep.I32), Rep.I64);
        out.require(out.test(MachineOp.LESS_UNSIGNED, index, length), missed);
        Value at = new Value(index, Flow.STRING_LENGTH);
        return values.runtime(Names.STRING_FROM_UNIT, values.runtime("codeUnitAt", site.operand(0), at));
    }

    /** The key as an I64, if it is an integer. */
    private Instr index(Block otherwise) {
        Value key = site.operand(1);
        if (key.flow().isSafeInteger()) return values.in(key, Rep.I64);
        if (key.rep() == Rep.VALUE) {
            out.require(out.test(MachineOp.IS_INT32, key.instr()), otherwise);
            return out.convert(out.convert(key.instr(), Rep.I32), Rep.I64);
        }
        Instr index = out.machine(MachineOp.TRUNCATE, Rep.I64, key.instr());
        out.require(out.test(MachineOp.EQUAL, out.convert(index, Rep.F64), key.instr()), otherwise);
        return index;
    }

    /** Whether a key that misses the fast path is sure to find nothing. */
    private boolean findsNothingElse(Container container) {
        Flow key = site.operand(1).flow();
        if (container instanceof Container.Typed && mayHaveSlowViews()) return false;
        if (!key.is(Flow.NUMBER | Flow.UNDEFINED) || (container instanceof Container.Array && !arePacked()))
            return false;
        // A boxed -0 misses the fast path, but is the index 0.
        if (site.operand(1).rep() == Rep.VALUE && key.may(Flow.MINUS_ZERO)) return false;
        Keys others = heap.keys(key.only(Flow.UNDEFINED));
        for (Receiver receiver : Receiver.split(heap, site.operand(0).flow())) {
            if (!containerOf(receiver, true).equals(container)) continue;
            Found named = Lookup.inherited(heap, receiver.start(), others);
            if (named.isExotic() || named.has(Property.EXISTS)) return false;
            boolean inherits = receiver.isPrimitive()
                    ? Lookup.isTouched(heap, receiver.start(), heap.element())
                            || !site.tests().inheritsNoElements(receiver.start())
                    : !site.tests().inheritsNoElements(receiver.start());
            if (inherits) return false;
        }
        return true;
    }

    /** A view of fixed length on a resizable buffer has no fast path at all. */
    private boolean mayHaveSlowViews() {
        return Views.mayShrink(values);
    }

    private boolean arePacked() {
        return arrays.stream().allMatch(array -> ArrayFacts.isPacked(heap, array));
    }

    private boolean isInBounds() {
        return !arrays.isEmpty()
                && arrays.stream()
                        .allMatch(array -> ArrayFacts.isInBounds(
                                heap, array, site.operand(1).flow()));
    }

    private Instr receiver() {
        return values.boxed(site.operand(0));
    }

    private TypedElements.View view() {
        return site.views().of(site.instr().operand(0), receiver());
    }

    private Instr storage() {
        return out.load(receiver(), Names.ARRAY, "elements", Rep.VALUE);
    }

    private Instr length() {
        return out.load(receiver(), Names.ARRAY, "length", Rep.I64);
    }

    private static Instr isBelowCapacity(Emitter out, Instr index, Instr storage) {
        Instr capacity = out.machine(
                MachineOp.ZERO_EXTEND, Rep.I64, out.emit(new Op.BufferLength(BufferKind.SLOTS), Rep.I32, storage));
        return out.test(MachineOp.LESS_UNSIGNED, index, capacity);
    }
}
