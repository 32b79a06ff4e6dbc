package dev.nts.optimiser;

import dev.nts.ir.Cfg;
import dev.nts.ir.Header;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Library;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.ir.transform.CleanControlFlow;
import dev.nts.optimiser.link.Linker;
import dev.nts.optimiser.loop.Gate;
import dev.nts.optimiser.loop.RawMerges;
import dev.nts.optimiser.loop.Versioning;
import dev.nts.optimiser.pass.CallGraph;
import dev.nts.optimiser.pass.ConstantPool;
import dev.nts.optimiser.pass.Coroutines;
import dev.nts.optimiser.pass.DeadCode;
import dev.nts.optimiser.pass.Duplicates;
import dev.nts.optimiser.pass.Inliner;
import dev.nts.optimiser.pass.IntegerDivision;
import dev.nts.optimiser.pass.KnownStrings;
import dev.nts.optimiser.pass.MergeSplitter;
import dev.nts.optimiser.pass.ObjectSplitter;
import dev.nts.optimiser.pass.Outliner;
import dev.nts.optimiser.pass.Pruning;
import dev.nts.optimiser.pass.Simplifier;
import dev.nts.optimiser.pass.Sinking;
import dev.nts.optimiser.pass.StackChecks;
import dev.nts.optimiser.pass.Threading;
import dev.nts.optimiser.pass.Throwing;
import dev.nts.optimiser.pass.UnreadGlobals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The passes over MIR, in order. */
final class MirPipeline {
    private static final int INLINING_ROUNDS = 3;
    private static final int MOST_CLEANING_ROUNDS = 8;

    private final Program program;
    private final Optimiser.Options options;
    private final Library outline;
    private final Simplifier simplifier;
    private final KnownStrings strings;
    private final Inliner inliner;
    private final Duplicates duplicates = new Duplicates();

    MirPipeline(Program program, Linker linker, Optimiser.Options options) {
        this.outline = linker.outline();
        this.program = program;
        this.options = options;
        strings = new KnownStrings(program, linker.statics()::textOf);
        simplifier = new Simplifier(program.definitions(), linker.statics()::heirShape, strings);
        inliner = new Inliner(program);
    }

    boolean isSmall(String function) {
        return inliner.isSmall(function);
    }

    void run(Pruning.Roots roots) {
        List<IrFunction> calleesFirst = CallGraph.calleesFirst(program);
        calleesFirst.removeIf(function -> function.header().has(Header.Trait.EXTERNAL));
        calleesFirst.forEach(this::optimise);
        calleesFirst.forEach(this::finish);
        // What was made only to be inlined gives way to the prebuilt function.
        program.functions().replaceAll((name, function) -> outline.load(name).orElse(function));
        Pruning.run(program, roots, List.of(StackChecks.OVERFLOW));
        // Any program may read the prebuilt library's globals.
        if (!program.entry().isEmpty()) UnreadGlobals.run(program, roots.globals());
        StackChecks.run(program);
        Throwing.run(program);
        Pruning.run(program, roots, List.of());
        if (options.optimise()) Outliner.run(program);
        Pruning.dropScopes(program);
        Pruning.listStrings(program);
        if (options.verify()) Verifier.verifyMir(program);
    }

    /** Everything that the function calls, short of recursion, has been through this already. */
    private void optimise(IrFunction function) {
        step("merge-duplicates", function, duplicates::redirectCalls);
        clean(function);
        for (int round = 0; round < INLINING_ROUNDS && mayInlineInto(function); round++) {
            if (!step("inline", function, inliner::run)) break;
            clean(function);
        }
        step("split-coroutine", function, coroutine -> Coroutines.split(program, coroutine));
        inliner.offer(function);
        duplicates.offer(function);
    }

    /** Calls that can be removed stay calls until no caller is left to remove them. */
    private void finish(IrFunction function) {
        if (duplicates.isDuplicate(function)) return;
        IrFunction body = program.functions().getOrDefault(Coroutines.resumeName(function.name()), function);
        step("sink", body, each -> Sinking.run(program, each));
        if (mayInlineInto(body) && step("inline-removable", body, inliner::runOnRemovable)) {
            step("simplify", body, simplifier::run);
            tidy(body);
        }
        if (isWorthVersioning(body.header())) speedUpLoops(body);
        step("rebox", body, Simplifier::removeReboxing);
        step("remove-dead-code", body, each -> DeadCode.run(program, each));
        step("clean-control-flow", body, CleanControlFlow::run);
    }

    /** The library's lone instances are the same at every level, and their types are declared. */
    private boolean isWorthVersioning(Header header) {
        if (header.has(Header.Trait.COLD) || header.has(Header.Trait.FALLBACK)) return false;
        return options.optimise() && (!header.isPlain() || header.has(Header.Trait.COPY));
    }

    private void speedUpLoops(IrFunction function) {
        List<Gate> gates = new ArrayList<>();
        if (!step("version-loops", function, each -> gates.addAll(versionLoops(each)))) return;
        clean(function);
        for (Gate gate : gates) step("test-variables", function, _ -> gate.testVariables());
        step("raw-merges", function, RawMerges::run);
        clean(function);
        for (Gate gate : gates) step("hoist", function, _ -> gate.close(program.definitions()));
        clean(function);
    }

    private List<Gate> versionLoops(IrFunction function) {
        boolean mustBeReducible = options.verify() && new Cfg(function).isReducible();
        List<Gate> gates = Versioning.run(
                program, function, options.stressGuards() && !function.header().isProvided());
        if (mustBeReducible && !new Cfg(function).isReducible())
            throw new IllegalStateException("a loop of " + function.name() + " has gained a second entry");
        return gates;
    }

    private boolean mayInlineInto(IrFunction function) {
        return options.optimise() || function.header().isProvided();
    }

    private void clean(IrFunction function) {
        boolean changed = true;
        // Each round is sound by itself, so stopping early only leaves something unimproved.
        for (int round = 0; changed && round < MOST_CLEANING_ROUNDS; round++) {
            changed = step("simplify", function, simplifier::run);
            changed |= step("divide-integers", function, IntegerDivision::run);
            changed |= tidy(function);
            changed |= step("split-merges", function, each -> MergeSplitter.run(each, strings));
            step("remove-dead-code", function, each -> DeadCode.run(program, each));
            if (mayInlineInto(function))
                changed |= step("split-objects", function, each -> ObjectSplitter.run(program.definitions(), each));
        }
    }

    private boolean tidy(IrFunction function) {
        step("pool-constants", function, ConstantPool::run);
        boolean changed = step("clean-control-flow", function, CleanControlFlow::run);
        return step("thread-edges", function, Threading::run) || changed;
    }

    /** Runs a pass, which tells whether it changed anything. */
    private boolean step(String name, IrFunction function, Predicate<IrFunction> pass) {
        return PassFailure.blame(name, function.header().origin(), () -> {
            boolean changed = pass.test(function);
            if (changed && options.verify()) Verifier.verifyMir(function);
            return changed;
        });
    }
}
