package dev.nts.unicode;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The data of UTS 46, for international domain names. */
final class DomainTables {
    /** ICU maps a character that no name may hold to this. */
    private static final String DISALLOWED = "\uFFFD";

    /** Node's parser maps by current data, but takes any later character for a plain left-to-right one. */
    private static final String WITH_TRAITS = "[:Age=13.0:]";

    /** The only letters that it knows to join. */
    private static final String JOINING =
            "[\\u0620-\\u0766\\u0850-\\u0855\\u08A0\\u08A2-\\u08AC\\u1807-\\u1877\\u1887-\\u18AA\\uA840-\\uA872]";

    /** A character's traits have one bit for each set that holds it, the first set's being the lowest. */
    private static final List<String> TRAITS = List.of(
            "[:M:]",
            "[:ccc=Virama:]",
            "[[[:jt=L:][:jt=D:]]&" + JOINING + "]",
            "[[[:jt=R:][:jt=D:]]&" + JOINING + "]",
            "[[:bc=R:][:bc=AL:]]",
            "[:bc=AN:]",
            "[:bc=EN:]",
            // These two were non-spacing in that version.
            "[[:bc=NSM:]\\u1734\\U0001171E]",
            "[[:bc=ES:][:bc=CS:][:bc=ET:][:bc=ON:][:bc=BN:]]",
            "[[:bc=B:][:bc=S:][:bc=WS:]]");

    private DomainTables() {}

    static void addTo(Map<String, Table> tables) {
        Normalizer2 mapping = Normalizer2.getInstance(null, "uts46", Normalizer2.Mode.COMPOSE);
        UnicodeSet disallowed = new UnicodeSet("[:Cs:]");
        UnicodeSet valid = new UnicodeSet();
        SortedMap<Integer, Integer> distances = new TreeMap<>();
        SortedMap<Integer, int[]> sequences = new TreeMap<>();
        new UnicodeSet("[:^Cs:]").codePointStream().forEach(point -> {
            String mapped = mapping.normalize(Character.toString(point));
            int[] points = mapped.codePoints().toArray();
            if (mapped.equals(DISALLOWED)) disallowed.add(point);
            else if (points.length != 1) sequences.put(point, points);
            else if (points[0] != point) distances.put(point, points[0] - point);
            else valid.add(point);
        });
        tables.put("DOMAIN_DISALLOWED", Table.ofSet(disallowed));
        tables.put("DOMAIN_DISTANCES", Table.ofMap(distances));
        tables.put("DOMAIN_SEQUENCES", Table.ofSequences(sequences));
        tables.put("DOMAIN_TRAITS", traits(valid.retainAll(new UnicodeSet(WITH_TRAITS))));
    }

    private static Table traits(UnicodeSet valid) {
        SortedMap<Integer, Integer> traits = new TreeMap<>();
        for (int i = 0; i < TRAITS.size(); i++) {
            int bit = 1 << i;
            new UnicodeSet(TRAITS.get(i))
                    .retainAll(valid)
                    .codePointStream()
                    .forEach(point -> traits.merge(point, bit, Integer::sum));
        }
        return Table.ofMap(traits);
    }
}
