package dev.nts.analysis;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Traces an unwelcome part of a value back to where it comes from. The analysis keeps no record of that, so this
 * searches its facts for a source that has the same part. Where there are several, it follows the first.
 */
public final class Causes {
    private static final int LONGEST_CHAIN = 12;

    private static final int MOST_READS_NAMED = 5;

    private final Map<Header, List<Instance>> instances = new HashMap<>();
    /** For each parameter of a block, what the edges to it pass. */
    private final Map<Instr, Set<Instr>> arguments = new HashMap<>();

    /** By the instruction that would load a variable, a property's key, or the header of the function called. */
    private final Map<Object, List<Site>> writers = new HashMap<>();

    public Causes(Analysis analysis) {
        for (Instance instance : analysis.instances()) {
            instances.computeIfAbsent(instance.header(), _ -> new ArrayList<>()).add(instance);
            instance.body().function().blocks().forEach(block -> block.edges().forEach(this::index));
            instance.body().function().forEachInstr(instr -> {
                if (instance.isReached(instr)) index(instance.site(instr));
            });
        }
    }

    /** From the value to its source. */
    public List<Cause> of(Instance instance, Instr value, Predicate<Flow> unwelcome) {
        Trace trace = new Trace(unwelcome);
        Site next = instance.site(value);
        while (next != null && trace.chain.size() < LONGEST_CHAIN && trace.seen.add(next)) next = trace.step(next);
        return trace.chain;
    }

    /** The first few places where the program may read a built-in under a computed key. */
    static List<Cause> arbitraryReads(List<Instance> instances) {
        Set<Origin> places = new LinkedHashSet<>();
        for (Instance instance : instances) {
            if (instance.header().isProvided()) continue;
            instance.body().function().forEachInstr(instr -> {
                if (instr.is(Operation.GET)
                        && instance.flow(instr.operand(1)).hasWhole(Flow.STRING)
                        && HeapObject.in(instance.flow(instr)).stream().anyMatch(HeapObject::isBuiltIn))
                    places.add(instr.origin());
            });
        }
        return places.stream()
                .limit(MOST_READS_NAMED)
                .map(at -> new Cause(at, "this key may be any string, such as \"constructor\""))
                .toList();
    }

    public static boolean isUnknown(Flow value) {
        return value.hasWhole(Flow.OBJECT);
    }

    /** Whether it may be an ordinary object that no literal or class of the program has made. */
    public static boolean lacksLayout(Flow value) {
        return HeapObject.in(value).stream()
                .filter(object -> object.struct().equals(Names.OBJECT) && object.constant() == null)
                .anyMatch(object -> !(object.source() instanceof HeapObject.Source.Literal literal)
                        || literal.function().isProvided());
    }

    /** The nearest place in the program's own code. */
    static Origin placeOf(Site site) {
        Site at = site;
        while (at.instr().origin().inLibrary() && at.instance().cause() instanceof Site cause) at = cause;
        return at.instr().origin();
    }

    private void index(Edge edge) {
        for (int i = 0; i < edge.arguments().size(); i++)
            arguments
                    .computeIfAbsent(edge.target().parameters().get(i), _ -> new LinkedHashSet<>())
                    .add(edge.arguments().get(i));
    }

    private void index(Site site) {
        Instr instr = site.instr();
        List<?> targets = switch (instr.op()) {
            case Op.StoreGlobal(String name) -> List.of(new Op.LoadGlobal(name));
            case Op.StoreField(String struct, String field) -> List.of(new Op.LoadField(struct, field));
            case Op.StoreLocal(int index) -> List.of(List.of(site.instance(), index));
            case Op.NewObject(List<Constant> keys) -> keys;
            case Op.Call _, Op.Construct _ -> callees(site);
            case Op.Generic _
            when isStore(instr) && instr.operand(1).constant() != null ->
                List.of(instr.operand(1).constant());
            default -> List.of();
        };
        targets.forEach(target ->
                writers.computeIfAbsent(target, _ -> new ArrayList<>()).add(site));
    }

    private static boolean isStore(Instr instr) {
        return Stream.of(
                        Operation.SET,
                        Operation.SET_SLOPPY,
                        Operation.CREATE_DATA_PROPERTY,
                        Operation.INIT_PROPERTY,
                        Operation.SET_PRIVATE)
                .anyMatch(instr::is);
    }

    private static List<Header> callees(Site call) {
        return HeapObject.in(call.operand(0)).stream()
                .map(HeapObject::function)
                .filter(Objects::nonNull)
                .toList();
    }

    /** One chain in the making. Each method notes a step and gives the next value to look at, or null at the end. */
    private final class Trace {
        private Predicate<Flow> unwelcome;
        private final List<Cause> chain = new ArrayList<>();
        private final Set<Site> seen = new HashSet<>();

        Trace(Predicate<Flow> unwelcome) {
            this.unwelcome = unwelcome;
        }

