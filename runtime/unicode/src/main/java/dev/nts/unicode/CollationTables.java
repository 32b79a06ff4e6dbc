package dev.nts.unicode;

import com.ibm.icu.impl.coll.Collation;
import com.ibm.icu.impl.coll.CollationData;
import com.ibm.icu.impl.coll.CollationRoot;
import com.ibm.icu.impl.coll.ContractionsAndExpansions;
import com.ibm.icu.impl.coll.UTF16CollationIterator;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Collator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * CLDR's root collation, for text in NFD. Each weight is replaced by its rank, which keeps the order and
 * makes runs of letters consecutive. An element is two numbers: its primary weight, and then its secondary
 * weight, two bits of case and six of tertiary weight together.
 */
final class CollationTables {
    private static final int TRAILING_LEAD_BYTE = 0xff;

    /** Leaves room for unassigned characters, which the library puts in code point order. */
    private static final int TRAILING_PRIMARIES = 0x300000;
    // Keys past Unicode hold the weight that numbers start with, the last one of punctuation, and the
    // lesser weights of a plain letter.
    private static final int NUMBER_KEY = 0x110000;
    private static final int LAST_PUNCTUATION_KEY = 0x110001;
    private static final int COMMON_WEIGHTS_KEY = 0x110002;

    private final CollationData root = CollationRoot.getData();
    private final SortedMap<Integer, long[]> characters = new TreeMap<>();
    private final List<String> contractions = contractions();
    private final long[] primaries;
    private final long[] secondaries;
    private final long[] tertiaries;

    private CollationTables() {
        new UnicodeSet("[[:NFD_QC=Yes:]-[:Cs:]-[:Co:]-[:Cn:][\\uFFFE\\uFFFF]]")
                .codePointStream()
                .forEach(point -> characters.put(point, elementsOf(Character.toString(point))));
        characters.put(NUMBER_KEY, new long[] {Collation.makeCE(numericPrimary())});
        long lastPunctuation = root.getLastPrimaryForGroup(Collator.ReorderCodes.PUNCTUATION);
        characters.put(LAST_PUNCTUATION_KEY, new long[] {Collation.makeCE(lastPunctuation)});
        primaries = distinct(CollationTables::primary);
        secondaries = distinct(CollationTables::secondary);
        tertiaries = distinct(CollationTables::tertiary);
    }

    static void addTo(Map<String, Table> tables) {
        CollationTables collation = new CollationTables();
        SortedMap<Integer, Integer> plain = new TreeMap<>();
        SortedMap<Integer, int[]> others = new TreeMap<>();
        int common = collation.lesserRanks(Collation.COMMON_SEC_AND_TER_CE);
        plain.put(COMMON_WEIGHTS_KEY, common);
        collation.characters.forEach((point, elements) -> {
            int[] ranks = collation.ranksOf(elements);
            if (ranks.length == 2 && ranks[0] != 0 && ranks[1] == common) plain.put(point, ranks[0]);
            else others.put(point, ranks);
        });
        tables.put("COLLATION_PRIMARIES", Table.ofShuffle(plain));
        tables.put("COLLATION_ELEMENTS", Table.ofSequences(others));
        tables.put("COLLATION_CONTRACTIONS", collation.contractionTable());
        tables.put("DECIMAL_DIGITS", Table.ofSet(new UnicodeSet("[:Nd:]")));
    }

    /** In the order in which they are to be tried: longest first, then by which mark comes first in a text. */
    private List<String> contractions() {
        UnicodeSet found = new UnicodeSet();
        new ContractionsAndExpansions(found, null, null, true).forData(root);
        return found.strings().stream()
                .filter(Normalizer2.getNFDInstance()::isNormalized)
                .sorted(Comparator.comparing((String text) -> text.codePointCount(0, text.length()))
                        .reversed()
                        .thenComparing(text -> UCharacter.getCombiningClass(text.codePointBefore(text.length()))))
                .toList();
    }

    /** For each first character, records of the characters that follow and the elements, each after its count. */
    private Table contractionTable() {
        SortedMap<Integer, int[]> records = new TreeMap<>();
        for (String text : contractions) {
            int[] followers = text.codePoints().skip(1).toArray();
            int[] record = concatenate(counted(followers), counted(ranksOf(elementsOf(text))));
            records.merge(text.codePointAt(0), record, CollationTables::concatenate);
        }
        return Table.ofSequences(records);
    }

    private long numericPrimary() {
        return primary(new UTF16CollationIterator(root, true, "0", 0).nextCE());
    }

    private long[] elementsOf(String text) {
        UTF16CollationIterator iterator = new UTF16CollationIterator(root, false, text, 0);
        return LongStream.generate(iterator::nextCE)
                .takeWhile(element -> element != Collation.NO_CE)
                .filter(element -> element != 0)
                .toArray();
    }

    /** Zero comes first, so that it keeps its meaning of no weight. */
    private long[] distinct(LongUnaryOperator weight) {
        LongStream single = characters.values().stream().flatMapToLong(Arrays::stream);
        LongStream joined = contractions.stream().map(this::elementsOf).flatMapToLong(Arrays::stream);
        return LongStream.concat(
                        LongStream.of(0), LongStream.concat(single, joined).map(weight))
                .sorted()
                .distinct()
                .toArray();
    }

    private int[] ranksOf(long[] elements) {
        return Arrays.stream(elements)
                .boxed()
                .flatMapToInt(element -> IntStream.of(primaryRank(primary(element)), lesserRanks(element)))
                .toArray();
    }

    private int primaryRank(long primary) {
        int rank = Arrays.binarySearch(primaries, primary);
        return primary >>> 24 == TRAILING_LEAD_BYTE ? TRAILING_PRIMARIES + rank : rank;
    }

    private int lesserRanks(long element) {
        int casing = (int) (element >>> 14) & 3;
        return Arrays.binarySearch(secondaries, secondary(element)) << 8
                | casing << 6
                | Arrays.binarySearch(tertiaries, tertiary(element));
    }

    private static long primary(long element) {
        return element >>> 32;
    }

    private static long secondary(long element) {
        return (element >>> 16) & 0xffff;
    }

    private static long tertiary(long element) {
        return element & Collation.ONLY_TERTIARY_MASK;
    }

    private static int[] counted(int[] numbers) {
        return concatenate(new int[] {numbers.length}, numbers);
    }

    private static int[] concatenate(int[] first, int[] second) {
        return IntStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
    }
}
