package dev.nts.unicode;

import com.ibm.icu.text.UnicodeSet;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;

/**
 * A table in one of the library's compact encodings. All are streams of numbers, seven bits to a byte,
 * low bits first; most numbers are differences from an earlier one, so that they fit in one byte.
 */
final class Table {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final List<String> entryNames = new ArrayList<>();

    /** The count of boundaries, then the distance to each. Strings in the set are left out. */
    static Table ofSet(UnicodeSet set) {
        Table table = new Table();
        table.unsigned(set.getRangeCount() * 2);
        int previous = 0;
        for (UnicodeSet.EntryRange range : set.ranges()) {
            table.unsigned(range.codepoint - previous);
            previous = range.codepointEnd + 1;
            table.unsigned(previous - range.codepoint);
        }
        return table;
    }

    /**
     * The count of entries, then either an even number (twice the distance to the next key) and the
     * value, or an odd number 2n + 1: each of the next n entries repeats the distance and value of the
     * entry two before it. That covers both plain runs and alphabets whose cases alternate.
     */
    static Table ofMap(SortedMap<Integer, Integer> map) {
        int[] keys = map.keySet().stream().mapToInt(Integer::intValue).toArray();
        int[] values = map.values().stream().mapToInt(Integer::intValue).toArray();
        Table table = new Table();
        table.unsigned(keys.length);
        int index = 0;
        while (index < keys.length) {
            int repeats = repeatsFrom(index, keys, values);
            if (repeats > 0) {
                table.unsigned(repeats * 2 + 1);
                index += repeats;
            } else {
                table.unsigned(distance(keys, index) * 2);
                table.signed(values[index]);
                index++;
            }
        }
        return table;
    }

    private static int repeatsFrom(int start, int[] keys, int[] values) {
        int end = start;
        while (end > 2
                && end < keys.length
                && values[end] == values[end - 2]
                && distance(keys, end) == distance(keys, end - 2)) {
            end++;
        }
        return end - start;
    }

    private static int distance(int[] keys, int index) {
        return index == 0 ? keys[0] : keys[index] - keys[index - 1];
    }

    /**
     * The counts of entries and of code points, then for each entry the distance to its key, its length,
     * and how far each code point is from the one at that place in the entry before (or from zero).
     */
    static Table ofSequences(SortedMap<Integer, int[]> map) {
        Table table = new Table();
        table.unsigned(map.size());
        table.unsigned(map.values().stream().mapToInt(points -> points.length).sum());
        int previousKey = 0;
        int[] previous = {};
        for (var entry : map.entrySet()) {
            int[] points = entry.getValue();
            int[] base = Arrays.copyOf(previous, points.length);
            table.unsigned(entry.getKey() - previousKey);
            table.unsigned(points.length);
            for (int i = 0; i < points.length; i++) {
                table.signed(points[i] - base[i]);
            }
            previousKey = entry.getKey();
            previous = points;
        }
        return table;
    }

    /**
     * For a map whose keys, taken in the order of their values, are a few ascending sequences shuffled together, as
     * the blocks of ideographs are in a dictionary's order. It is the count of keys that there is room for, the count of
     * runs, and each run of keys and values that both go up by one. A run is its length less one, a flag, and four bits
     * that choose a cursor, where its keys start and which it moves on. Its values go on from the last run's. If the flag is
     * set, how far both start from there follows.
     */
    static Table ofShuffle(SortedMap<Integer, Integer> map) {
        List<int[]> runs = runsByValue(map);
        Table table = new Table();
        table.unsigned(map.lastKey() + 1);
        table.unsigned(runs.size());
        Cursors cursors = new Cursors();
        int nextValue = 0;
        for (int[] run : runs) {
            int cursor = cursors.nearestTo(run[0]);
            int keyJump = run[0] - cursors.at(cursor);
            boolean jumps = keyJump != 0 || run[1] != nextValue;
            table.unsigned((run[2] - 1) << 5 | (jumps ? Cursors.COUNT : 0) | cursor);
            if (jumps) {
                table.signed(keyJump);
                table.signed(run[1] - nextValue);
            }
            cursors.move(cursor, run[0] + run[2]);
            nextValue = run[1] + run[2];
        }
        return table;
    }

    /** Each is its first key, its first value and its length. */
    private static List<int[]> runsByValue(SortedMap<Integer, Integer> map) {
        List<int[]> runs = new ArrayList<>();
        for (var entry : map.entrySet()) {
            int[] last = runs.isEmpty() ? null : runs.getLast();
            if (last != null && entry.getKey() == last[0] + last[2] && entry.getValue() == last[1] + last[2]) last[2]++;
            else runs.add(new int[] {entry.getKey(), entry.getValue(), 1});
        }
        runs.sort(Comparator.comparingInt(run -> run[1]));
        return runs;
    }

    /** Adds an entry to a directory: the count of names, each name, and the parts, all after their sizes. */
    void addEntry(List<String> names, Table... parts) {
        entryNames.addAll(names);
        unsigned(names.size());
        names.forEach(name -> sized(name.getBytes(StandardCharsets.US_ASCII)));
        Table content = new Table();
        for (Table part : parts) {
            content.bytes.writeBytes(part.toBytes());
        }
        sized(content.toBytes());
    }

    List<String> entryNames() {
        return entryNames;
    }

    byte[] toBytes() {
        return bytes.toByteArray();
    }

    private void sized(byte[] content) {
        unsigned(content.length);
        bytes.writeBytes(content);
    }

    private void unsigned(int value) {
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            bytes.write(rest | 0x80);
        }
        bytes.write(rest);
    }

    /** The sign goes in the lowest bit. */
    private void signed(int value) {
        unsigned((value << 1) ^ (value >> 31));
    }
}
