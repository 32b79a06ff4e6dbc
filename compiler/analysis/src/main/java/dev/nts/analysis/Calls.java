package dev.nts.analysis;

import dev.nts.analysis.body.Refinements;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.ArrayFacts;
import dev.nts.analysis.heap.Found;
import dev.nts.analysis.heap.Heap;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.analysis.heap.Keys;
import dev.nts.analysis.heap.Lookup;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries arguments to the functions that a call may reach, and their results back. */
final class Calls {
    /** How a call gets to its callee. */
    enum Route {
        /** The optimiser will call the callee's instance for this site. */
        DIRECT,
        /** Perhaps so, or perhaps through the callee's generic entry. */
        EITHER,
        /** Through the generic entry, and from so many places that a copy would not pay. */
        GENERIC
    }

    private final Analysis analysis;
    private final Heap heap;
    private final Contexts contexts;
    private final UnknownCalls unknown;
    private final Map<Instance, HeapObject> restArrays = new HashMap<>();

    Calls(Analysis analysis, Contexts contexts) {
        this.analysis = analysis;
        this.contexts = contexts;
        heap = analysis.heap();
        unknown = new UnknownCalls(heap, this);
    }

    UnknownCalls unknown() {
        return unknown;
    }

    /** A {@code Call} instruction. A method gets only the receivers in which it can be found. */
    Flow call(Site site) {
        Flow callee = site.operand(0);
        heap.abandonment().noteCall(callee);
        analysis.refusalSites().suspectLocale(site);
        Arguments arguments = Arguments.call(site.operand(1), site.operandsFrom(2));
        Instr read = Refinements.original(site.instr().operand(0));
        boolean isMethod = read.is(Operation.GET)
                && Refinements.isSame(read.operand(0), site.instr().operand(1));
        Route route = routeTo(callee);
        if (!isMethod || read.operand(1).constant() == null) return invoke(site, callee, arguments, route);
        Keys keys = heap.keys(site.instance().flow(read.operand(1)));
        Map<HeapObject, Flow> receivers = new LinkedHashMap<>();
        List<HeapObject> targets = heap.targets(callee.only(Flow.OBJECT));
        for (Receiver receiver : Receiver.split(heap, arguments.receiver())) {
            Found found = Lookup.inherited(heap, receiver.start(), keys);
            boolean precise = found.isQuiet()
                    && !callee.hasWhole(Flow.OBJECT)
                    && !found.value().hasWhole(Flow.OBJECT);
            for (HeapObject target : precise ? HeapObject.in(found.value()) : targets) {
                if (targets.contains(target)) receivers.merge(target, receiver.flow(), Flow::join);
            }
        }
        Flow result = Flow.NONE;
        for (var entry : receivers.entrySet()) {
            result = result.join(invoke(site, entry.getKey(), arguments.withReceiver(entry.getValue()), route));
        }
        return result;
    }

    /** A {@code Construct} instruction. */
    Flow construct(Site site) {
        analysis.refusalSites().suspectLocale(site);
        Arguments arguments = Arguments.call(Flow.ONLY_UNDEFINED, site.operandsFrom(2));
        Route route = Analysis.isConstructedDirectly(site.operand(0)) ? Route.DIRECT : Route.GENERIC;
        boolean targetsItself =
                Refinements.isSame(site.instr().operand(0), site.instr().operand(1));
        Flow result = Flow.NONE;
        for (HeapObject target : heap.targets(site.operand(0).only(Flow.OBJECT))) {
            Flow newTarget =
                    targetsItself ? heap.flowOf(target) : site.operand(1).only(Flow.OBJECT);
            if (newTarget.isNone()) continue;
            result = result.join(invoke(site, target, arguments.constructing(newTarget), route));
        }
        return result;
    }

    Flow invoke(@Nullable Site site, Flow callee, Arguments arguments, Route route) {
        Flow result = Flow.NONE;
        for (HeapObject target : heap.targets(callee.only(Flow.OBJECT))) {
            result = result.join(invoke(site, target, arguments, route));
        }
        return result;
    }

    Flow invoke(@Nullable Site site, HeapObject target, Arguments arguments, Route route) {
        Flow result = Flow.NONE;
        if (heap.isExotic(target)) {
            List.of(arguments.receiver(), arguments.newTarget(), arguments.from(0))
                    .forEach(heap::escape);
            result = Flow.ANYTHING;
        }
        Header function = target.function();
        if (target.equals(heap.world())) {
            // The coarse analysis calls every escaped function with anything already.
            if (!heap.isCoarse()) result = result.join(unknown.call(arguments));
        } else if (function != null && arguments.constructs() && function.has(Header.Trait.IGNORES_NEW)) {
            result = constructByCalling(site, target, arguments);
        } else if (function != null && Analysis.accepts(function, arguments.constructs())) {
            boolean mayBeGeneric =
                    route != Route.DIRECT || site == null || site.instance().standsIn();
            if (mayBeGeneric) target.state().raise(HeapObject.INVOKED);
            result = enter(site, function, target, arguments, route == Route.GENERIC ? null : site, mayBeGeneric);
        }
        return arguments.constructs() ? result.only(Flow.OBJECT) : result;
    }

