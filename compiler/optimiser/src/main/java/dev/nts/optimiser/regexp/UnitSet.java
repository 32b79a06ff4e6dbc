package dev.nts.optimiser.regexp;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** An immutable set of UTF-16 code units. */
final class UnitSet {
    static final int LATIN1_COUNT = 0x100;
    static final int UNIT_COUNT = 0x10000;
    /** The bit in which the two cases of an ASCII letter differ. */
    static final int CASE_BIT = 0x20;

    static final UnitSet NONE = new UnitSet(new BitSet());
    static final UnitSet ALL = NONE.complement();
    static final UnitSet LATIN1 = range(0, LATIN1_COUNT - 1);
    static final UnitSet SURROGATES = range(Character.MIN_SURROGATE, Character.MAX_SURROGATE);
    static final UnitSet DIGITS = range('0', '9');
    static final UnitSet WORD = DIGITS.union(range('a', 'z')).union(of('_')).withAsciiCases();
    static final UnitSet LINE_ENDS = of('\n', '\r', 0x2028, 0x2029);
    static final UnitSet SPACES = of('\t', 0x0b, '\f', ' ', 0xa0, 0x1680, 0x202f, 0x205f, 0x3000, 0xfeff)
            .union(range(0x2000, 0x200a))
            .union(LINE_ENDS);

    record Range(int first, int count) {}

    private final BitSet bits;

    private UnitSet(BitSet bits) {
        this.bits = bits;
    }

    static UnitSet of(int... units) {
        BitSet bits = new BitSet();
        for (int unit : units) bits.set(unit);
        return new UnitSet(bits);
    }

    static UnitSet range(int first, int last) {
        BitSet bits = new BitSet();
        bits.set(first, last + 1);
        return new UnitSet(bits);
    }

    UnitSet union(UnitSet other) {
        BitSet both = (BitSet) bits.clone();
        both.or(other.bits);
        return new UnitSet(both);
    }

    UnitSet without(UnitSet other) {
        BitSet rest = (BitSet) bits.clone();
        rest.andNot(other.bits);
        return new UnitSet(rest);
    }

    UnitSet within(UnitSet other) {
        return without(without(other));
    }

    UnitSet complement() {
        return range(0, UNIT_COUNT - 1).without(this);
    }

    UnitSet withAsciiCases() {
        BitSet closed = (BitSet) bits.clone();
        for (int upper = 'A'; upper <= 'Z'; upper++) {
            if (!has(upper) && !has(upper | CASE_BIT)) continue;
            closed.set(upper);
            closed.set(upper | CASE_BIT);
        }
        return new UnitSet(closed);
    }

    boolean has(int unit) {
        return bits.get(unit);
    }

    boolean overlaps(UnitSet other) {
        return bits.intersects(other.bits);
    }

    int size() {
        return bits.cardinality();
    }

    int first() {
        return bits.nextSetBit(0);
    }

    List<Range> ranges() {
        List<Range> ranges = new ArrayList<>();
        for (int first = first(); first >= 0; ) {
            int end = bits.nextClearBit(first);
            ranges.add(new Range(first, end - first));
            first = bits.nextSetBit(end);
        }
        return ranges;
    }
}
