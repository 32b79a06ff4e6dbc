package dev.nts.analysis.flow;

import dev.nts.ir.Constant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A set of values: some whole kinds, a range of numbers, and some atoms. Immutable.
 *
 * <p>The bit {@link #OBJECT} stands for every object that has <em>escaped</em>, not for every object;
 * likewise {@link #STRUCT}. Code that is analysed alone takes everything as escaped.
 */
public final class Flow {
    public static final int UNDEFINED = 1;
    public static final int NULL = 1 << 1;
    public static final int TRUE = 1 << 2;
    public static final int FALSE = 1 << 3;
    public static final int HOLE = 1 << 4;
    /** The integers from {@link #low} to {@link #high}, and a bound that is infinite. Never -0. */
    public static final int RANGE = 1 << 5;
    /** With {@link #RANGE}: the numbers between its integers too. */
    public static final int FRACTION = 1 << 6;

    public static final int NAN = 1 << 7;
    public static final int MINUS_ZERO = 1 << 8;
    public static final int STRING = 1 << 9;
    public static final int SYMBOL = 1 << 10;
    public static final int BIGINT = 1 << 11;
    public static final int OBJECT = 1 << 12;
    /** A struct or buffer of the library that is not a JavaScript value. */
    public static final int STRUCT = 1 << 13;
    /** Such a struct or buffer that the analysis does not follow: its fields are as declared. */
    public static final int OPAQUE = 1 << 14;

    public static final int WORD = 1 << 15;
    public static final int CODE = 1 << 16;

    public static final int NULLISH = UNDEFINED | NULL;
    public static final int BOOLEAN = TRUE | FALSE;
    public static final int NUMBER = RANGE | FRACTION | NAN | MINUS_ZERO;
    public static final int PRIMITIVE = NULLISH | BOOLEAN | NUMBER | STRING | SYMBOL | BIGINT;

    public static final double MAX_SAFE_INTEGER = 9007199254740991.0;
    public static final double MAX_UINT32 = 4294967295.0;

    private static final Atom[] NO_ATOMS = {};

    public static final Flow NONE = of(0);
    public static final Flow ONLY_UNDEFINED = of(UNDEFINED);
    public static final Flow ANY_BOOLEAN = of(BOOLEAN);
    public static final Flow ANY_NUMBER = of(NUMBER);
    public static final Flow ANY_STRING = of(STRING);
    public static final Flow INT32 = integers(Integer.MIN_VALUE, Integer.MAX_VALUE);
    public static final Flow UINT32 = integers(0, MAX_UINT32);
    public static final Flow SAFE_INTEGER = integers(-MAX_SAFE_INTEGER, MAX_SAFE_INTEGER);
    public static final Flow STRING_LENGTH = integers(0, 1 << 29);
    /** Whatever a program can hold. */
    public static final Flow ANYTHING = of(PRIMITIVE | OBJECT);
    /** Whatever the library can hold in a boxed value. */
    public static final Flow TOP = of(PRIMITIVE | OBJECT | HOLE | STRUCT | OPAQUE);

    private final int bits;
    private final int kinds;
    private final double low;
    private final double high;
    private final Atom[] atoms;

    private Flow(int bits, double low, double high, Atom[] atoms) {
        boolean hasRange = (bits & RANGE) != 0 && low <= high;
        this.bits = hasRange ? bits : bits & ~(RANGE | FRACTION);
        // Adding zero turns a bound of -0 into +0.
        this.low = hasRange ? low + 0.0 : Double.POSITIVE_INFINITY;
        this.high = hasRange ? high + 0.0 : Double.NEGATIVE_INFINITY;
        this.atoms = atoms;
        int all = this.bits;
        for (Atom atom : atoms) all |= atom.kind();
        kinds = all;
    }

    /** Every value of these kinds. */
    public static Flow of(int bits) {
        return new Flow(bits, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, NO_ATOMS);
    }

    public static Flow of(Atom atom) {
        return new Flow(0, 0, 0, new Atom[] {atom});
    }

    public static Flow number(double value) {
        if (Double.isNaN(value)) return of(NAN);
        if (Double.compare(value, -0.0) == 0) return of(MINUS_ZERO);
        return numbers(value == Math.rint(value) ? 0 : FRACTION, value, value);
    }

    public static Flow integers(double low, double high) {
        return numbers(0, low, high);
    }

    /** A range, which may be empty, with any of {@link #FRACTION}, {@link #NAN} and {@link #MINUS_ZERO}. */
    public static Flow numbers(int extras, double low, double high) {
        if ((extras & FRACTION) != 0) return new Flow(RANGE | extras, low, high, NO_ATOMS);
        return new Flow(RANGE | extras, Math.ceil(low), Math.floor(high), NO_ATOMS);
    }

    public static Flow booleans(boolean mayBeTrue, boolean mayBeFalse) {
        return of((mayBeTrue ? TRUE : 0) | (mayBeFalse ? FALSE : 0));
    }

    public boolean isNone() {
        return kinds == 0;
    }

    /** The kinds of which it has at least one value. */
    public int kinds() {
        return kinds;
    }

    /** Whether some value is of one of these kinds. */
    public boolean may(int mask) {
        return (kinds & mask) != 0;
    }

    /** Whether it has values, and all are of these kinds. */
    public boolean is(int mask) {
        return kinds != 0 && (kinds & ~mask) == 0;
    }

    /** Whether it has one of these kinds as a whole, rather than only some atoms of it. */
    public boolean hasWhole(int mask) {
        return (bits & mask) != 0;
    }

    public double low() {
        return low;
    }

    public double high() {
        return high;
    }

    public boolean isIntegerIn(double least, double most) {
        return kinds == RANGE && low >= least && high <= most;
    }

    public boolean isInt32() {
        return isIntegerIn(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public boolean isSafeInteger() {
        return isIntegerIn(-MAX_SAFE_INTEGER, MAX_SAFE_INTEGER);
    }

    public List<Atom> atoms() {
        return Collections.unmodifiableList(Arrays.asList(atoms));
    }

    /** The atom, if that is all there is. */
    public @Nullable Atom onlyAtom() {
        return bits == 0 && atoms.length == 1 ? atoms[0] : null;
    }

    /** The value, if there is exactly one. */
    public @Nullable Constant constant() {
        if (atoms.length > 0) return bits == 0 && atoms.length == 1 ? atoms[0].constant() : null;
        return switch (bits) {
            case UNDEFINED -> Constant.UNDEFINED;
            case NULL -> Constant.NULL;
            case TRUE -> Constant.TRUE;
            case FALSE -> Constant.FALSE;
            case HOLE -> Constant.HOLE;
            case NAN -> Constant.of(Double.NaN);
            case MINUS_ZERO -> Constant.of(-0.0);
            case RANGE, RANGE | FRACTION -> low == high ? Constant.of(low) : null;
            default -> null;
        };
    }

    /** The union. Gives this very object if the other adds nothing. */
    public Flow join(Flow other) {
        if (covers(other)) return this;
        if (kinds == 0) return other;
        int joined = bits | other.bits;
        Atom[] merged = merge(atoms, other.atoms, joined);
        return new Flow(joined, Math.min(low, other.low), Math.max(high, other.high), merged);
    }

    public Flow with(int mask) {
        return (bits & mask) == mask && (mask & RANGE) == 0 ? this : join(of(mask));
    }

    /** The values of these kinds. */
    public Flow only(int mask) {
        if ((kinds & ~mask) == 0) return this;
        return new Flow(bits & mask, low, high, select(atom -> (atom.kind() & mask) != 0));
    }

    public Flow without(int mask) {
        return only(~mask);
    }

    /** Keeps the kinds in the mask that it has as a whole, and the atoms that pass the test. */
    public Flow filter(int mask, Predicate<Atom> test) {
        return new Flow(bits & mask, low, high, select(test));
    }

    /** Cuts the range down to these bounds; everything else stays. */
    public Flow clamp(double least, double most) {
        return withRange(Math.max(low, least), Math.min(high, most));
    }

    public Flow withRange(double least, double most) {
        if (hasWhole(FRACTION)) return new Flow(bits, least, most, atoms);
        return new Flow(bits, Math.ceil(least), Math.floor(most), atoms);
    }

    /** Whether it has every value of the other. */
    public boolean covers(Flow other) {
        if ((other.bits & ~bits) != 0 || other.low < low || other.high > high) return false;
        if (other.atoms == atoms) return true;
        int at = 0;
        for (Atom atom : other.atoms) {
            while (at < atoms.length && atoms[at].id() < atom.id()) at++;
            boolean listed = at < atoms.length && atoms[at].id() == atom.id();
            if (!listed && !isCovered(atom, bits)) return false;
        }
        return true;
    }

    private Atom[] select(Predicate<Atom> test) {
        if (atoms.length == 0) return atoms;
        Atom[] kept = new Atom[atoms.length];
        int count = 0;
        for (Atom atom : atoms) {
            if (test.test(atom)) kept[count++] = atom;
        }
        return count == atoms.length ? atoms : Arrays.copyOf(kept, count);
    }

    private static boolean isCovered(Atom atom, int bits) {
        return (atom.kind() & bits) != 0 && atom.isCoveredByKind();
    }

    private static Atom[] merge(Atom[] left, Atom[] right, int bits) {
        Atom[] merged = new Atom[left.length + right.length];
        int count = 0;
        int i = 0;
        int j = 0;
        while (i < left.length || j < right.length) {
            boolean takeLeft = j == right.length || (i < left.length && left[i].id() <= right[j].id());
            Atom next = takeLeft ? left[i++] : right[j++];
            boolean repeated = count > 0 && merged[count - 1].id() == next.id();
            if (!repeated && !isCovered(next, bits)) merged[count++] = next;
        }
        return count == merged.length ? merged : Arrays.copyOf(merged, count);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Flow flow
                && bits == flow.bits
                && low == flow.low
                && high == flow.high
                && Arrays.equals(atoms, flow.atoms);
    }

    @Override
    public int hashCode() {
        return Objects.hash(bits, low, high, atoms.length);
    }

    @Override
    public String toString() {
        List<String> names = List.of(
                "undefined null true false hole range fraction NaN -0 string symbol bigint object struct opaque word code"
                        .split(" ", -1));
        StringJoiner text = new StringJoiner(" | ").setEmptyValue("none");
        for (int i = 0; i < names.size(); i++) {
            if ((bits & (1 << i)) != 0) text.add(1 << i == RANGE ? low + ".." + high : names.get(i));
        }
        for (Atom atom : atoms) text.add(atom.toString());
        return text.toString();
    }
}
