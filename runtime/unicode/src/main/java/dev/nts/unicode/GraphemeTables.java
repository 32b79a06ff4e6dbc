package dev.nts.unicode;

import com.ibm.icu.text.UnicodeSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The data of UAX 29, for the boundaries of grapheme clusters. */
final class GraphemeTables {
    /** A character's traits have one bit for each set that holds it, the first set's being the lowest. */
    private static final List<String> TRAITS = List.of(
            "[[:GCB=Control:][:GCB=CR:][:GCB=LF:]]",
            "[:GCB=Extend:]",
            "[:GCB=ZWJ:]",
            "[:GCB=SpacingMark:]",
            "[:GCB=Prepend:]",
            "[:GCB=Regional_Indicator:]",
            "[:GCB=L:]",
            "[:GCB=V:]",
            "[:GCB=T:]",
            "[:GCB=LV:]",
            "[:GCB=LVT:]",
            "[:Extended_Pictographic:]",
            "[:InCB=Consonant:]",
            "[:InCB=Linker:]",
            "[:InCB=Extend:]");

    private GraphemeTables() {}

    static void addTo(Map<String, Table> tables) {
        SortedMap<Integer, Integer> traits = new TreeMap<>();
        for (int i = 0; i < TRAITS.size(); i++) {
            int bit = 1 << i;
            new UnicodeSet(TRAITS.get(i)).codePointStream().forEach(point -> traits.merge(point, bit, Integer::sum));
        }
        tables.put("GRAPHEME_TRAITS", Table.ofMap(traits));
    }
}
