package dev.nts.optimiser.regexp;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.Rep;
import dev.nts.optimiser.regexp.Assembler.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * Compiles terms, with backtracking as plain jumps. A term's code goes on in line when it matches, and otherwise jumps
 * to {@code fail}. Compiling it gives its <i>retry</i> label, where what follows jumps to ask for another way to match.
 * A term with no other way gives {@code fail} itself.
 *
 * <p>The position is undefined at both labels. A term that fails leaves the groups and the trail as it found them.
 */
final class Terms {
    final Repeats repeats;

    private final Assembler out;
    private final Subject subject;
    private final MatchState state;
    /** False where every match sets the groups again before anything reads them. */
    private boolean undoesCaptures;

    Terms(Assembler out, Subject subject, MatchState state, boolean hasBackreferences) {
        this.out = out;
        this.subject = subject;
        this.state = state;
        repeats = new Repeats(out, subject, state, this::compileOptional);
        undoesCaptures = hasBackreferences;
    }

    Block compile(Term term, Outlook next, Block fail) {
        int kept = state.keptCount();
        Block retry = switch (term) {
            case Term.Unit _ -> sequence(List.of(term), next, fail);
            case Term.Sequence(var terms) -> sequence(terms, next, fail);
            case Term.Choice(var branches) -> choice(branches, next, fail);
            case Term.Capture capture -> capture(capture, next, fail);
            case Term.Repeat repeat -> repeats.compile(repeat, next, fail);
            case Term.Look look -> look(look, fail);
            case Term.StepBack(int count) -> stepBack(count, fail);
            case Term.Backreference(int group) -> backreference(group, fail);
            case Term.Assertion assertion -> {
                subject.require(assertion, fail);
                yield fail;
            }
        };
        if (retry.equals(fail)) state.forgetSince(kept);
        return retry;
    }

    /** For a term that a match may do without. */
    private Block compileOptional(Term term, Outlook next, Block fail) {
        boolean outer = undoesCaptures;
        undoesCaptures = true;
        Block retry = compile(term, next, fail);
        undoesCaptures = outer;
        return retry;
    }

    private Block sequence(List<Term> terms, Outlook next, Block fail) {
        List<Outlook> following = new ArrayList<>(List.of(next));
        for (Term term : terms.reversed())
            following.addFirst(following.getFirst().before(term));
        Block retry = fail;
        for (int i = 0; i < terms.size(); ) {
            // Units in a row share one test for the end of the subject.
            List<UnitSet> sets = new ArrayList<>();
            for (; i < terms.size() && terms.get(i) instanceof Term.Unit(UnitSet set); i++) sets.add(set);
            if (sets.isEmpty()) retry = compile(terms.get(i++), following.get(i), retry);
            else subject.stepOver(sets, retry);
        }
        return retry;
    }

    private Block choice(List<Term> branches, Outlook next, Block fail) {
        Variable start = state.keep(out.variable(subject.here()));
        Variable taken = out.variable(Rep.I32);
        Block matched = out.label();
        List<Block> retries = new ArrayList<>();
        for (int i = 0; i < branches.size(); i++) {
            List<Term> later = branches.subList(i + 1, branches.size());
            Block otherwise = later.isEmpty() ? fail : out.label();
            out.set(subject.position, out.get(start));
            Block retry = compileOptional(branches.get(i), next, otherwise);
            if (retry.equals(otherwise) && excludes(branches.get(i), later, next)) retry = fail;
            if (!retries.contains(retry)) retries.add(retry);
            out.set(taken, out.integer(retries.indexOf(retry)));
            out.jump(matched);
            out.enter(later.isEmpty() ? matched : otherwise);
        }
        if (retries.size() == 1) return retries.getFirst();
        state.keep(taken);
        return out.aside(() -> out.jumpByIndex(out.get(taken), retries));
    }

    /** Whether the later branches are sure to be of no help where this one has matched. */
    private static boolean excludes(Term branch, List<Term> later, Outlook next) {
        if (branch.canBeEmpty()) return false;
        return !next.before(branch)
                .units()
                .overlaps(next.before(new Term.Choice(later)).units());
    }

    private Block capture(Term.Capture capture, Outlook next, Block fail) {
        Variable start = out.variable(subject.here());
        Block retry = compile(capture.body(), next, fail);
        if (!retry.equals(fail)) state.keep(start);
        state.setBound(2 * capture.group(), subject.indexOf(out.get(start)));
        state.setBound(2 * capture.group() + 1, subject.indexOf(subject.here()));
        return undoesCaptures ? clearing(new Term.Groups(capture.group(), capture.group() + 1), retry) : retry;
    }

    /** A label that unsets the groups on its way to the target. */
    private Block clearing(Term.Groups groups, Block target) {
        if (groups.isEmpty()) return target;
        return out.aside(() -> {
            state.clear(groups);
            out.jump(target);
        });
    }

    private Block look(Term.Look look, Block fail) {
        Instr start = subject.here();
        Instr top = out.get(state.top);
        int kept = state.keptCount();
        Block unmatched = look.negative() ? out.label() : fail;
        compileOptional(look.body(), Outlook.ACCEPT, unmatched);
        // Nothing backtracks into a body that has matched.
        state.forgetSince(kept);
        out.set(state.top, top);
        Block undo = clearing(look.groups(), fail);
        if (look.negative()) {
            out.jump(undo);
            out.enter(unmatched);
        }
        out.set(subject.position, start);
        return look.negative() ? fail : undo;
    }

    private Block stepBack(int count, Block fail) {
        subject.advance(-count);
        out.jumpIf(out.less(subject.here(), subject.start), fail);
        return fail;
    }

    /** Both bounds of a group that is unset are -1, so it is as good as empty. */
    private Block backreference(int group, Block fail) {
        Variable source = out.variable(subject.positionOf(state.bound(2 * group)));
        Instr end = subject.positionOf(state.bound(2 * group + 1));
        Block done = out.label();
        Block head = out.mark();
        out.jumpUnless(out.less(out.get(source), end), done);
        out.jumpUnless(out.less(subject.here(), subject.end), fail);
        out.jumpUnless(out.equal(subject.unitAt(out.get(source)), subject.unitAt(subject.here())), fail);
        out.increase(source, subject.step);
        subject.advance(1);
        out.jump(head);
        out.enter(done);
        return fail;
    }
}
