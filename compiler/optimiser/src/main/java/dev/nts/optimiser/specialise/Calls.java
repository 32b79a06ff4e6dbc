package dev.nts.optimiser.specialise;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Guards;
import dev.nts.analysis.Instance;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;
import dev.nts.optimiser.link.Signature;
import dev.nts.optimiser.regexp.RegExpLiterals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls: direct where the callee is one of a few functions, and otherwise by the generic convention. */
final class Calls {
    /** How many arguments the generic convention passes by themselves. */
    static final int SEPARATE_ARGUMENTS = 4;

    private static final String STRESS_COUNTER = "#guardCount";

    private Calls() {}

    static Value direct(Site site, String function) {
        Values values = site.values();
        if (function.equals("arrayShape"))
            return values.constant(values.linker().statics().shapes().ofArrays());
        if (function.equals(RegExpLiterals.COMPILE)) {
            var compiled = values.linker().regExps().precompile(site.instance().header(), site.instr());
            if (compiled.isPresent()) return values.constant(compiled.get());
        }
        Inputs inputs = Inputs.Listed.call(values, values.undefined(), values.undefined(), site.operands());
        return function(site, values.linker().bodies().header(function), inputs);
    }

    static Value call(Site site, String text) {
        return dispatch(
                site,
                Inputs.Listed.call(site.values(), site.operand(0), site.operand(1), site.operandsFrom(2)),
                false,
                text);
    }

    static Value construct(Site site, String text) {
        Values values = site.values();
        Inputs.Listed inputs =
                new Inputs.Listed(values, site.operand(0), values.undefined(), site.operand(1), site.operandsFrom(2));
        Value object = dispatch(site, inputs, true, text);
        boolean mayBeError =
                site.tests().instances(site.result(), Names.ERROR, true).may(Flow.OBJECT);
        if (mayBeError && !site.instr().origin().inLibrary()) values.runtime("notePlace", object, values.place());
        return object;
    }

    /** Calls the instance that the analysis chose for this site. */
    static Value function(Site site, Header function, Inputs inputs) {
        Values values = site.values();
        if (site.analysis() == null || !site.analysis().follows(function)) {
            return instance(values, values.linker().local().analyse(function.name()), inputs);
        }
        if (!function.has(Header.Trait.LIBRARY)) return program(values, site.analysis(), function, inputs);
        return instance(values, site.instance().callee(site.instr(), function.name()), inputs);
    }

    /** Calls one of the program's functions: its typed instance if the arguments pass its guards. */
    static Value program(Values values, Analysis analysis, Header function, Inputs inputs) {
        Instance typed = analysis.instance(function.name(), Instance.Context.TYPED);
        Instance general = analysis.instance(function.name(), Instance.Context.SHARED);
        if (typed == null || general == null) return instance(values, typed == null ? general : typed, inputs);
        Emitter out = values.out();
        Merge merge =
                new Merge(values, typed.result().read().join(general.result().read()));
        Block failed = out.newBlock();
        for (int i = 0; i < function.parameters().size(); i++) {
            if (Guards.expected(function, i) == ~0) continue;
            out.require(Tests.hasKind(values, inputs.argument(i), Guards.expected(function, i)), failed);
        }
        if (values.linker().checks().stressGuards()) out.require(everyOtherTime(values), failed);
        merge.add(instance(values, typed, inputs));
        out.enter(failed);
        return merge.finish(instance(values, general, inputs));
    }

