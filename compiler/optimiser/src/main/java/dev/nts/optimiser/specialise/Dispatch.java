package dev.nts.optimiser.specialise;

import dev.nts.analysis.Receiver;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Heap;
import dev.nts.ir.Block;
import dev.nts.ir.Operation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Sorts the values of a receiver into cases by their kind or struct, and tests for each case in turn. */
final class Dispatch<C> {
    private static final int MOST_CASES = 10;

    private final Site site;
    private final Value receiver;
    private final C fallback;
    private final Map<Integer, C> byPrimitive = new LinkedHashMap<>();
    private final Map<String, C> byStruct = new LinkedHashMap<>();
    private final boolean mayBeUnknown;

    /** @param fallback the case that can take any value */
    Dispatch(Site site, Heap heap, C fallback, Function<Receiver, C> caseOf) {
        this.site = site;
        this.fallback = fallback;
        receiver = site.operand(0);
        mayBeUnknown = receiver.flow().hasWhole(Flow.OBJECT);
        for (Receiver part : Receiver.split(heap, receiver.flow())) {
            if (part.isPrimitive()) {
                int kind =
                        part.flow().is(Flow.NUMBER) ? Flow.NUMBER : part.flow().kinds();
                if (kind == Flow.STRING || kind == Flow.NUMBER) byPrimitive.put(kind, caseOf.apply(part));
            } else if (!mayBeUnknown) {
                String struct = site.values().linker().layouts().structOf(part.start());
                byStruct.merge(struct, caseOf.apply(part), (first, second) -> first.equals(second) ? first : fallback);
            }
        }
        byPrimitive.values().removeIf(fallback::equals);
        if (new HashSet<>(byStruct.values()).size() > MOST_CASES) byStruct.replaceAll((_, _) -> fallback);
    }

    /** What to do in one case. */
    interface Path<C> {
        /** @param structs those that the receiver may be, if it is an object */
        Value take(C chosen, List<String> structs);
    }

    /** @param slow does it for any value, and is emitted at most once */
    Value emit(Path<C> path, Supplier<Value> slow) {
        Values values = site.values();
        Emitter out = site.out();
        Merge merge = site.merge();
        Block slowPath = out.newBlock();
        Flow left = receiver.flow();
        for (var primitive : byPrimitive.entrySet()) {
            merge.when(
                    Tests.hasKind(values, receiver.as(left), primitive.getKey()),
                    () -> path.take(primitive.getValue(), List.of()));
            left = left.without(primitive.getKey());
        }
        Map<C, List<String>> cases = new LinkedHashMap<>();
        byStruct.forEach((struct, chosen) ->
                cases.computeIfAbsent(chosen, _ -> new ArrayList<>()).add(struct));
        boolean hasRest = cases.remove(fallback) != null || mayBeUnknown;
        boolean needsSlowPath = hasRest || left.may(Flow.PRIMITIVE);
        if (!cases.isEmpty())
            out.require(
                    Tests.hasKind(values, receiver.as(left.only(Flow.OBJECT | Flow.PRIMITIVE)), Flow.OBJECT), slowPath);
        // The case with most structs comes last, where it may need no test.
        List<C> order = cases.keySet().stream()
                .sorted(Comparator.comparingInt(
                        chosen -> structsOf(cases, chosen).size()))
                .toList();
        for (C chosen : order) {
            List<String> structs = structsOf(cases, chosen);
            boolean isLast = !hasRest && chosen.equals(order.getLast());
            merge.when(
                    isLast ? out.bool(true) : values.hasStruct(values.boxed(receiver), structs),
                    () -> path.take(chosen, structs));
        }
        out.jump(slowPath);
        out.enter(slowPath);
        if (!needsSlowPath) return merge.finish(values.none());
        return merge.finish(!hasRest && !left.may(Flow.PRIMITIVE & ~Flow.NULLISH) ? ofNullish(slow) : slow.get());
    }

    /** A read of null or undefined throws, and need not bring in the machinery of properties to do so. */
    private Value ofNullish(Supplier<Value> slow) {
        Value key = site.operand(1);
        boolean writes = site.instr().is(Operation.SET) || site.instr().is(Operation.SET_SLOPPY);
        if (!writes && !site.instr().is(Operation.GET)) return slow.get();
        if (!key.flow().is(Flow.STRING | Flow.SYMBOL | Flow.NUMBER)) return slow.get();
        Value name = key.flow().is(Flow.NUMBER) ? Operators.text(site.values(), key) : key;
        if (name.flow().may(Flow.NUMBER)) return slow.get();
        return site.values().runtime(writes ? "throwWriteToNullish" : "throwReadOfNullish", receiver, name);
    }

    private List<String> structsOf(Map<C, List<String>> cases, C chosen) {
        return cases.getOrDefault(chosen, List.of());
    }
}