    /** The model of the core's function of this name. */
    private Flow constructByCalling(@Nullable Site site, HeapObject target, Arguments arguments) {
        target.state().raise(HeapObject.INVOKED);
        Flow instance = direct(site, "blankInstance", List.of(arguments.newTarget()), true);
        Arguments called = new Arguments(
                Flow.ONLY_UNDEFINED, Flow.ONLY_UNDEFINED, arguments.fixed(), arguments.spread(), arguments.count());
        Flow result = invoke(site, target, called, Route.GENERIC);
        return result.may(Flow.PRIMITIVE) ? result.join(instance) : result;
    }

    /** C enters a callback with four numbers, and takes its result for one. As mere numbers they would be made
     * doubles on entry, though each is known to be an int32 or a double and is unboxed as that. */
    void fromC(Flow entry) {
        Arguments numbers =
                Arguments.call(Flow.ONLY_UNDEFINED, Collections.nCopies(4, Flow.ANY_NUMBER.join(Flow.ONLY_UNDEFINED)));
        invoke(null, entry, numbers, Route.GENERIC);
    }

    /** Calls a function by name. */
    Flow direct(@Nullable Site site, String function, List<Flow> arguments, boolean standsIn) {
        Header header = analysis.bodies().header(function);
        return enter(site, header, null, Arguments.call(Flow.ONLY_UNDEFINED, arguments), site, standsIn);
    }

    private static Route routeTo(Flow callee) {
        return Analysis.isDispatchedDirectly(callee) ? Route.DIRECT : Route.GENERIC;
    }

    /** @param owner the site that may have a copy of its own */
    private Flow enter(
            @Nullable Site site,
            Header function,
            @Nullable HeapObject callee,
            Arguments arguments,
            @Nullable Site owner,
            boolean standsIn) {
        if (!analysis.follows(function)) return analysis.opaque(function, arguments);
        if (!function.has(Header.Trait.LIBRARY)) return enterProgram(site, function, callee, arguments);
        Instance instance = owner == null
                ? contexts.shared(function.name(), Instance.Context.SHARED, site, standsIn)
                : contexts.forSite(owner, function.name(), standsIn);
        return pass(
                instance,
                callee,
                arguments,
                (flow, i) ->
                        analysis.tests().restrict(flow, function.parameters().get(i)));
    }

    /** Arguments that have their declared types go to a typed instance, and the others to the general one. */
    private Flow enterProgram(@Nullable Site site, Header function, @Nullable HeapObject callee, Arguments arguments) {
        boolean mayPass = Guards.hasAny(function);
        boolean mayFail = !mayPass || analysis.stressesGuards();
        for (int i = 0; i < function.parameters().size(); i++) {
            mayPass &= arguments.at(i).may(Guards.expected(function, i));
            mayFail |= arguments.at(i).may(~Guards.expected(function, i));
        }
        Flow result = Flow.NONE;
        if (mayPass) {
            Instance typed = contexts.shared(function.name(), Instance.Context.TYPED, site, false);
            result = pass(typed, callee, arguments, (flow, i) -> flow.only(Guards.expected(function, i)));
        }
        if (!mayFail) return result;
        Instance general = contexts.shared(function.name(), Instance.Context.SHARED, site, false);
        return result.join(pass(general, callee, arguments, (flow, _) -> flow));
    }

    private Flow pass(
            Instance instance,
            @Nullable HeapObject callee,
            Arguments arguments,
            BiFunction<Flow, Integer, Flow> filter) {
        int count = instance.body().function().entry().parameters().size();
        List<Flow> passed = IntStream.range(0, count)
                .mapToObj(i -> filter.apply(arguments.at(i), i))
                .toList();
        if (passed.stream().anyMatch(Flow::isNone)) return Flow.NONE;
        for (int i = 0; i < count; i++) instance.parameter(i).add(passed.get(i));
        for (Op.Input input : Op.Input.values()) {
            if (instance.body().readers(input).isEmpty()) continue;
            instance.input(input).add(input(input, instance, callee, arguments));
        }
        instance.enter();
        return instance.result().read();
    }

    private Flow input(Op.Input input, Instance instance, @Nullable HeapObject callee, Arguments arguments) {
        return switch (input) {
            case CALLEE -> callee == null ? Flow.ONLY_UNDEFINED : Flow.of(callee);
            case RECEIVER -> arguments.receiver();
            case NEW_TARGET -> arguments.newTarget();
            case ARGUMENT_COUNT -> arguments.count();
            case REST -> Flow.of(rest(instance, arguments));
            case SCOPE ->
                callee == null ? Flow.ONLY_UNDEFINED : analysis.structs().scopeOf(callee);
        };
    }

    private HeapObject rest(Instance instance, Arguments arguments) {
        int skipped = instance.body().function().entry().parameters().size();
        HeapObject array =
                restArrays.computeIfAbsent(instance, _ -> analysis.arrays().create());
        for (int i = skipped; i < arguments.fixed().size(); i++) {
            ArrayFacts.place(heap, array, i - skipped, arguments.fixed().get(i));
        }
        if (!arguments.spread().isNone()) {
            heap.rearrange(array);
            ArrayFacts.elements(heap, array).add(arguments.spread());
        }
        Flow count = arguments.count();
        ArrayFacts.initialise(
                heap, array, Flow.integers(Math.max(0, count.low() - skipped), Math.max(0, count.high() - skipped)));
        return array;
    }
}
