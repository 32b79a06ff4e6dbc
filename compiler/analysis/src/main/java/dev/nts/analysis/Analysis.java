package dev.nts.analysis;

import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.body.Body;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Cell;
import dev.nts.analysis.heap.FunctionKinds;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.TypedArrayKind;
import dev.nts.analysis.heap.Worklist;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Header;
import dev.nts.ir.HostLink;
import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One inclusion-based flow analysis from the program's entry, which finds what is reachable and what
 * every value may be. It follows the library's code like the program's, but has a model of each generic
 * operation in place of the core's code. Once {@link #run} returns, the facts no longer change.
 *
 * <p>A program that walks objects by arbitrary keys can reach, and so might replace, nearly any built-in.
 * Following the library then takes long and proves nothing, so the analysis is abandoned for a
 * <em>coarse</em> one, to which the library and its objects are simply unknown.
 */
public final class Analysis implements Surroundings {
    /** The library's function for the whole of {@code instanceof}. */
    public static final String INSTANCE_OF = "ordinaryInstanceOf";

    private static final int MOST_DIRECT_CALLEES = 8;
    private static final int MOST_ROWS_TOLD_APART = 6;

    /** The structs of which the core makes objects unseen. */
    private static final List<String> MADE_BY_CORE =
            List.of(Names.OBJECT, Names.ARRAY, Names.FUNCTION, Names.CONSTRUCTOR, Names.ERROR);

    private static final List<String> ERRORS_OF_CORE =
            List.of("", "Type", "Range", "Syntax", "Reference", "URI", "Eval");

    /**
     * @param coarse whether to leave the library unknown
     * @param budget how many steps of work to allow unless it is coarse
     * @param stressGuards whether guards are to fail on purpose
     */
    public record Options(boolean coarse, long budget, boolean stressGuards) {}

    private record Allocation(@Nullable Instance instance, Instr instr) {}

    private final Bodies bodies;
    private final Options options;
    private final Heap heap;
    private final TypeTests tests;
    private final Contexts contexts;
    private final Calls calls;
    private final StructRules structs;
    private final ArrayRules arrays;
    private final PropertyRules properties;
    private final ObjectRules objects;
    private final Refusals refusals;
    private final KernelUse kernelUse;
    private final Cell thrown;
    private final Map<Allocation, HeapObject> allocations = new HashMap<>();
    private final Map<List<Object>, List<HeapObject>> rows = new HashMap<>();
    private boolean makesBigInts;
    private @Nullable Site firstExotic;

    private Analysis(Bodies bodies, Definitions definitions, Options options) {
        this.bodies = bodies;
        this.options = options;
        heap = new Heap(new Worklist(), definitions, new FunctionsOfHeap(), options.coarse());
        tests = new TypeTests(heap, this::mayInstantiate);
        kernelUse = new KernelUse(bodies);
        thrown = heap.newCell();
        contexts = new Contexts(bodies, this);
        calls = new Calls(this, contexts);
        refusals = new Refusals(heap, bodies.programFunctions());
        structs = new StructRules(this);
        arrays = new ArrayRules(this);
        properties = new PropertyRules(this);
        objects = new ObjectRules(this);
    }

    public static Analysis run(Bodies bodies, Definitions definitions, String entry, Options options) {
        Analysis analysis = new Analysis(bodies, definitions, options);
        if (!options.coarse()) analysis.heap.worklist().setBudget(options.budget());
        analysis.addErrorsOfCore();
        analysis.calls.direct(null, entry, List.of(), false);
        bodies.programFunctions().forEach(function -> analysis.enterIfExported(function.header()));
        if (options.coarse()) HostLink.allIn(definitions).forEach(analysis::letLibraryFollow);
        analysis.heap.worklist().drain();
        analysis.heap.worklist().seal();
        return analysis;
    }

    private void letLibraryFollow(HostLink link) {
        heap.escape(global(link.name()));
    }

    private void enterIfExported(Header function) {
        if (!function.has(Header.Trait.EXPORTED)) return;
        calls.direct(
                null,
                function.name(),
                function.parameters().stream().map(tests.types()::all).toList(),
                false);
    }

    private void addErrorsOfCore() {
        if (options.coarse()) {
            thrown.add(Flow.ANYTHING);
            heap.worklist().maintain(() -> heap.escape(thrown.read()));
            return;
        }
        for (String kind : ERRORS_OF_CORE) {
            Flow prototype = Flow.of(heap.builtin(kind + "ErrorPrototype"));
            thrown.add(objects.initialiseError(heap.newObject(Names.ERROR, null), prototype, Flow.ANY_STRING));
        }
    }

