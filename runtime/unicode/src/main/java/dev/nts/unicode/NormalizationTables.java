package dev.nts.unicode;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The data of the normalization forms. Hangul syllables are left out, since arithmetic gives theirs. */
final class NormalizationTables {
    private NormalizationTables() {}

    static void addTo(Map<String, Table> tables) {
        SortedMap<Integer, int[]> canonical = decompositions("[[:dt=Canonical:]-[:hst=LV:]-[:hst=LVT:]]");
        tables.put("COMBINING_CLASSES", combiningClasses());
        tables.put("CANONICAL_DECOMPOSITIONS", Table.ofSequences(canonical));
        tables.put("COMPATIBLE_DECOMPOSITIONS", Table.ofSequences(decompositions("[^[:dt=None:][:dt=Canonical:]]")));
        tables.put("COMPOSITIONS", compositions(canonical));
    }

    private static Table combiningClasses() {
        SortedMap<Integer, Integer> classes = new TreeMap<>();
        new UnicodeSet("[:^ccc=0:]")
                .codePointStream()
                .forEach(point -> classes.put(point, UCharacter.getCombiningClass(point)));
        return Table.ofMap(classes);
    }

    /** One step of decomposition; the library repeats it. */
    private static SortedMap<Integer, int[]> decompositions(String characters) {
        Normalizer2 normalizer = Normalizer2.getNFKCInstance();
        SortedMap<Integer, int[]> parts = new TreeMap<>();
        new UnicodeSet(characters)
                .codePointStream()
                .forEach(point -> parts.put(
                        point,
                        normalizer.getRawDecomposition(point).codePoints().toArray()));
        return parts;
    }

    /** For each first character, pairs of a second character and what the two compose to. */
    private static Table compositions(SortedMap<Integer, int[]> canonical) {
        UnicodeSet excluded = new UnicodeSet("[:Full_Composition_Exclusion:]");
        SortedMap<Integer, int[]> pairs = new TreeMap<>();
        canonical.forEach((composite, parts) -> {
            if (!excluded.contains(composite)) {
                pairs.merge(parts[0], new int[] {parts[1], composite}, NormalizationTables::concatenate);
            }
        });
        return Table.ofSequences(pairs);
    }

    private static int[] concatenate(int[] first, int[] second) {
        return IntStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
    }
}
