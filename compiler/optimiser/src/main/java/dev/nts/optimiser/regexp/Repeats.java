package dev.nts.optimiser.regexp;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.Rep;
import dev.nts.optimiser.regexp.Assembler.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles repeats, by the conventions of {@link Terms}. One of a single set is a <i>run</i>, and needs no trail. */
final class Repeats {
    interface BodyCompiler {
        Block compile(Term body, Outlook next, Block fail);
    }

    /**
     * The labels and variables of a repeat that is not a run.
     *
     * @param round starts one more round
     * @param roundFailed where the body goes when it has no way left to match
     * @param bodyRetry asks the latest round for another way
     */
    private record Loop(
            Term.Repeat repeat,
            Variable count,
            Variable roundStart,
            Block head,
            Block round,
            Block body,
            Block roundFailed,
            Block bodyRetry,
            Block exit) {}

    private final Assembler out;
    private final Subject subject;
    private final MatchState state;
    private final BodyCompiler bodies;
    private @Nullable Variable runEnd;

    Repeats(Assembler out, Subject subject, MatchState state, BodyCompiler bodies) {
        this.out = out;
        this.subject = subject;
        this.state = state;
        this.bodies = bodies;
    }

    /** Has the next greedy run that is compiled store how far it reached. */
    void recordNextRunIn(Variable variable) {
        runEnd = variable;
    }

    Block compile(Term.Repeat repeat, Outlook next, Block fail) {
        if (!(repeat.body() instanceof Term.Unit(UnitSet set))) return loop(repeat, next, fail);
        return repeat.greedy() ? greedyRun(repeat, set, next, fail) : lazyRun(repeat, set, fail);
    }

    private Block greedyRun(Term.Repeat run, UnitSet set, Outlook next, Block fail) {
        Variable floor = state.keep(out.variable(subject.ahead(run.least())));
        subject.skipRun(set, limit(run.most()));
        if (runEnd != null) out.set(runEnd, subject.here());
        runEnd = null;
        if (run.least() > 0) out.jumpIf(out.less(subject.here(), out.get(floor)), fail);
        if (run.least() == run.most() || !set.overlaps(next.units())) return fail;
        Block matched = out.mark();
        Variable end = state.keep(out.variable(subject.here()));
        return out.aside(() -> {
            out.set(subject.position, out.get(end));
            out.jumpUnless(out.less(out.get(floor), subject.here()), fail);
            subject.advance(-1);
            out.jump(matched);
        });
    }

    private Block lazyRun(Term.Repeat run, UnitSet set, Block fail) {
        Variable limit = out.variable(limit(run.most()));
        if (run.most() != Term.UNBOUNDED) state.keep(limit);
        if (run.least() == 1) {
            subject.stepOver(List.of(set), fail);
        } else if (run.least() > 1) {
            Instr floor = subject.ahead(run.least());
            subject.skipRun(set, limit(run.least()));
            out.jumpIf(out.less(subject.here(), floor), fail);
        }
        Block matched = out.mark();
        Variable end = state.keep(out.variable(subject.here()));
        return out.aside(() -> {
            out.set(subject.position, out.get(end));
            if (run.most() != Term.UNBOUNDED) out.jumpUnless(out.less(subject.here(), out.get(limit)), fail);
            subject.stepOver(List.of(set), fail);
            out.jump(matched);
        });
    }

    /** Where a run of at most this many units must end. */
    private Instr limit(int most) {
        if (most == Term.UNBOUNDED) return subject.end;
        Variable limit = out.variable(subject.ahead(most));
        Block known = out.label();
        out.jumpIf(out.less(out.get(limit), subject.end), known);
        out.set(limit, subject.end);
        out.jump(known);
        out.enter(known);
        return out.get(limit);
    }

