package dev.nts.kernel.interop;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The arguments of one call from Java. What the program writes into an array among them is copied back. */
final class CallbackArguments {
    private final Bridge bridge;
    private final List<Runnable> afterwards = new ArrayList<>(0);

    private CallbackArguments(Bridge bridge) {
        this.bridge = bridge;
    }

    static Object pass(Bridge bridge, @Nullable Object @Nullable [] arguments, Function<Object[], Object> call) {
        CallbackArguments loans = new CallbackArguments(bridge);
        Object[] neutrals = bridge.conversions.toNeutrals(arguments);
        for (int i = 0; arguments != null && i < arguments.length; i++) {
            Object argument = arguments[i];
            if (argument != null) neutrals[i] = loans.lend(argument, neutrals[i]);
        }
        try {
            return call.apply(neutrals);
        } finally {
            loans.afterwards.forEach(Runnable::run);
        }
    }

    private Object lend(Object original, Object neutral) {
        if (original instanceof byte[] bytes && neutral instanceof ByteView view) {
            afterwards.add(() -> System.arraycopy(view.buffer, view.start, bytes, 0, view.count));
        }
        if (!(neutral instanceof Object[] before)) return neutral;
        Script array = (Script) bridge.call(Entry.HOLD, neutral);
        afterwards.add(() -> storeChanges(before, bridge.conversions.elementsOf(array), original));
        return array;
    }

    private void storeChanges(Object[] before, Object[] now, Object original) {
        Class<?> type = original.getClass().getComponentType();
        for (int i = 0; i < Math.min(before.length, now.length); i++) {
            if (!isSame(before[i], now[i]))
                Array.set(original, i, bridge.conversions.toResult(now[i], type, "an array's element"));
        }
    }

    /** An inner array is a copy, which is not followed. */
    private static boolean isSame(Object before, Object now) {
        if (before instanceof Foreign a && now instanceof Foreign b) return a.target == b.target;
        return before.equals(now)
                || ((before instanceof Object[] || before instanceof ByteView) && now instanceof Script);
    }
}
