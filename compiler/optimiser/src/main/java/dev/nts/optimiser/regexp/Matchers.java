package dev.nts.optimiser.regexp;

import dev.nts.ir.Block;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.CleanControlFlow;
import dev.nts.ir.transform.PromoteLocals;
import dev.nts.optimiser.regexp.Assembler.Variable;
import java.util.EnumSet;

/** Makes the function that searches for a pattern. The library's {@code PrecompiledRegExp} has its contract. */
final class Matchers {
    private static final String CAPTURES = "Captures";

    private final ParsedPattern pattern;
    private final Assembler out;
    private final Subject subject;
    private final MatchState state;

    private Matchers(IrFunction function, ParsedPattern pattern, Linkage linkage, boolean wide) {
        this.pattern = pattern;
        out = new Assembler(function);
        Instr search = out.parameter();
        subject = new Subject(out, linkage, out.field(search, CAPTURES, "subject", Rep.VALUE), wide);
        state = new MatchState(out, linkage, out.field(search, CAPTURES, "bounds", Rep.VALUE));
    }

    static IrFunction compile(String name, ParsedPattern pattern, Linkage linkage, boolean wide) {
        IrFunction function = newFunction(name);
        new Matchers(function, pattern, linkage, wide).emit();
        PromoteLocals.run(function);
        CleanControlFlow.run(function);
        return function;
    }

    /** A matcher that hands the search to the interpreter. */
    static IrFunction interpreting(String name, Linkage linkage) {
        IrFunction function = newFunction(name);
        Assembler out = new Assembler(function);
        out.add(new Op.CallDirect(linkage.libraryFunction("interpretPrecompiled")), Rep.NONE, out.parameter());
        out.add(new Op.Return(), Rep.NONE);
        return function;
    }

    private static IrFunction newFunction(String name) {
        var traits = EnumSet.of(Header.Trait.LIBRARY, Header.Trait.OPAQUE, Header.Trait.ENTRY);
        return new IrFunction(Header.generated(name, traits, Origin.GENERATED), Rep.NONE);
    }

    private void emit() {
        Block entry = out.current();
        Block search = out.aside(this::search);
        out.enter(entry);
        state.initialise();
        state.clear(new Term.Groups(1, pattern.names().size() + 1));
        out.jump(search);
    }

    private void search() {
        out.set(subject.position, subject.positionOf(state.bound(0)));
        Instr lastStart = subject.positionOf(state.bound(1));
        Block notFound = out.aside(() -> {
            state.setBound(0, out.integer(-1));
            out.add(new Op.Return(), Rep.NONE);
        });
        boolean anchored = isAnchored(pattern.root());
        Block attempt = out.mark();
        Outlook first = Outlook.ACCEPT.before(pattern.root());
        if (!anchored && !first.mayAccept()) subject.skipRun(first.units().complement(), lastStart);
        Variable lastTried = out.variable(subject.here());
        Block again = out.aside(() -> {
            out.set(subject.position, out.get(lastTried));
            out.jumpUnless(out.less(subject.here(), lastStart), notFound);
            subject.advance(1);
            out.jump(attempt);
        });
        matchHere(lastTried, anchored ? notFound : again);
    }

    private void matchHere(Variable lastTried, Block fail) {
        Instr start = subject.here();
        Terms terms = new Terms(out, subject, state, pattern.hasBackreferences());
        // If the match fails, so would one that started later in the run, having fewer places to go on from.
        // But a reference to a group would make the rest of the match depend on where it started.
        if (startsWithRun(pattern.root()) && !pattern.hasBackreferences()) terms.repeats.recordNextRunIn(lastTried);
        terms.compile(pattern.root(), Outlook.ACCEPT, fail);
        state.setBound(0, subject.indexOf(start));
        state.setBound(1, subject.indexOf(subject.here()));
        out.add(new Op.Return(), Rep.NONE);
    }

    private static boolean isAnchored(Term term) {
        return switch (term) {
            case Term.Sequence(var terms) -> !terms.isEmpty() && isAnchored(terms.getFirst());
            case Term.Choice(var branches) -> branches.stream().allMatch(Matchers::isAnchored);
            case Term.Capture capture -> isAnchored(capture.body());
            default -> term == Term.Assertion.INPUT_START;
        };
    }

    private static boolean startsWithRun(Term term) {
        return switch (term) {
            case Term.Sequence(var terms) ->
                terms.stream()
                        .dropWhile(Term.Assertion.class::isInstance)
                        .limit(1)
                        .anyMatch(Matchers::startsWithRun);
            case Term.Capture capture -> startsWithRun(capture.body());
            case Term.Repeat repeat ->
                repeat.body() instanceof Term.Unit && repeat.greedy() && repeat.most() == Term.UNBOUNDED;
            default -> false;
        };
    }
}
