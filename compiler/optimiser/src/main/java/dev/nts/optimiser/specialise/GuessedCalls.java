package dev.nts.optimiser.specialise;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.guess.Guess;
import dev.nts.ir.Block;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Names;
import dev.nts.optimiser.link.Linker;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Calls of an unknown function: a test for each likely callee, so that it is called directly and may be inlined. */
final class GuessedCalls {
    private static final int MOST_GUESSES = 2;

    private GuessedCalls() {}

    /** Adds a path to the merge for each guess, and tells whether there was any. */
    static boolean tryGuesses(Site site, Inputs.Listed inputs, boolean constructs, Merge merge) {
        Values values = site.values();
        List<Header> guesses = candidates(site, site.guess(0)).stream()
                .filter(function -> Analysis.accepts(function, constructs))
                .filter(function -> !constructs || !function.has(Header.Trait.IGNORES_NEW))
                .toList();
        if (guesses.size() > MOST_GUESSES) return false;
        for (Header function : guesses) {
            Block next = site.out().newBlock();
            boolean isOnly = function.has(Header.Trait.SINGLETON) || function.has(Header.Trait.LIBRARY);
            Calls.requireFunction(
                    values,
                    inputs.callee(),
                    function,
                    isOnly ? new Constant.FunctionRef(function.name()) : null,
                    function.equals(guesses.getLast()),
                    next);
            merge.add(Entries.enter(values, function, inputs));
            site.out().enter(next);
        }
        return !guesses.isEmpty();
    }

    /** A string has no shape for a cache to test, but a method of its prototype is known until it is replaced. */
    static void findStringMethod(Site read, Merge merge) {
        Values values = read.values();
        Constant key = Objects.requireNonNull(read.operand(1).flow().constant());
        for (Builtin.Member member :
                values.linker().definitions().builtin(Names.STRING_PROTOTYPE).members()) {
            if (!(member instanceof Builtin.Data(var name, Constant.FunctionRef method, var _)) || !name.equals(key))
                continue;
            if (!isWorthGuessing(read, values.linker().bodies().header(method.function()))) return;
            Block otherwise = read.out().newBlock();
            read.out().require(Tests.hasKind(values, read.operand(0), Flow.STRING), otherwise);
            Value prototype = values.constant(new Constant.BuiltinRef(Names.STRING_PROTOTYPE));
            read.out()
                    .require(
                            values.runtime("isPristine", prototype, read.operand(1))
                                    .instr(),
                            otherwise);
            merge.add(values.constant(method));
            read.out().enter(otherwise);
        }
    }

    private static List<Header> candidates(Site site, Guess callee) {
        List<Header> functions = new ArrayList<>();
        for (Constant guess : callee.functions()) {
            if (guess instanceof Constant.FunctionRef(String name))
                functions.add(site.values().linker().bodies().header(name));
        }
        functions.removeIf(function -> !isWorthGuessing(site, function));
        return functions;
    }

    /** Only a function whose generic entry is in the program can be the callee, and only its facts allow for this call. */
    private static boolean isWorthGuessing(Site site, Header function) {
        Linker linker = site.values().linker();
        // A direct call of the host layer's gains little, and its methods share their names with those of arrays.
        if (function.has(Header.Trait.HOST) && !site.instance().header().has(Header.Trait.HOST)) return false;
        if (!function.has(Header.Trait.LIBRARY)) return linker.isInvoked(function);
        return function.has(Header.Trait.INLINE) && linker.hasPrebuilt();
    }
}
