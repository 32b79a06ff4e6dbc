package dev.nts.optimiser.regexp;

/**
 * What the rest of a pattern needs of the next unit. At the end of the subject it tells nothing.
 *
 * @param units the rest fails on any other unit, unless it accepts
 * @param mayAccept whether the rest may succeed without looking at the subject at all. When it can do so it cannot
 *     fail, so for deciding whether backtracking could help, only the units matter.
 */
record Outlook(UnitSet units, boolean mayAccept) {
    static final Outlook ACCEPT = new Outlook(UnitSet.NONE, true);
    static final Outlook NOTHING = new Outlook(UnitSet.NONE, false);
    private static final Outlook UNKNOWN = new Outlook(UnitSet.ALL, false);

    Outlook or(Outlook other) {
        return new Outlook(units.union(other.units), mayAccept || other.mayAccept);
    }

    /** The outlook at the start of a term that this one follows. */
    Outlook before(Term term) {
        return switch (term) {
            case Term.Unit(UnitSet set) -> new Outlook(set, false);
            case Term.Sequence(var terms) -> {
                Outlook outlook = this;
                for (Term each : terms.reversed()) outlook = outlook.before(each);
                yield outlook;
            }
            case Term.Choice(var branches) ->
                branches.stream().map(this::before).reduce(NOTHING, Outlook::or);
            case Term.Capture capture -> before(capture.body());
            case Term.Repeat repeat -> before(repeat.body()).or(repeat.least() == 0 ? this : NOTHING);
            case Term.Look look -> look.negative() ? beforeTest() : beforeLookahead(ACCEPT.before(look.body()));
            case Term.Assertion assertion -> beforeAssertion(assertion);
            case Term.StepBack _, Term.Backreference _ -> UNKNOWN;
        };
    }

    private Outlook beforeAssertion(Term.Assertion assertion) {
        if (assertion == Term.Assertion.INPUT_END) return NOTHING;
        return assertion == Term.Assertion.LINE_END ? new Outlook(UnitSet.LINE_ENDS, false) : beforeTest();
    }

    private Outlook beforeLookahead(Outlook body) {
        return body.mayAccept ? beforeTest() : new Outlook(body.units.within(beforeTest().units), false);
    }

    /** Before something that takes no units, and may fail. */
    private Outlook beforeTest() {
        return mayAccept ? UNKNOWN : this;
    }
}