    /** Whether it stopped short, so that no fact can be relied on. */
    public boolean isAbandoned() {
        return heap.worklist().isAbandoned();
    }

    /** Where it was when it stopped short, which is only near the cause, and then the reads that may have led there. */
    public List<Cause> whyAbandoned() {
        Origin at = heap.worklist().lastReader() instanceof Site site ? Causes.placeOf(site) : Origin.GENERATED;
        // A proxy's traps are run by the core, so no call leads from them back to the program.
        if (at.inLibrary() && firstExotic != null) at = Causes.placeOf(firstExotic);
        List<Cause> causes =
                new ArrayList<>(List.of(new Cause(at, heap.worklist().whyAbandoned())));
        causes.addAll(Causes.arbitraryReads(instances()));
        return causes;
    }

    /** Whether it has facts about the function. If not, callers use the function's lone instance. */
    public boolean follows(Header function) {
        return !function.has(Header.Trait.OPAQUE) && !(options.coarse() && function.has(Header.Trait.LIBRARY));
    }

    /** Whether a call of this flow tests for each function and calls it directly. */
    public static boolean isDispatchedDirectly(Flow callee) {
        if (callee.hasWhole(Flow.OBJECT)) return false;
        long functions = HeapObject.in(callee).stream()
                .filter(object -> object.function() != null)
                .count();
        return functions <= MOST_DIRECT_CALLEES;
    }

    /** Likewise for {@code new}. */
    public static boolean isConstructedDirectly(Flow callee) {
        return isDispatchedDirectly(callee)
                && HeapObject.in(callee).stream()
                        .noneMatch(object ->
                                object.function() instanceof Header function && function.has(Header.Trait.IGNORES_NEW));
    }

    /** Whether invoking the function in this way gets to its body. */
    public static boolean accepts(Header function, boolean constructs) {
        return constructs ? FunctionKinds.isConstructor(function.kind()) : function.kind() != Header.Kind.CLASS;
    }

    public List<Instance> instances() {
        return contexts.all();
    }

    /** The typed or the general instance of one of the program's functions, if it is ever entered. */
    public @Nullable Instance instance(String function, Instance.Context context) {
        Instance instance = contexts.existing(function, context);
        return instance != null && instance.isEntered() ? instance : null;
    }

    public Flow global(String name) {
        return structs.global(name).read();
    }

    /** What a struct's field may hold in these objects. */
    public Flow field(Flow objects, String struct, String field) {
        return structs.load(objects, struct, field);
    }

    /** The places in the program's own code that it can reach and that cannot be compiled. */
    public List<Refusal> refusals() {
        return refusals.confirmed(bodies.programFunctions());
    }

    public boolean mayInstantiate(String struct) {
        return options.coarse() || MADE_BY_CORE.contains(struct) || heap.isInstantiated(struct);
    }

    /** Whether anything that the program reaches, short of the core's operations, calls this kernel function. */
    public boolean mayCallKernel(String function) {
        return options.coarse() || kernelUse.includes(function);
    }

    public boolean makesBigInts() {
        return options.coarse() || makesBigInts;
    }

    @Override
    public Heap heap() {
        return heap;
    }

    @Override
    public TypeTests tests() {
        return tests;
    }

    @Override
    public Flow constant(Constant value) {
        makesBigInts |= value instanceof Constant.BigInt;
        return heap.flowOf(value);
    }

    @Override
    public Flow toPrimitive(Site site, Flow values, String hint) {
        return calls.direct(site, "toPrimitive", List.of(values, Flow.of(heap.text(hint))), true);
    }

    @Override
    public void thrown(Flow exception) {
        thrown.add(exception);
    }

    @Override
    public Flow effect(Site site) {
        return switch (site.instr().op()) {
            case Op.Call _ -> calls.call(site);
            case Op.Construct _ -> calls.construct(site);
            case Op.CallDirect(String function) -> {
                structs.noteInitialiser(site, function);
                yield calls.direct(
                        site, function, site.operandsFrom(0), site.instance().standsIn());
            }
            case Op.CallKernel(KernelFunction kernel) -> {
                kernelUse.note(kernel);
                if (kernel.name().equals("foreign_claimSlot")) calls.fromC(site.operand(2));
                yield structs.apply(site);
            }
            case Op.Caught _ -> options.coarse() ? Flow.ANYTHING : thrown.read();
            case Op.Refuse(String cause, String help) -> {
                if (!refusals.refuse(site, cause, help)) yield Flow.ONLY_UNDEFINED;
                // The build will fail, and going on finds its other errors too.
                calls.unknown().mayGiveAnything();
                yield Flow.ANYTHING;
            }
            case Op.NewObject(List<Constant> keys) -> objects.literal(site, keys);
            case Op.ArrayLiteral _ -> arrays.literal(site);
            case Op.Generic(Operation operation) -> operation(site, operation);
            default -> structs.apply(site);
        };
    }

