package dev.nts.analysis.flow;

import java.util.Arrays;
import java.util.function.Consumer;

/** Makes growing flows stop growing: ranges jump to thresholds, and sets give way to whole kinds. */
public final class Widening {
    /** How often a range may grow before it jumps. */
    public static final int EXACT_STEPS = 2;

    private static final int MOST_NAMES = 32;
    private static final int MOST_OBJECTS = 96;
    /** The library links its structs into lists, where each would come to know of all the others. */
    private static final int MOST_STRUCTS = 32;

    /** The limits of the representations, and of the ranges that masks and lengths give. */
    private static final double[] THRESHOLDS = {
        Double.NEGATIVE_INFINITY,
        -Flow.MAX_SAFE_INTEGER,
        Integer.MIN_VALUE,
        -65536,
        -1,
        0,
        1,
        255,
        65535,
        Integer.MAX_VALUE,
        Flow.MAX_UINT32,
        Flow.MAX_SAFE_INTEGER,
        Double.POSITIVE_INFINITY
    };

    private Widening() {}

    public static boolean rangeGrew(Flow before, Flow after) {
        return before.may(Flow.RANGE) && (after.low() < before.low() || after.high() > before.high());
    }

    /** Moves each bound that grew on to the next threshold. */
    public static Flow range(Flow before, Flow after) {
        double low = after.low();
        double high = after.high();
        if (low < before.low()) low = THRESHOLDS[thresholdAbove(low) - (isThreshold(low) ? 0 : 1)];
        if (high > before.high()) high = THRESHOLDS[thresholdAbove(high)];
        return after.withRange(low, high);
    }

    /** Replaces the atoms of each kind that has too many with the kind, after handing them to {@code lost}. */
    public static Flow atoms(Flow flow, Consumer<Flow> lost) {
        if (flow.atoms().size() <= Math.min(MOST_NAMES, MOST_STRUCTS)) return flow;
        Flow result = flow;
        for (int kind : new int[] {Flow.STRING, Flow.SYMBOL, Flow.OBJECT, Flow.STRUCT}) {
            Flow part = result.only(kind).filter(0, atom -> !atom.isExemptFromWidening());
            if (part.atoms().size()
                    <= (kind == Flow.OBJECT ? MOST_OBJECTS : kind == Flow.STRUCT ? MOST_STRUCTS : MOST_NAMES)) continue;
            lost.accept(part);
            result = result.filter(~0, atom -> atom.kind() != kind || atom.isExemptFromWidening())
                    .with(kind);
        }
        return result;
    }

    private static boolean isThreshold(double value) {
        return Arrays.binarySearch(THRESHOLDS, value) >= 0;
    }

    private static int thresholdAbove(double value) {
        int found = Arrays.binarySearch(THRESHOLDS, value);
        return found >= 0 ? found : -found - 1;
    }
}