    /** @param callee null or never entered if the analysis found that the call cannot happen */
    static Value instance(Values values, @Nullable Instance callee, Inputs inputs) {
        if (callee == null || !callee.isEntered()) {
            values.unreachable();
            return values.none();
        }
        Signature signature = values.linker().require(callee);
        List<Instr> operands = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            operands.add(values.pass(input(values, callee, parameter, inputs), parameter.flow()));
        }
        return values.call(signature, operands);
    }

    private static Value input(Values values, Instance callee, Signature.Parameter parameter, Inputs inputs) {
        return switch (parameter.input()) {
            case null -> inputs.argument(parameter.index());
            case CALLEE -> inputs.callee();
            case RECEIVER -> inputs.receiver();
            case NEW_TARGET -> inputs.newTarget();
            case ARGUMENT_COUNT -> inputs.count();
            case REST ->
                inputs.rest(callee.body().function().entry().parameters().size());
            case SCOPE ->
                inputs.callee().flow().may(Flow.OBJECT)
                        ? new Value(
                                values.out().load(values.boxed(inputs.callee()), Names.FUNCTION, "scope", Rep.VALUE),
                                parameter.flow())
                        : values.undefined();
        };
    }

    private static Value dispatch(Site site, Inputs.Listed inputs, boolean constructs, String text) {
        Values values = site.values();
        Flow callee = inputs.callee().flow();
        if (site.analysis() == null) return generic(values, inputs, constructs, text);
        if (!Analysis.isDispatchedDirectly(callee)) return unknown(site, inputs, constructs, text);
        if (constructs && !Analysis.isConstructedDirectly(callee)) return generic(values, inputs, true, text);
        Map<String, HeapObject> targets = new LinkedHashMap<>();
        boolean mayBeExotic = false;
        boolean mayFail = callee.may(~Flow.OBJECT);
        for (HeapObject object : HeapObject.in(callee)) {
            Header function = object.function();
            if (function != null && Analysis.accepts(function, constructs))
                targets.putIfAbsent(function.name(), object);
            else mayFail = true;
            mayBeExotic |= site.analysis().heap().isExotic(object)
                    || (function != null && !constructs && function.kind() == Header.Kind.CLASS);
        }
        Merge merge = site.merge();
        int untested = targets.size();
        for (HeapObject target : targets.values()) {
            Header function = Objects.requireNonNull(target.function());
            if (--untested == 0 && !mayFail) return merge.finish(function(site, function, inputs));
            Block next = site.out().newBlock();
            requireFunction(values, inputs.callee(), function, target.constant(), false, next);
            merge.add(function(site, function, inputs));
            site.out().enter(next);
        }
        if (mayBeExotic) return merge.finish(generic(values, inputs, constructs, text));
        return merge.finish(values.runtime(
                constructs ? "throwNotConstructor" : "throwNotCallable", values.constant(Constant.of(text))));
    }

    private static Value unknown(Site site, Inputs.Listed inputs, boolean constructs, String text) {
        Values values = site.values();
        if (!site.spellsOut()) return generic(values, inputs, constructs, text);
        Merge merge = site.merge();
        boolean isGuessed = site.heapFacts() != null && GuessedCalls.tryGuesses(site, inputs, constructs, merge);
        if (!isGuessed && !constructs && inputs.arguments().size() <= SEPARATE_ARGUMENTS) {
            Instr isFunction =
                    site.out().emit(new Op.IsInstance(Names.FUNCTION), Rep.BOOL, values.boxed(inputs.callee()));
            merge.when(site.out().likely(isFunction), () -> invoke(values, inputs));
        }
        return merge.finish(generic(values, inputs, constructs, text));
    }

    /** An indirect call from the site itself, where the processor can predict it. */
    private static Value invoke(Values values, Inputs inputs) {
        Emitter out = values.out();
        Instr callee = values.boxed(inputs.callee());
        Instr code = out.load(out.load(callee, Names.FUNCTION, "info", Rep.VALUE), "FunctionInfo", "call", Rep.CODE);
        List<Instr> operands = new ArrayList<>(List.of(
                code, callee, values.boxed(inputs.receiver()), inputs.count().instr()));
        for (int i = 0; i < SEPARATE_ARGUMENTS; i++) operands.add(values.boxed(inputs.argument(i)));
        operands.add(values.boxed(Constant.NULL));
        return new Value(values.kernel(KernelCall.INVOKE, operands.toArray(Instr[]::new)), Flow.ANYTHING);
    }

    /** @param only the function's one object, if it has just one */
    static void requireFunction(
            Values values, Value callee, Header function, @Nullable Constant only, boolean isLikely, Block otherwise) {
        Emitter out = values.out();
        Instr boxed = values.boxed(callee);
        Consumer<Instr> test = condition -> out.continueIf(isLikely ? out.likely(condition) : condition, otherwise);
        if (only != null) {
            test.accept(out.test(MachineOp.EQUAL, boxed, values.boxed(only)));
            return;
        }
        boolean allFunctions = callee.flow().is(Flow.OBJECT)
                && !callee.flow().hasWhole(Flow.OBJECT)
                && HeapObject.in(callee.flow()).stream().allMatch(each -> each.function() != null);
        if (!allFunctions) out.require(out.emit(new Op.IsInstance(Names.FUNCTION), Rep.BOOL, boxed), otherwise);
        Constant info = values.linker().statics().functionInfo(function.name());
        test.accept(out.is(out.load(boxed, Names.FUNCTION, "info", Rep.VALUE), info));
    }

    private static Value generic(Values values, Inputs.Listed inputs, boolean constructs, String text) {
        List<Value> given = inputs.arguments();
        List<Value> operands =
                new ArrayList<>(List.of(inputs.callee(), constructs ? inputs.newTarget() : inputs.receiver()));
        boolean isShort = !constructs && given.size() <= SEPARATE_ARGUMENTS;
        if (isShort) {
            operands.addAll(given);
        } else {
            operands.add(inputs.count());
            for (int i = 0; i < SEPARATE_ARGUMENTS; i++) operands.add(inputs.argument(i));
            operands.add(
                    given.size() <= SEPARATE_ARGUMENTS
                            ? values.constant(Constant.NULL)
                            : new Value(
                                    values.slots(given.subList(SEPARATE_ARGUMENTS, given.size())),
                                    Flow.of(Flow.OPAQUE)));
        }
        operands.add(values.constant(Constant.of(text)));
        return values.runtime(constructs ? "constructMany" : isShort ? "call" + given.size() : "callMany", operands);
    }

    private static Instr everyOtherTime(Values values) {
        Emitter out = values.out();
        values.linker()
                .output()
                .globals()
                .putIfAbsent(STRESS_COUNTER, new Global(STRESS_COUNTER, Type.of(Type.Kind.BOOLEAN), Constant.FALSE));
        Instr passes = out.emit(new Op.LoadGlobal(STRESS_COUNTER), Rep.BOOL);
        out.emit(new Op.StoreGlobal(STRESS_COUNTER), Rep.NONE, out.not(passes));
        return passes;
    }
}
