package dev.nts.analysis;

import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.ArrayFacts;
import dev.nts.analysis.heap.Cell;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Lookup;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Header;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The flow through globals, scopes, closures, and the library's structs and buffers. */
final class StructRules {
    private static final String SCOPE_FIELD = "scope";

    private final Analysis analysis;
    private final Heap heap;
    private final Definitions definitions;
    private final Map<String, Cell> globals = new HashMap<>();

    StructRules(Analysis analysis) {
        this.analysis = analysis;
        heap = analysis.heap();
        definitions = heap.definitions();
    }

    Flow apply(Site site) {
        switch (site.instr().op()) {
            case Op.LoadGlobal(String name) -> {
                return global(name).read();
            }
            case Op.LoadField(String struct, String field) -> {
                return load(site.operand(0), struct, field);
            }
            case Op.LoadElement _ -> {
                return elements(site.operand(0));
            }
            case Op.New(String struct) -> {
                return allocate(site, struct);
            }
            case Op.NewCoroutine _ -> {
                return Flow.of(analysis.allocation(site, this::newCoroutine));
            }
            case Op.NewClosure(String function) -> {
                return closure(site, function);
            }
            case Op.CallKernel(KernelFunction kernel) -> {
                return kernel(site, kernel);
            }
            case Op.StoreGlobal(String name) ->
                global(name)
                        .add(analysis.tests()
                                .restrict(
                                        site.operand(0),
                                        definitions.global(name).type()));
            case Op.StoreField(String struct, String field) -> store(site.operand(0), struct, field, site.operand(1));
            case Op.StoreElement _ -> write(site.operand(0), ArrayFacts.BUFFER_ELEMENTS, site.operand(2));
            default ->
                throw new IllegalArgumentException("no rule for " + site.instr().op());
        }
        return Flow.ONLY_UNDEFINED;
    }

    Cell global(String name) {
        return globals.computeIfAbsent(name, _ -> {
            Cell cell = heap.newCell();
            Constant initial = definitions.global(name).initial();
            if (initial != null) cell.add(analysis.constant(initial));
            return cell;
        });
    }

    Flow scopeOf(HeapObject closure) {
        if (closure.constant() != null) return Flow.ONLY_UNDEFINED;
        return heap.property(closure, heap.field(SCOPE_FIELD)).value().read();
    }

    Flow load(Flow objects, String struct, String field) {
        Flow holders = analysis.tests().instances(objects, struct, true);
        if (holders.isNone()) return Flow.NONE;
        Flow declared = analysis.tests().field(struct, field);
        if (struct.equals(Names.ARRAY) && field.equals("length"))
            return each(holders, array -> ArrayFacts.length(heap, array));
        if (struct.equals(Names.FUNCTION) && field.equals(SCOPE_FIELD) && !holders.hasWhole(Flow.OBJECT)) {
            return each(holders, this::scopeOf);
        }
        if (!isTracked(struct) || holders.hasWhole(Flow.OPAQUE))
            return declared.join(isTracked(struct) ? read(holders, key(struct, field)) : Flow.NONE);
        boolean tainted = HeapObject.in(holders).stream()
                .anyMatch(object -> object.state().has(HeapObject.TAINTED));
        return read(holders, key(struct, field)).join(tainted ? declared : Flow.NONE);
    }

    void store(Flow objects, String struct, String field, Flow value) {
        Flow stored = analysis.tests()
                .restrict(value, definitions.field(struct, field).type());
        if (isTracked(struct)) write(analysis.tests().instances(objects, struct, true), key(struct, field), stored);
        else heap.escape(stored);
    }

    /** The core's constructors are not analysed, but each takes the prototype first. */
    void noteInitialiser(Site site, String function) {
        if (!function.endsWith(Names.initialiser("")) || !site.operand(0).is(Flow.OBJECT)) return;
        Header header = analysis.bodies().header(function);
        if (!header.has(Header.Trait.OPAQUE) || header.parameters().size() < 2) return;
        for (HeapObject object : heap.targets(site.operand(0))) {
            object.prototypes().add(site.operand(1).only(Flow.OBJECT | Flow.NULL));
        }
    }

