package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.guess.Guess;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Reps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Accesses by a constant name of which nothing is proved. The library's {@code core/cache} does the learning.
 * Where it is worth the size, the most likely kind of hit is spelt out here.
 */
final class Caches {
    /** Where the spelt-out hit finds the value, in the order of the library's numbers for these. */
    private enum Place {
        INLINE_SLOT,
        SIDE_SLOT,
        HOLDER
    }

    private static final String SITE = "CacheSite";

    private final Site site;
    private final Values values;
    private final Emitter out;
    private final Value cache;

    private Caches(Site site, Value key, Place place) {
        this(site, Objects.requireNonNull(key.flow().constant()), place);
    }

    private Caches(Site site, Constant wanted, Place place) {
        this.site = site;
        values = site.values();
        out = site.out();
        // A function's instances share their caches, so that copies that come out the same can merge.

        String name =
                "cache#" + site.instance().header().name() + "#" + site.instr().id() + "#" + place.ordinal() + "#"
                        + values.linker().statics().lower(wanted);
        Map<String, Constant> fields =
                Map.of("shape", Constant.HOLE, "key", wanted, "expects", Constant.of(place.ordinal()));
        cache = values.constant(values.linker().statics().struct(name, SITE, _ -> fields));
    }

    static Value access(Site site, Operation operation) {
        return switch (operation) {
            case GET -> isLikelyInherited(site) ? readMethod(site) : readData(site);
            case GET_PRIVATE ->
                new Caches(site, site.operand(1), Place.INLINE_SLOT).readSlot(site.merge(), "getPrivateCached");
            case SET -> write(site, helper(site, "setCached", "setSlotCached"));
            case SET_SLOPPY -> write(site, "setSloppyCached");
            case SET_PRIVATE -> write(site, "setPrivateCached");
            case CREATE_DATA_PROPERTY, INIT_PROPERTY -> write(site, "defineCached");
            default -> site.generic();
        };
    }

    /** For a key that is probably the same symbol every time. */
    static Value bySymbol(Site site, Operation operation) {
        Caches caches = new Caches(site, Constant.HOLE, Place.INLINE_SLOT);
        List<Value> operands = new ArrayList<>(site.operands());
        operands.add(caches.cache);
        String function = switch (operation) {
            case GET -> "getSymbolCached";
            case SET -> "setSymbolCached";
            default -> "setSymbolSloppyCached";
        };
        return site.values().runtime(function, operands);
    }

    static Value global(Site site) {
        Caches caches = new Caches(site, site.operand(0), Place.HOLDER);
        Merge merge = site.merge();
        if (site.spellsOut()) {
            Instr isFilled = caches.out.not(caches.out.is(caches.field("shape", Rep.VALUE), Constant.HOLE));
            merge.when(caches.out.likely(isFilled), caches::loadFromHolder);
        }
        return merge.finish(site.values().runtime("getGlobalCached", caches.cache));
    }

    /** Where the likely hit is not spelt out, the library's function tries it first. */
    private static String helper(Site site, String afterMiss, String whole) {
        return site.spellsOut() ? afterMiss : whole;
    }

    private static boolean isLikelyInherited(Site site) {
        Constant key = site.operand(1).flow().constant();
        return Constant.of("constructor").equals(key)
                || site.instance().body().users(site.instr()).stream()
                        .anyMatch(user ->
                                user.op() instanceof Op.Call && user.operand(0).equals(site.instr()));
    }

    private static Value readMethod(Site site) {
        Caches caches = new Caches(site, site.operand(1), Place.HOLDER);
        Merge merge = site.merge();
        if (site.spellsOut()) GuessedCalls.findStringMethod(site, merge);
        caches.whenHit(merge, caches::loadFromHolder);
        return merge.finish(
                site.values().runtime(helper(site, "getCached", "getInheritedCached"), site.operand(0), caches.cache));
    }

