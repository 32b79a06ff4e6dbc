package dev.nts.kernel;

import java.util.Map;
import java.util.WeakHashMap;

/** Numbers for the classes of structs, for the rare test that cannot compare the classes themselves. */
public final class StructIds {
    private static final Map<Class<?>, Integer> IDS = new WeakHashMap<>();
    private static int last;

    private StructIds() {}

    public static synchronized int of(Class<?> struct) {
        return IDS.computeIfAbsent(struct, unused -> ++last);
    }
}