    private Flow allocate(Site site, String struct) {
        int kind = analysis.tests().types().kindOf(struct);
        if (kind == Flow.BIGINT) analysis.noteBigInts();
        if (kind != Flow.OBJECT && (kind != Flow.OPAQUE || !isTracked(struct))) return Flow.of(kind);
        return Flow.of(analysis.allocation(site, () -> {
            HeapObject object = heap.newObject(struct, null);
            if (object.isArray()) ArrayFacts.initialise(heap, object, Flow.number(0));
            if (heap.isExotic(object)) new ExoticRules(analysis).attach(object);
            return object;
        }));
    }

    private HeapObject newCoroutine() {
        HeapObject coroutine = heap.newObject(Names.COROUTINE, null);
        for (String struct : heap.lineage(Names.COROUTINE)) {
            for (Struct.Field field : definitions.struct(struct).fields()) {
                if (field.type().rep() == Rep.VALUE) continue;
                boolean isFlag = field.type().kind() == Type.Kind.BOOLEAN;
                Flow initial =
                        isFlag ? Flow.of(Flow.FALSE) : analysis.tests().types().all(field.type());
                write(Flow.of(coroutine), key(struct, field.name()), initial);
            }
        }
        return coroutine;
    }

    private Flow closure(Site site, String function) {
        HeapObject closure = analysis.allocation(
                site, () -> heap.newClosure(analysis.bodies().header(function)));
        heap.define(closure, heap.field(SCOPE_FIELD), 0).value().add(site.operand(0));
        return Flow.of(closure);
    }

    private Flow kernel(Site site, KernelFunction kernel) {
        return switch (kernel.name()) {
            case "newSlots" -> buffer(site, Flow.NONE);
            case "newWeakSlots", "newEphemerons" -> buffer(site, Flow.of(Flow.NULL | Flow.HOLE));
            case "resizeSlots" -> site.operand(0).only(Flow.STRUCT | Flow.OPAQUE);
            case "exceptBuiltIns" ->
                site.operand(0).filter(~0, atom -> !(atom instanceof HeapObject object && object.isBuiltIn()));
            case "copySlots" -> {
                write(site.operand(0), ArrayFacts.BUFFER_ELEMENTS, elements(site.operand(2)));
                yield Flow.ONLY_UNDEFINED;
            }
            default -> analysis.tests().types().all(kernel.result());
        };
    }

    private Flow buffer(Site site, Flow initial) {
        Flow buffer = Flow.of(analysis.allocation(site, () -> heap.newObject(BufferKind.SLOTS.typeName(), null)));
        write(buffer, ArrayFacts.BUFFER_ELEMENTS, initial);
        return buffer;
    }

    private Flow elements(Flow buffers) {
        Flow known = read(buffers.only(Flow.STRUCT), ArrayFacts.BUFFER_ELEMENTS);
        return buffers.hasWhole(Flow.OPAQUE) ? known.join(Flow.TOP) : known;
    }

    private Flow read(Flow holders, String key) {
        Atom field = heap.field(key);
        return each(holders, holder -> Lookup.field(heap, holder, field));
    }

    private void write(Flow holders, String key, Flow value) {
        if (holders.hasWhole(Flow.OPAQUE)) heap.escape(value);
        for (HeapObject holder : heap.targets(holders))
            heap.define(holder, heap.field(key), 0).value().add(value);
    }

    private Flow each(Flow holders, Function<HeapObject, Flow> part) {
        Flow result = Flow.NONE;
        for (HeapObject holder : heap.targets(holders)) result = result.join(part.apply(holder));
        return result;
    }

    private boolean isTracked(String struct) {
        return definitions.struct(struct).role() != Struct.Role.OPAQUE;
    }

    private static String key(String struct, String field) {
        return struct + "." + field;
    }
}
