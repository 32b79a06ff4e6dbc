package dev.nts.backend.shared;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes any name part of a linker's symbol. The result depends on that name alone. */
public final class Symbols {
    private static final int LONGEST_KEPT = 40;

    private final Map<String, String> known = new ConcurrentHashMap<>();

    /** FNV-1a. */
    static long hash(String name) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < name.length(); i++) hash = (hash ^ name.charAt(i)) * 0x100000001b3L;
        return hash * 0x9e3779b97f4a7c15L;
    }

    public String of(String name) {
        return known.computeIfAbsent(name, Symbols::mangle);
    }

    /** Only a name that was changed has an underscore, and it ends with a hash of the original. */
    private static String mangle(String name) {
        StringBuilder text = new StringBuilder();
        boolean changed = name.length() > LONGEST_KEPT;
        for (int i = Math.max(0, name.length() - LONGEST_KEPT); i < name.length(); i++) {
            char c = name.charAt(i);
            boolean plain = c < 0x80 && Character.isLetterOrDigit(c);
            text.append(plain ? c : '_');
            changed |= !plain;
        }
        return changed ? text + "_" + Long.toUnsignedString(hash(name), Character.MAX_RADIX) : name;
    }
}