    private Flow operation(Site site, Operation operation) {
        if (Operation.ON_PLAIN_ARRAYS.contains(operation)) return arrays.apply(site, operation);
        return Operation.ON_ONE_PROPERTY.contains(operation) || Operation.ON_PRIVATE_NAMES.contains(operation)
                ? properties.apply(site, operation)
                : objects.apply(site, operation);
    }

    /** A call into code that is not analysed. */
    Flow opaque(Header function, Arguments arguments) {
        for (HeapObject passed : HeapObject.in(arguments.from(0).only(Flow.STRUCT))) {
            if (BufferKind.named(passed.struct()).isEmpty()) passed.state().raise(HeapObject.TAINTED);
        }
        kernelUse.noteOpaque(function.name());
        if (!function.has(Header.Trait.OPAQUE))
            arguments.from(0).only(Flow.SYMBOL).atoms().forEach(heap::escapePrivateName);
        if (!function.has(Header.Trait.OPAQUE))
            heap.escape(arguments.receiver().join(arguments.from(0)).only(Flow.OBJECT));
        if (function.name().equals(Names.IS_WINDOWS)) return constantReturnedBy(function);
        Flow result = tests.types().all(function.result());
        boolean takesBigInts = function.parameters().stream()
                .anyMatch(type -> tests.types().all(type).is(Flow.BIGINT));
        makesBigInts |= result.without(Flow.NULL).is(Flow.BIGINT) && !takesBigInts;
        return result;
    }

    private Flow constantReturnedBy(Header function) {
        Instr returned = bodies.get(function.name())
                .function()
                .blocks()
                .getLast()
                .terminator()
                .operand(0);
        return constant(Objects.requireNonNull(returned.constant()));
    }

    /** The abstract object that a site makes. The instances of a program's function share theirs. */
    HeapObject allocation(Site site, Supplier<HeapObject> create) {
        Instance owner = site.instance().header().has(Header.Trait.LIBRARY) ? site.instance() : null;
        Allocation allocation = new Allocation(owner, site.instr());
        HeapObject known = allocations.get(allocation);
        if (known != null) return known;
        HeapObject made = create.get();
        allocations.put(allocation, made);
        if (firstExotic == null && heap.isExotic(made)) firstExotic = site;
        makesBigInts |=
                made.isA(Names.TYPED_ARRAY) && TypedArrayKind.of(made.struct()).isEmpty();
        return made;
    }

    /**
     * The abstract object of a literal. The rows of a table of data would soon be too many to tell apart,
     * so beyond the first few, those with the same form share one.
     */
    HeapObject literal(Site site, Object form, Supplier<HeapObject> create) {
        Body body = site.instance().body();
        if (body.header().has(Header.Trait.LIBRARY) || !body.isRow(site.instr())) return allocation(site, create);
        List<HeapObject> alike = rows.computeIfAbsent(List.of(body, form), _ -> new ArrayList<>());
        return allocation(site, () -> {
            if (alike.size() < MOST_ROWS_TOLD_APART) alike.add(create.get());
            return alike.getLast();
        });
    }

    Bodies bodies() {
        return bodies;
    }

    boolean stressesGuards() {
        return options.stressGuards();
    }

    Calls calls() {
        return calls;
    }

    StructRules structs() {
        return structs;
    }

    ArrayRules arrays() {
        return arrays;
    }

    PropertyRules properties() {
        return properties;
    }

    Refusals refusalSites() {
        return refusals;
    }

    void noteBigInts() {
        makesBigInts = true;
    }

    private final class FunctionsOfHeap implements Heap.Functions {
        @Override
        public Header header(String function) {
            return bodies.header(function);
        }

        @Override
        public void escaped(HeapObject function) {
            calls.unknown().escaped(function);
        }

        @Override
        public Flow callWithNothing(HeapObject function) {
            return calls.invoke(null, function, Arguments.call(Flow.ONLY_UNDEFINED, List.of()), Calls.Route.GENERIC);
        }
    }
}
