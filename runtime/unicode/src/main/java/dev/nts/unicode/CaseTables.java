package dev.nts.unicode;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.UnicodeSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/** Case mappings, and the classes of characters that a case-insensitive pattern takes as equal. */
final class CaseTables {
    private static final int[] CASED = new UnicodeSet("[[:Cased:][:Changes_When_Casemapped:]]")
            .codePointStream()
            .toArray();

    private CaseTables() {}

    static void addTo(Map<String, Table> tables) {
        tables.put("LOWER_CASE_OFFSETS", offsets(UCharacter::toLowerCase));
        tables.put("UPPER_CASE_OFFSETS", offsets(CaseTables::singleUpperCase));
        tables.put("UPPER_CASE_EXPANSIONS", upperCaseExpansions());
        tables.put("CASED", Table.ofSet(new UnicodeSet("[:Cased:]")));
        tables.put("CASE_IGNORABLE", Table.ofSet(new UnicodeSet("[:Case_Ignorable:]")));
        tables.put("FOLDED_CASE_CYCLES", cycles(point -> UCharacter.foldCase(point, true)));
        tables.put("LEGACY_CASE_CYCLES", cycles(CaseTables::legacyCanonicalize));
    }

    private static Table offsets(IntUnaryOperator mapping) {
        SortedMap<Integer, Integer> offsets = new TreeMap<>();
        for (int point : CASED) {
            int mapped = mapping.applyAsInt(point);
            if (mapped != point) {
                offsets.put(point, mapped - point);
            }
        }
        return Table.ofMap(offsets);
    }

    private static Table upperCaseExpansions() {
        SortedMap<Integer, int[]> expansions = new TreeMap<>();
        for (int point : CASED) {
            int[] upper = fullUpperCase(point);
            if (upper.length > 1) {
                expansions.put(point, upper);
            }
        }
        return Table.ofSequences(expansions);
    }

    /** For each character, the offset to the next one with the same canonical form, in a circle. */
    private static Table cycles(IntUnaryOperator canonicalize) {
        Map<Integer, List<Integer>> classes = new TreeMap<>();
        for (int point : CASED) {
            classes.computeIfAbsent(canonicalize.applyAsInt(point), key -> new ArrayList<>())
                    .add(point);
        }
        SortedMap<Integer, Integer> offsets = new TreeMap<>();
        for (List<Integer> members : classes.values()) {
            for (int i = 0; members.size() > 1 && i < members.size(); i++) {
                offsets.put(members.get(i), members.get((i + 1) % members.size()) - members.get(i));
            }
        }
        return Table.ofMap(offsets);
    }

    /** The specification's Canonicalize for a pattern without the u or v flag. */
    private static int legacyCanonicalize(int point) {
        int upper = singleUpperCase(point);
        boolean entersAscii = point >= 0x80 && upper < 0x80;
        return point > 0xFFFF || entersAscii ? point : upper;
    }

    private static int singleUpperCase(int point) {
        int[] upper = fullUpperCase(point);
        return upper.length == 1 ? upper[0] : point;
    }

    private static int[] fullUpperCase(int point) {
        return UCharacter.toUpperCase(Locale.ROOT, Character.toString(point))
                .codePoints()
                .toArray();
    }
}
