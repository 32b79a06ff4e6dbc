package dev.nts.backend.shared;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Cuts a list into groups of about one size. */
final class Partition {
    /** Chance can leave a long stretch with no cut; this multiple of the usual size forces one. */
    private static final int LARGEST_MULTIPLE = 2;

    private Partition() {}

    /**
     * Whether a cut follows an item depends on that item alone,
     * as in content-defined chunking, so adding or changing an item leaves the other groups as they were.
     */
    static <T> List<List<T>> of(List<T> items, Function<T, String> nameOf, ToIntFunction<T> sizeOf, int usualSize) {
        List<List<T>> groups = new ArrayList<>();
        int start = 0;
        int total = 0;
        for (int i = 0; i < items.size(); i++) {
            int size = sizeOf.applyAsInt(items.get(i));
            total += size;
            boolean chosen = Math.floorMod(Symbols.hash(nameOf.apply(items.get(i))) >> 16, usualSize) < size;
            if (chosen || total >= LARGEST_MULTIPLE * usualSize || i == items.size() - 1) {
                groups.add(items.subList(start, i + 1));
                start = i + 1;
                total = 0;
            }
        }
        return groups;
    }

    /** Cuts into at most so many groups of about one size, and never between neighbours that have the same key. */
    static <T> List<List<T>> evenly(List<T> items, Function<T, String> keyOf, ToIntFunction<T> sizeOf, int count) {
        long whole = items.stream().mapToInt(sizeOf).sum();
        List<List<T>> groups = new ArrayList<>();
        int start = 0;
        long total = 0;
        for (int end = 1; end <= items.size(); end++) {
            total += sizeOf.applyAsInt(items.get(end - 1));
            boolean isFull = total * count >= whole * (groups.size() + 1);
            if (end == items.size()
                    || (isFull && !keyOf.apply(items.get(end - 1)).equals(keyOf.apply(items.get(end))))) {
                groups.add(items.subList(start, end));
                start = end;
            }
        }
        return groups;
    }
}
