package dev.nts.memory.counting;

import dev.nts.ir.Instr;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * Why a value that the function has no count of is alive: it can be reached from objects that the function does
 * have counts of, or from a global, static data or a lent argument, through places that nothing has stored over since.
 */
record Loan(Set<Instr> lenders, Set<Integer> places) {
    /** Of what stays alive for as long as the function runs. */
    static final Loan LASTING = new Loan(Set.of(), Set.of());

    /** Keeps loans cheap to copy and to test. A value with a longer story gets a count. */
    private static final int MOST_TERMS = 16;

    static Loan from(Instr lender) {
        return new Loan(Set.of(lender), Set.of());
    }

    Loan through(int[] more) {
        return and(new Loan(Set.of(), Set.copyOf(Arrays.stream(more).boxed().toList())));
    }

    Loan and(Loan other) {
        return new Loan(union(lenders, other.lenders), union(places, other.places));
    }

    /** For when a lender has itself come to be borrowed. */
    Loan replacing(Instr lender, Loan ofLender) {
        if (!lenders.contains(lender)) return this;
        Set<Instr> others = new HashSet<>(lenders);
        others.remove(lender);
        return new Loan(others, places).and(ofLender);
    }

    boolean isTooLong() {
        return lenders.size() + places.size() > MOST_TERMS;
    }

    boolean isEndedBy(BitSet overwritten) {
        if (overwritten.get(Overwrites.EVERYTHING)) return !places.isEmpty();
        for (int place : places) {
            if (overwritten.get(place)) return true;
        }
        return false;
    }

    private static <T> Set<T> union(Set<T> first, Set<T> second) {
        if (first.containsAll(second)) return first;
        if (second.containsAll(first)) return second;
        Set<T> both = new HashSet<>(first);
        both.addAll(second);
        return both;
    }
}
