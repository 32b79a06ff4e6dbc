package dev.nts.optimiser.specialise;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.body.Refinements;
import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.guess.Guess;
import dev.nts.analysis.heap.Found;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Lookup;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.NumberText;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads and writes of named properties: a slot or a constant where that is proved, else an inline cache. */
final class Properties {
    private static final int MOST_KEYS_TESTED = 4;

    private Properties() {}

    static Value translate(Site site, Operation operation) {
        return switch (operation) {
            case GET, SET, SET_SLOPPY, GET_IF_PRESENT, CREATE_DATA_PROPERTY -> {
                if (isName(site.operand(1).flow())) yield named(site, operation);
                if (isLikelyOneSymbol(site, operation)) yield Caches.bySymbol(site, operation);
                yield isFewNames(site) ? byName(site, operation) : Elements.translate(site, operation);
            }
            case GET_PRIVATE, SET_PRIVATE -> isName(site.operand(1).flow()) ? named(site, operation) : site.generic();
            case GET_GLOBAL -> global(site);
            default -> generic(site, operation);
        };
    }

    /** The path that is right for any operands. */
    static Value generic(Site site, Operation operation) {
        boolean paysOff = site.analysis() == null
                ? site.optimises() && !site.instance().header().has(Header.Trait.COLD)
                : site.isRepeated();
        return paysOff && isCached(operation) && isName(site.operand(1).flow())
                ? Caches.access(site, operation)
                : site.generic();
    }

    private static boolean isCached(Operation operation) {
        return Operation.ON_ONE_PROPERTY.contains(operation) && operation != Operation.GET_GLOBAL
                || Operation.ON_PRIVATE_NAMES.contains(operation);
    }

    private static boolean isName(Flow key) {
        return key.constant() instanceof Constant.Symbol
                || (key.constant() instanceof Constant.Text(String text) && !NumberText.isCanonical(text));
    }

    /** A symbol that the program makes is no constant, but is usually kept in a variable of its module. */
    private static boolean isLikelyOneSymbol(Site site, Operation operation) {
        return (operation == Operation.GET || operation == Operation.SET || operation == Operation.SET_SLOPPY)
                && site.isRepeated()
                && site.operand(1).flow().may(Flow.SYMBOL)
                && Refinements.original(site.instr().operand(1)).op() instanceof Op.LoadGlobal
                && !isFewNames(site)
                && !site.guess(1).may(Guess.NUMBER | Guess.STRING);
    }

    private static boolean isFewNames(Site site) {
        Flow key = site.operand(1).flow();
        return site.isHot()
                && !key.hasWhole(~0)
                && key.atoms().size() <= MOST_KEYS_TESTED
                && key.atoms().stream().allMatch(atom -> isName(Flow.of(atom)));
    }

    private static Value byName(Site site, Operation operation) {
        Values values = site.values();
        Merge merge = site.merge();
        for (Atom name : site.operand(1).flow().atoms()) {
            List<Value> operands = new ArrayList<>(site.operands());
            operands.set(1, values.implied(Flow.of(name)));
            Instr matches = site.out()
                    .test(
                            MachineOp.EQUAL,
                            site.operand(1).instr(),
                            operands.get(1).instr());
            merge.when(
                    matches,
                    () -> named(
                            new Site(values, site.views(), site.instance(), site.analysis(), site.instr(), operands),
                            operation));
        }
        // A list of keys may have more than the analysis needed to know of.
        return merge.finish(site.generic());
    }

    private static Value global(Site site) {
        Analysis facts = site.heapFacts();
        if (facts == null || site.result().constant() == null) return cachedGlobal(site);
        Heap heap = facts.heap();
        Found found = Lookup.inherited(
                heap,
                heap.builtin(Names.GLOBAL_OBJECT),
                heap.keys(site.operand(0).flow()));
        return found.isQuiet() && !found.mayBeAbsent() ? site.values().implied(site.result()) : cachedGlobal(site);
    }

