package dev.nts.analysis;

import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.flow.Atom;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Worklist;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Header;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Analyses one function with no knowledge of its callers or of the heap. For the library that still finds
 * types and integer ranges, from its trusted declarations. For a program's function it is the generic
 * path: nothing is kept but constants and the fact that a test gives a boolean.
 */
public final class LocalAnalysis implements Surroundings {
    private static final Set<Operation> GIVING_HOLES =
            EnumSet.of(Operation.GET_IF_PRESENT, Operation.GET_IF_ENUMERABLE);

    /** The core makes these for its own use, which the analysis does not see. */
    private static final Set<String> WRAPPERS = Set.of(Names.STRING_WRAPPER, Names.PRIMITIVE_WRAPPER);

    private final Bodies bodies;
    private final Heap heap;
    private final TypeTests tests;
    private final int impossibleKinds;
    private final Map<Constant, Atom> statics = new HashMap<>();
    private final Map<String, Instance> instances = new HashMap<>();

    /** @param whole the program's analysis, if there is one, which tells what kinds of value exist */
    public LocalAnalysis(Bodies bodies, Definitions definitions, @Nullable Analysis whole) {
        this.bodies = bodies;
        heap = new Heap(new Worklist(), definitions, new NoFunctions(), false);
        tests = new TypeTests(
                heap, struct -> whole == null || whole.mayInstantiate(struct) || WRAPPERS.contains(struct));
        impossibleKinds = whole == null || whole.makesBigInts() ? 0 : Flow.BIGINT;
    }

    public Instance analyse(String function) {
        return instances.computeIfAbsent(function, _ -> {
            Instance instance = new Instance(bodies.get(function), Instance.Context.ALONE, null, false, this);
            Header header = instance.header();
            for (int i = 0; i < instance.body().function().entry().parameters().size(); i++) {
                instance.parameter(i).add(declared(parameterType(header, i)));
            }
            for (Op.Input input : Op.Input.values()) instance.input(input).add(inputFlow(input));
            instance.enter();
            heap.worklist().drain();
            return instance;
        });
    }

    /** The type that a caller of the function's lone instance must pass. */
    public static Type parameterType(Header header, int index) {
        return header.has(Header.Trait.LIBRARY) ? header.parameters().get(index) : Type.ANY;
    }

    public static Flow inputFlow(Op.Input input) {
        return switch (input) {
            case CALLEE, REST -> Flow.of(Flow.OBJECT);
            case RECEIVER -> Flow.ANYTHING;
            case NEW_TARGET -> Flow.of(Flow.OBJECT | Flow.UNDEFINED);
            case ARGUMENT_COUNT -> Flow.integers(0, Integer.MAX_VALUE);
            case SCOPE -> Flow.of(Flow.OPAQUE | Flow.UNDEFINED);
        };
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
        if (value instanceof Constant.DataRef) return Flow.of(Flow.OPAQUE);
        if (!(value instanceof Constant.BuiltinRef || value instanceof Constant.FunctionRef)) return heap.flowOf(value);
        return Flow.of(statics.computeIfAbsent(value, _ -> heap.newAtom(Flow.OBJECT, value)));
    }

    @Override
    public Flow toPrimitive(Site site, Flow objects, String hint) {
        return Flow.of(Flow.PRIMITIVE & ~impossibleKinds);
    }

    @Override
    public Flow effect(Site site) {
        Definitions definitions = heap.definitions();
        return switch (site.instr().op()) {
            case Op.LoadGlobal(String name) -> declared(definitions.global(name).type());
            case Op.LoadField(String struct, String field) ->
                tests.field(struct, field).without(impossibleKinds);
            case Op.New(String struct) -> declared(Type.struct(struct, false));
            case Op.NewCoroutine _ -> Flow.of(Flow.OPAQUE);
            case Op.LoadElement _ -> declared(Type.ANY);
            case Op.CallDirect(String function) ->
                declared(bodies.header(function).result());
            case Op.CallKernel(KernelFunction kernel) -> declared(kernel.result());
            case Op.Generic(Operation operation) -> {
                Flow result = declared(bodies.header(operation.functionName()).result());
                yield GIVING_HOLES.contains(operation) ? result : result.without(Flow.HOLE);
            }
            case Op.Call _, Op.Caught _ -> Flow.ANYTHING.without(impossibleKinds);
            case Op.Construct _, Op.NewClosure _, Op.NewObject _, Op.ArrayLiteral _ -> Flow.of(Flow.OBJECT);
            default -> Flow.ONLY_UNDEFINED;
        };
    }

    @Override
    public void thrown(Flow exception) {}

    @Override
    public Flow remember(Site site, Flow result) {
        if (site.instance().header().isProvided() || site.instr().constant() != null) return result;
        if (site.instr().op() instanceof Op.Parameter) return result.isNone() ? result : Flow.TOP;
        return result.is(Flow.BOOLEAN) ? Flow.ANY_BOOLEAN : Flow.TOP;
    }

    private Flow declared(Type type) {
        Flow flow = tests.types().all(type);
        return type.kind() == Type.Kind.ANY ? flow.without(impossibleKinds) : flow;
    }

    /** No object is ever made here, so nothing asks. */
    private static final class NoFunctions implements Heap.Functions {
        @Override
        public Header header(String function) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void escaped(HeapObject function) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Flow callWithNothing(HeapObject function) {
            throw new UnsupportedOperationException();
        }
    }
}
