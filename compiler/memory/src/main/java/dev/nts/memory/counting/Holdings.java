package dev.nts.memory.counting;

import dev.nts.ir.Instr;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * At one point of a function: the values that it has one count of, and those that it has borrowed. Every lender is
 * among the former. Any other value needs no count, or has a {@link Loan#LASTING} loan.
 */
record Holdings(SortedSet<Instr> owned, SortedMap<Instr, Loan> borrowed) {
    static final Comparator<Instr> BY_ID = Comparator.comparingInt(Instr::id);

    /** Each store and call looks through them all. Past this many, a value gets a count. */
    private static final int MOST_BORROWED = 64;

    static Holdings none() {
        return new Holdings(new TreeSet<>(BY_ID), new TreeMap<>(BY_ID));
    }

    Holdings copy() {
        return new Holdings(new TreeSet<>(owned), new TreeMap<>(borrowed));
    }

    /** What keeps the value alive, and so begins the loan of anything that is reached from it. */
    Loan loanOf(Instr value) {
        return owned.contains(value) ? Loan.from(value) : borrowed.getOrDefault(value, Loan.LASTING);
    }

    boolean canBorrow(Loan loan) {
        return borrowed.size() < MOST_BORROWED && !loan.isTooLong();
    }

    boolean isLender(Instr value) {
        for (Loan loan : borrowed.values()) {
            if (loan.lenders().contains(value)) return true;
        }
        return false;
    }

    /** Takes in another way of getting here, and tells whether that changed anything. */
    boolean join(Holdings other) {
        boolean changed = owned.addAll(other.owned);
        for (Map.Entry<Instr, Loan> entry : other.borrowed.entrySet()) {
            if (owned.contains(entry.getKey())) continue;
            Loan known = borrowed.getOrDefault(entry.getKey(), Loan.LASTING);
            Loan both = known.and(entry.getValue());
            changed |= !both.equals(known);
            if (both.isTooLong()) owned.add(entry.getKey());
            else borrowed.put(entry.getKey(), both);
        }
        borrowed.keySet().removeIf(owned::contains);
        return changed;
    }
}
