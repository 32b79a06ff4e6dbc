package dev.nts.analysis.flow;

import dev.nts.ir.Constant;

/** What truth tests, equality and ordering say about their operands. */
public final class Comparisons {
    private static final int SINGLE_VALUES = Flow.NULLISH | Flow.BOOLEAN | Flow.HOLE;
    private static final int IDENTITIES = Flow.STRING | Flow.SYMBOL | Flow.OBJECT | Flow.STRUCT;

    private Comparisons() {}

    public static Flow truthy(Flow value) {
        int falsy = Flow.NULLISH | Flow.FALSE | Flow.NAN | Flow.MINUS_ZERO;
        return withoutNumber(value.filter(~falsy, atom -> !"".equals(atom.text())), 0);
    }

    public static Flow falsy(Flow value) {
        int kinds = Flow.NULLISH | Flow.FALSE | Flow.HOLE | Flow.NUMBER | Flow.STRING | Flow.BIGINT;
        return value.filter(kinds & ~Flow.FRACTION, atom -> "".equals(atom.text()))
                .clamp(0, 0);
    }

    /** The values of the first that may be strictly equal to one of the second. */
    public static Flow equalTo(Flow value, Flow other) {
        // A struct that opaque code hands back is known by no other name.
        int aliases = other.may(Flow.STRUCT | Flow.OPAQUE) ? Flow.STRUCT | Flow.OPAQUE : 0;
        int whole = (other.kinds() & (SINGLE_VALUES | Flow.BIGINT)) | aliases;
        Flow result = value.filter(whole, atom -> mayHold(other, atom));
        Flow named = other.filter(IDENTITIES, atom -> value.hasWhole(atom.kind()));
        // A string atom is the static string itself, which a single constant can be replaced with.
        if (named.may(Flow.STRING) && other.constant() == null) named = named.with(Flow.STRING);
        return result.join(named.only(wholeKinds(value) & ~Flow.STRUCT)).join(equalNumbers(value, other));
    }

    /** The values of the first that may differ from one of the second. */
    public static Flow unequalTo(Flow value, Flow other) {
        Constant constant = other.constant();
        if (constant == null) return value;
        if (constant instanceof Constant.Num(double number)) {
            return withoutNumber(number == 0 ? value.without(Flow.MINUS_ZERO) : value, number);
        }
        Atom atom = other.onlyAtom();
        return atom == null ? value.without(other.kinds()) : value.filter(~0, each -> !each.equals(atom));
    }

    /**
     * The values of the first for which an ordering may have this outcome. Only numbers are dropped.
     *
     * @param below whether the test is that the value is below the other, rather than above
     */
    public static Flow ordered(Flow value, Flow other, boolean below, boolean orEqual, boolean outcome) {
        if (!other.is(Flow.NUMBER | Flow.UNDEFINED)) return value;
        if (!outcome && other.may(Flow.NAN | Flow.UNDEFINED)) return value;
        Flow candidates = outcome ? value.without(Flow.NAN | Flow.UNDEFINED) : value;
        boolean strict = orEqual != outcome;
        double bound = below == outcome ? Arithmetic.high(other) : Arithmetic.low(other);
        if (below == outcome) {
            double most = strict ? Math.nextDown(bound) : bound;
            return candidates.without(most < 0 ? Flow.MINUS_ZERO : 0).clamp(Double.NEGATIVE_INFINITY, most);
        }
        double least = strict ? Math.nextUp(bound) : bound;
        return candidates.without(least > 0 ? Flow.MINUS_ZERO : 0).clamp(least, Double.POSITIVE_INFINITY);
    }

    private static int wholeKinds(Flow value) {
        return value.filter(IDENTITIES, _ -> false).kinds();
    }

    private static boolean mayHold(Flow flow, Atom atom) {
        return flow.hasWhole(atom.kind() == Flow.STRUCT ? Flow.STRUCT | Flow.OPAQUE : atom.kind())
                || flow.atoms().contains(atom);
    }

    private static Flow equalNumbers(Flow value, Flow other) {
        int kinds = Flow.RANGE | (other.kinds() & Flow.FRACTION) | (Arithmetic.hasZero(other) ? Flow.MINUS_ZERO : 0);
        return value.only(kinds).clamp(Arithmetic.low(other), Arithmetic.high(other));
    }

    /** A range can lose only one of its ends. */
    private static Flow withoutNumber(Flow value, double number) {
        if (value.low() == number && value.high() == number) return value.without(Flow.RANGE);
        if (value.low() == number) return value.clamp(Math.nextUp(number), Double.POSITIVE_INFINITY);
        if (value.high() == number) return value.clamp(Double.NEGATIVE_INFINITY, Math.nextDown(number));
        return value;
    }
}
