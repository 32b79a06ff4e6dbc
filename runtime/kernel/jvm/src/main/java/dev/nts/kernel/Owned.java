package dev.nts.kernel;

import java.util.Objects;

/** The JDK's objects that stand behind the program's, by the numbers that {@code support/owners.ts} chooses. */
@Intrinsics
public final class Owned {
    private Owned() {}

    public static void keep(Instance instance, int id, Object thing) {
        while (instance.owned.size() <= id) instance.owned.add(null);
        instance.owned.set(id, thing);
    }

    public static Object kept(Instance instance, int id) {
        return Objects.requireNonNull(instance.owned.get(id));
    }

    public static void releaseOwned(Instance instance, int id) {
        if (id < instance.owned.size()) instance.owned.set(id, null);
    }
}