    private Block loop(Term.Repeat repeat, Outlook next, Block fail) {
        Variable count = state.keep(out.variable(out.integer(0)));
        int kept = state.keptCount();
        Loop loop = compileBody(repeat, count, next);
        boolean neverGivesBack = repeat.greedy()
                && loop.bodyRetry().equals(loop.roundFailed())
                && !repeat.body().canBeEmpty()
                && (repeat.least() == repeat.most()
                        || !next.before(repeat.body()).units().overlaps(next.units()));
        if (neverGivesBack) return possessiveLoop(loop, fail);
        var frame = new MatchState.Frame(state.keptSince(kept), repeat.groups());
        out.aside(loop.round(), () -> {
            state.push(frame);
            state.clear(repeat.groups());
            out.jump(loop.body());
        });
        Block retreat = out.aside(() -> {
            out.jumpIf(out.equal(out.get(count), out.integer(0)), fail);
            out.increase(count, -1);
            out.jump(loop.bodyRetry());
        });
        return repeat.greedy() ? greedyLoop(loop, frame, retreat) : lazyLoop(loop, frame, retreat);
    }

    /** The body comes first, since the code around it depends on what it turns out to need. Ends in the exit. */
    private Loop compileBody(Term.Repeat repeat, Variable count, Outlook next) {
        Block head = out.mark();
        Block body = out.label();
        Block roundFailed = out.label();
        out.enter(body);
        Variable roundStart = state.keep(out.variable(subject.here()));
        Block retry = bodies.compile(repeat.body(), next.or(next.before(repeat.body())), roundFailed);
        if (repeat.body().canBeEmpty()) {
            // A round that was not required may not be empty.
            Block counts = out.label();
            out.jumpIf(isBelow(count, repeat.least()), counts);
            out.branch(out.equal(subject.here(), out.get(roundStart)), retry, counts);
            out.enter(counts);
        }
        out.increase(count, 1);
        out.jump(head);
        out.enter(out.label());
        return new Loop(repeat, count, roundStart, head, out.label(), body, roundFailed, retry, out.current());
    }

    private Block possessiveLoop(Loop loop, Block fail) {
        out.aside(loop.head(), () -> roundUnlessFull(loop, loop.exit()));
        out.aside(loop.round(), () -> out.jump(loop.body()));
        out.aside(loop.roundFailed(), () -> {
            out.set(subject.position, out.get(loop.roundStart()));
            exitIfEnough(loop, fail);
        });
        return fail;
    }

    private Block greedyLoop(Loop loop, MatchState.Frame frame, Block retreat) {
        out.aside(loop.head(), () -> roundUnlessFull(loop, loop.exit()));
        out.aside(loop.roundFailed(), () -> {
            out.set(subject.position, out.get(loop.roundStart()));
            state.pop(frame);
            exitIfEnough(loop, retreat);
        });
        return retreat;
    }

    private Block lazyLoop(Loop loop, MatchState.Frame frame, Block retreat) {
        out.aside(loop.head(), () -> exitIfEnough(loop, loop.round()));
        out.aside(loop.roundFailed(), () -> {
            state.pop(frame);
            out.jump(retreat);
        });
        Variable end = state.keep(out.variable(Rep.I32));
        out.set(end, subject.here());
        return out.aside(() -> {
            out.set(subject.position, out.get(end));
            roundUnlessFull(loop, retreat);
        });
    }

    private void roundUnlessFull(Loop loop, Block otherwise) {
        if (loop.repeat().most() == Term.UNBOUNDED) out.jump(loop.round());
        else out.branch(isBelow(loop.count(), loop.repeat().most()), loop.round(), otherwise);
    }

    private void exitIfEnough(Loop loop, Block otherwise) {
        if (loop.repeat().least() == 0) out.jump(loop.exit());
        else out.branch(isBelow(loop.count(), loop.repeat().least()), otherwise, loop.exit());
    }

    private Instr isBelow(Variable count, int bound) {
        return out.less(out.get(count), out.integer(bound));
    }
}