        @Nullable
        Site step(Site site) {
            Instr instr = site.instr();
            return switch (instr.op()) {
                case Op.Refine _ -> operand(site, 0);
                case Op.Parameter _ -> parameter(site);
                case Op.LoadGlobal _, Op.LoadField _ -> stored(writersOf(instr.op()), "it is assigned here");
                case Op.LoadLocal(int index) ->
                    stored(writersOf(List.of(site.instance(), index)), "it is assigned here");
                case Op.Call(String callee) -> result(site, callee);
                case Op.Construct(String callee) -> result(site, "new " + callee);
                case Op.Caught _ -> end(site, "it is whatever was thrown");
                case Op.Implicit _ -> end(site, "it depends on how the function is called");
                case Op.Generic(Operation operation) when Operation.ARITHMETIC.contains(operation) -> computed(site);
                case Op.Generic _ when instr.is(Operation.GET) || instr.is(Operation.ARRAY_ELEMENT) -> read(site);
                default -> end(site, "it starts here");
            };
        }

        private @Nullable Site parameter(Site site) {
            Instance instance = site.instance();
            IrFunction function = instance.body().function();
            Block home = instance.body().blockOf(site.instr());
            int index = home.parameters().indexOf(site.instr());
            if (home.equals(function.entry())) return argument(site, index);
            return first(arguments.getOrDefault(site.instr(), Set.of()).stream().map(each -> instance.site(each)));
        }

        private @Nullable Site argument(Site parameter, int index) {
            Header function = parameter.instance().header();
            String subject = "argument " + (index + 1) + " of " + nameOf(function);
            for (Site call : writersOf(function)) {
                if (index + 2 >= call.instr().operands().size()) {
                    if (unwelcome.test(Flow.ONLY_UNDEFINED)) return end(call, subject + " is left out here");
                } else if (isFresh(operand(call, index + 2))) {
                    if (call.instr().origin().inLibrary())
                        return end(call, subject + " comes from the built-in that is called here");
                    note(call, subject + " is passed here");
                    return operand(call, index + 2);
                }
            }
            return end(parameter, nameOf(function) + " may be called from code that the analysis does not follow");
        }

        private @Nullable Site result(Site call, String callee) {
            List<Instance> called = callees(call).stream()
                    .filter(function -> !function.isProvided())
                    .flatMap(function -> instances.getOrDefault(function, List.of()).stream())
                    .toList();
            for (Instance instance : called) {
                Site returned = first(instance.body().function().blocks().stream()
                        .map(Block::terminator)
                        .filter(last -> last.op() instanceof Op.Return
                                && !last.operands().isEmpty())
                        .map(last -> instance.site(last.operand(0))));
                if (returned == null) continue;
                note(call, "it is the result of " + callee);
                return returned;
            }
            boolean isUnknown = call.operand(0).hasWhole(Flow.OBJECT);
            return end(call, "it is the result of " + callee + (isUnknown ? ", which is not known" : ""));
        }

        private @Nullable Site read(Site read) {
            Constant key = read.instr().operand(1).constant();
            String subject = key instanceof Constant.Text(String name) ? "it is read as ." + name : "it is an element";
            if (isUnknown(read.operand(0)))
                return ofReceiver(read, subject + " of an unknown object", Causes::isUnknown);
            if (lacksLayout(read.operand(0)))
                return ofReceiver(read, subject + " of an object with no fixed layout", Causes::lacksLayout);
            if (!(key instanceof Constant.Text)) {

                return end(
                        read,
                        subject
                                + (unwelcome.test(Flow.ONLY_UNDEFINED)
                                        ? ", which may be missing"
                                        : ", and the elements differ"));
            }
            note(read, subject);
            for (Site store : writersOf(key)) {
                int index = store.instr().op() instanceof Op.NewObject(List<Constant> keys) ? keys.indexOf(key) + 1 : 2;
                if (store.instr().origin().inLibrary() || !isFresh(operand(store, index))) continue;
                note(store, "a property of that name is set here");
                return operand(store, index);
            }

            return unwelcome.test(Flow.ONLY_UNDEFINED) ? end(read, "the object may lack that property") : null;
        }

        /** The chain goes on with another question: why the receiver is as it is. */
        private @Nullable Site ofReceiver(Site read, String text, Predicate<Flow> part) {
            note(read, text);
            unwelcome = part;
            return operand(read, 0);
        }

        private @Nullable Site stored(List<Site> stores, String text) {
            for (Site store : stores) {
                Site value = operand(store, store.instr().operands().size() - 1);
                if (!isFresh(value)) continue;
                note(store, text);
                return value;
            }
            return null;
        }

        private @Nullable Site computed(Site site) {
            Site source =
                    first(IntStream.range(0, site.instr().operands().size()).mapToObj(i -> operand(site, i)));
            return source != null ? source : end(site, "it is computed here");
        }

        private List<Site> writersOf(Object target) {
            return writers.getOrDefault(target, List.of());
        }

        private @Nullable Site first(Stream<Site> values) {
            return values.filter(this::isFresh).findFirst().orElse(null);
        }

        private boolean isFresh(Site value) {
            return !seen.contains(value) && unwelcome.test(value.instance().flow(value.instr()));
        }

        private void note(Site site, String text) {
            chain.add(new Cause(placeOf(site), text));
        }

        private @Nullable Site end(Site site, String text) {
            note(site, text);
            return null;
        }
    }

    private static Site operand(Site site, int index) {
        return site.instance().site(site.instr().operand(index));
    }

    private static String nameOf(Header function) {
        return function.displayName().isEmpty() ? "the function" : function.displayName();
    }
}