    /** As for what {@code JSON.parse} gives. */
    private static Value readSide(Site site) {
        Caches caches = new Caches(site, site.operand(1), Place.SIDE_SLOT);
        Merge merge = site.merge();
        caches.whenHit(merge, () -> caches.loadFromSide(caches.receiver()));
        return merge.finish(site.values().runtime("getCached", site.operand(0), caches.cache));
    }

    /** Only a literal or a class of the program gives its objects inline slots. */
    private static boolean lacksInlineSlots(Flow receiver) {
        return !receiver.hasWhole(Flow.OBJECT)
                && HeapObject.in(receiver).stream()
                        .noneMatch(object -> object.source() instanceof HeapObject.Source.Literal literal
                                && !literal.function().isPlain());
    }

    private static Value readData(Site site) {
        boolean isLength = Constant.of("length").equals(site.operand(1).flow().constant());
        if (!isLength && site.spellsOut() && lacksInlineSlots(site.operand(0).flow())) return readSide(site);
        Caches caches = new Caches(site, site.operand(1), Place.INLINE_SLOT);
        Merge merge = site.merge();
        if (!site.spellsOut() || !isLength) return caches.readSlot(merge, helper(site, "getCached", "getSlotCached"));
        Guess receiver = site.guess(0);
        if (receiver.may(Guess.ARRAY) || !receiver.may(Guess.CONTAINER))
            caches.readLength(merge, Names.ARRAY, Flow.UINT32);
        if (receiver.may(Guess.STRING) || !receiver.may(Guess.CONTAINER))
            caches.readLength(merge, Names.STRING, Flow.STRING_LENGTH);
        return merge.finish(site.values().runtime("getCached", site.operand(0), caches.cache));
    }

    private void readLength(Merge merge, String struct, Flow length) {
        merge.when(
                out.emit(new Op.IsInstance(struct), Rep.BOOL, receiver()),
                () -> new Value(out.load(receiver(), struct, "length", Reps.of(length)), length));
    }

    private Value readSlot(Merge merge, String otherwise) {
        whenHit(merge, () -> new Value(values.kernel(KernelCall.LOAD_VALUE_SLOT, receiver(), index()), Flow.ANYTHING));
        return merge.finish(values.runtime(otherwise, site.operand(0), cache));
    }

    private static Value write(Site site, String otherwise) {
        Caches caches = new Caches(site, site.operand(1), Place.INLINE_SLOT);
        Merge merge = site.merge();
        caches.whenHit(merge, caches::storeSlot);
        return merge.finish(site.values().runtime(otherwise, site.operand(0), site.operand(2), caches.cache));
    }

    /** Storing the shape every time makes adding a property the same as changing one. */
    private Value storeSlot() {
        Instr shape = field("partner", Rep.VALUE);
        values.kernel(KernelCall.STORE_SLOT_AND_SHAPE, receiver(), index(), values.boxed(site.operand(2)), shape);
        return values.undefined();
    }

    private Value loadFromHolder() {
        return loadFromSide(field("partner", Rep.VALUE));
    }

    private Value loadFromSide(Instr object) {
        Instr side = out.load(object, Names.OBJECT, "extra", Rep.VALUE);
        return new Value(
                out.emit(new Op.LoadElement(BufferKind.SLOTS), Rep.VALUE, side, field("index", Rep.I64)),
                Flow.ANYTHING);
    }

    private void whenHit(Merge merge, Supplier<Value> path) {
        if (!site.spellsOut() || !site.operand(0).flow().may(Flow.OBJECT)) return;
        merge.when(out.likely(values.kernel(KernelCall.HAS_SHAPE, receiver(), field("shape", Rep.VALUE))), path);
    }

    private Instr receiver() {
        return values.boxed(site.operand(0));
    }

    private Instr index() {
        return out.convert(field("index", Rep.I64), Rep.I32);
    }

    private Instr field(String name, Rep rep) {
        return out.load(cache.instr(), SITE, name, rep);
    }
}
