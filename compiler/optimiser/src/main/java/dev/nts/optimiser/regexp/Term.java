package dev.nts.optimiser.regexp;

import java.util.List;

/** A part of a pattern. The flags i, m and s have been applied. */
sealed interface Term {
    int UNBOUNDED = Integer.MAX_VALUE;

    /** One code unit of a set. */
    record Unit(UnitSet set) implements Term {}

    record Sequence(List<Term> terms) implements Term {}

    record Choice(List<Term> branches) implements Term {}

    record Capture(int group, Term body) implements Term {}

    record Repeat(Term body, int least, int most, boolean greedy, Groups groups) implements Term {}

    /** A lookahead. A lookbehind is one whose branches each start with a {@link StepBack}. */
    record Look(Term body, boolean negative, Groups groups) implements Term {}

    record StepBack(int count) implements Term {}

    record Backreference(int group) implements Term {}

    enum Assertion implements Term {
        INPUT_START,
        INPUT_END,
        LINE_START,
        LINE_END,
        WORD_BOUNDARY,
        NOT_WORD_BOUNDARY
    }

    /** The capturing groups inside a term: from {@code first} up to {@code end}. */
    record Groups(int first, int end) {
        boolean isEmpty() {
            return first == end;
        }
    }

    default boolean canBeEmpty() {
        return switch (this) {
            case Unit _ -> false;
            case Sequence(var terms) -> terms.stream().allMatch(Term::canBeEmpty);
            case Choice(var branches) -> branches.stream().anyMatch(Term::canBeEmpty);
            case Capture capture -> capture.body().canBeEmpty();
            case Repeat repeat -> repeat.least() == 0 || repeat.body().canBeEmpty();
            case Look _, StepBack _, Backreference _, Assertion _ -> true;
        };
    }
}
