package dev.nts.optimiser.specialise;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Instance;
import dev.nts.analysis.TypeTests;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.guess.Guess;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One HIR instruction being turned into MIR, with its operands already turned.
 *
 * @param analysis null unless the instance was analysed as part of the whole program
 */
record Site(
        Values values,
        Views views,
        Instance instance,
        @Nullable Analysis analysis,
        Instr instr,
        List<Value> operands) {
    Emitter out() {
        return values.out();
    }

    Value operand(int index) {
        return operands.get(index);
    }

    List<Value> operandsFrom(int first) {
        return operands.subList(first, operands.size());
    }

    Flow result() {
        return instance.flow(instr);
    }

    Merge merge() {
        return new Merge(values, result(), values.linker().repOf(instance, instr));
    }

    /** Leaves the whole operation to the core. */
    Value generic() {
        return values.runtime(((Op.Generic) instr.op()).operation().functionName(), operands);
    }

    /** Whether anything but the generic path may be used. The library is always optimised. */
    boolean optimises() {
        return analysis != null || instance.header().isProvided();
    }

    /** Whether a guarded fast path is worth its size here. */
    boolean isHot() {
        return isRepeated() && !isCompact();
    }

    /** Whether the shortest code is wanted, even if it is a call. */
    boolean isCompact() {
        if (out().function().header().has(Header.Trait.COMPACT)
                || instance.body().leadsToThrow(instr)) return true;
        boolean isDoubtful = instance.header().isPlain() && values.linker().hasPrebuilt();
        return isDoubtful && !instance.body().isInLoop(instr);
    }

    /** Whether it may run often enough to be worth an inline cache. */
    boolean isRepeated() {
        if (analysis == null || instance.header().has(Header.Trait.COLD)) return false;
        boolean runsOnce = instance.header().has(Header.Trait.RUNS_ONCE);
        return !runsOnce || instance.body().isInLoop(instr);
    }

    /** Whether a path that rests on a guess is worth its size here. */
    boolean spellsOut() {
        return isHot() && !instance.header().isPlain();
    }

    Guess guess(int operand) {
        return values.linker().guesses().of(instr.operand(operand));
    }

    /** The facts about the heap, unless they are missing or are being tested rather than used. */
    @Nullable
    Analysis heapFacts() {
        return values.validates() ? null : analysis;
    }

    TypeTests tests() {
        return analysis != null ? analysis.tests() : values.linker().local().tests();
    }
}
