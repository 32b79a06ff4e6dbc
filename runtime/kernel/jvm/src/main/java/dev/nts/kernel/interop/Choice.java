package dev.nts.kernel.interop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses among overloads by the values that are passed, and converts those. */
final class Choice {
    /** As in Java, varargs are tried only if nothing else will do. */
    private static final int COST_OF_SPREADING = 10_000;

    private final Conversions conversions;
    private final Object[] arguments;
    private final List<Overload> best = new ArrayList<>();
    private int lowest = Conversions.IMPOSSIBLE;

    Choice(Conversions conversions, List<Overload> overloads, Object[] arguments) {
        this.conversions = conversions;
        this.arguments = arguments;
        for (Overload overload : overloads) {
            int cost = Math.min(plainCost(overload), spreadCost(overload));
            if (cost < lowest) best.clear();
            if (cost <= lowest && cost < Conversions.IMPOSSIBLE) best.add(overload);
            lowest = Math.min(lowest, cost);
        }
    }

    private int plainCost(Overload overload) {
        return overload.parameters.length == arguments.length
                ? costOfFirst(arguments.length, overload)
                : Conversions.IMPOSSIBLE;
    }

    private int spreadCost(Overload overload) {
        int fixed = overload.parameters.length - 1;
        if (!overload.isVarargs || arguments.length < fixed) return Conversions.IMPOSSIBLE;
        int worst = 0;
        for (int i = fixed; i < arguments.length; i++)
            worst = Math.max(worst, conversions.cost(arguments[i], overload.parameters[fixed].getComponentType()));
        return Math.min(COST_OF_SPREADING + worst + costOfFirst(fixed, overload), Conversions.IMPOSSIBLE);
    }

    private int costOfFirst(int count, Overload overload) {
        int total = 0;
        for (int i = 0; i < count && total < Conversions.IMPOSSIBLE; i++)
            total += conversions.cost(arguments[i], overload.parameters[i]);
        return Math.min(total, Conversions.IMPOSSIBLE);
    }

    /** Those that fit best. */
    List<Overload> candidates() {
        return best;
    }

    /** Null if none fits, or several do and none is the most specific. */
    @Nullable
    Overload winner() {
        for (Overload overload : best) {
            if (best.stream().allMatch(overload::isAsSpecificAs)) return overload;
        }
        return null;
    }

    @Nullable
    Object[] convertFor(Overload overload, List<Runnable> afterwards) {
        @Nullable Object[] converted = new Object[overload.parameters.length];
        int fixed = lowest >= COST_OF_SPREADING ? converted.length - 1 : converted.length;
        for (int i = 0; i < fixed; i++)
            converted[i] = conversions.toJava(arguments[i], overload.parameters[i], afterwards);
        if (fixed < converted.length) {
            converted[fixed] = conversions.toArray(
                    Arrays.copyOfRange(arguments, fixed, arguments.length), overload.parameters[fixed], afterwards);
        }
        return converted;
    }
}
