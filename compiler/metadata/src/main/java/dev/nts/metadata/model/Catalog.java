package dev.nts.metadata.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** All the entries of some metadata. */
public final class Catalog {
    private final List<Entry> entries;
    private final Map<String, List<Integer>> byName = new HashMap<>();

    public Catalog(List<Entry> entries) {
        this.entries = entries;
        named().forEach(id ->
                byName.computeIfAbsent(get(id).name(), _ -> new ArrayList<>(1)).add(id));
    }

    public int size() {
        return entries.size();
    }

    public Entry get(int id) {
        return entries.get(id);
    }

    /** One name can be, say, both a struct's and a function's. */
    public List<Integer> find(String name) {
        return byName.getOrDefault(name, List.of());
    }

    public IntStream named() {
        return IntStream.range(0, entries.size()).filter(id -> entries.get(id).isNamed());
    }

    /** Adds an entry and all that it refers to, breadth first. The listener hears of each addition and its referrer, or -1. */
    public void close(int root, BitSet kept, BiConsumer<Integer, Integer> listener) {
        if (kept.get(root)) return;
        kept.set(root);
        listener.accept(root, -1);
        var pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            int id = pending.remove();
            for (int target : get(id).references()) {
                if (kept.get(target)) continue;
                kept.set(target);
                listener.accept(target, id);
                pending.add(target);
            }
        }
    }

    /** Never that of the entry itself, and safe against cycles. */
    public List<Integer> ancestors(int id) {
        List<Integer> found = new ArrayList<>(List.of(id));
        Set<Integer> seen = new HashSet<>(found);
        for (int next = 0; next < found.size(); next++) {
            for (int base : get(found.get(next)).bases()) {
                if (seen.add(base)) found.add(base);
            }
        }
        return found.subList(1, found.size());
    }
}