    private static Value cachedGlobal(Site site) {
        return site.isRepeated() ? Caches.global(site) : site.generic();
    }

    private static Value named(Site site, Operation operation) {
        Analysis facts = site.heapFacts();
        if (facts == null || operation == Operation.GET_IF_PRESENT || operation == Operation.CREATE_DATA_PROPERTY) {
            return generic(site, operation);
        }
        Heap heap = facts.heap();
        Layouts layouts = site.values().linker().layouts();
        Atom key = heap.atom(Objects.requireNonNull(site.operand(1).flow().constant()));
        boolean reads = operation == Operation.GET || operation == Operation.GET_PRIVATE;
        Dispatch<Access> dispatch = new Dispatch<>(
                site,
                heap,
                Access.UNPROVED,
                receiver -> reads
                        ? Access.toRead(heap, layouts, receiver, key, operation == Operation.GET_PRIVATE)
                        : Access.toWrite(heap, layouts, receiver, key));
        return dispatch.emit(
                (access, structs) -> reads ? read(site, access, structs) : write(site, access, structs),
                () -> generic(site, operation));
    }

    private static Value read(Site site, Access access, List<String> structs) {
        Values values = site.values();
        Instr object = values.boxed(site.operand(0));
        return switch (access) {
            case Access.Known(Flow value) -> values.implied(value);
            case Access.ArrayLength _ ->
                new Value(site.out().load(object, Names.ARRAY, "length", Rep.I64), Flow.UINT32);
            case Access.StringLength _ ->
                new Value(site.out().load(object, Names.STRING, "length", Rep.I32), Flow.STRING_LENGTH);
            case Access.Slot slot ->
                new Value(
                        loadSlot(values, object, slot, structs), values.types().all(slot.type()));
            case Access.Through(HeapObject getter) -> callAccessor(site, getter, List.of());
            case Access.Unproved _ -> throw new IllegalArgumentException("an unproved read takes the slow path");
        };
    }

    private static Value write(Site site, Access access, List<String> structs) {
        Values values = site.values();
        if (access instanceof Access.Through(HeapObject setter)) {
            return callAccessor(site, setter, List.of(site.operand(2))).flow().isNone()
                    ? values.none()
                    : values.undefined();
        }
        Access.Slot slot = (Access.Slot) access;
        Instr object = values.boxed(site.operand(0));
        Rep rep = slot.type().rep();
        Instr value = values.in(site.operand(2), rep);
        if (structs.size() == 1) {
            site.out().store(object, structs.getFirst(), Layouts.Layout.field(slot.index()), value);
        } else {
            KernelCall store = rep == Rep.I32
                    ? KernelCall.STORE_INT32_SLOT
                    : rep == Rep.F64 ? KernelCall.STORE_NUMBER_SLOT : KernelCall.STORE_VALUE_SLOT;
            values.kernel(store, object, site.out().number(slot.index(), Rep.I32), value);
        }
        return values.undefined();
    }

    private static Instr loadSlot(Values values, Instr object, Access.Slot slot, List<String> structs) {
        Rep rep = slot.type().rep();
        if (structs.size() == 1)
            return values.out().load(object, structs.getFirst(), Layouts.Layout.field(slot.index()), rep);
        KernelCall load = rep == Rep.I32
                ? KernelCall.LOAD_INT32_SLOT
                : rep == Rep.F64 ? KernelCall.LOAD_NUMBER_SLOT : KernelCall.LOAD_VALUE_SLOT;
        return values.kernel(load, object, values.out().number(slot.index(), Rep.I32));
    }

    private static Value callAccessor(Site site, HeapObject accessor, List<Value> arguments) {
        Values values = site.values();
        Inputs inputs = Inputs.Listed.call(values, values.implied(Flow.of(accessor)), site.operand(0), arguments);
        return Calls.function(site, Objects.requireNonNull(accessor.function()), inputs);
    }
}
