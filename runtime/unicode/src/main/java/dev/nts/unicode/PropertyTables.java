package dev.nts.unicode;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.UnicodeSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** The directories of the sets that a pattern's {@code \p} can name. */
final class PropertyTables {
    /** The specification's table of binary properties, less the three that are not Unicode's own. */
    private static final String BINARY_PROPERTIES = """
            AHex Alpha Bidi_C Bidi_M CI Cased CWCF CWCM CWL CWKCF CWT CWU Dash DI Dep Dia Emoji EComp EMod
            EBase EPres ExtPict Ext Gr_Base Gr_Ext Hex IDSB IDST IDC IDS Ideo Join_C LOE Lower Math NChar
            Pat_Syn Pat_WS QMark Radical RI STerm SD Term UIdeo Upper VS WSpace XIDC XIDS""";

    /** RGI_Emoji is left out: it is the union of these. */
    private static final String STRING_PROPERTIES = """
            Basic_Emoji Emoji_Keycap_Sequence RGI_Emoji_Modifier_Sequence RGI_Emoji_Flag_Sequence
            RGI_Emoji_Tag_Sequence RGI_Emoji_ZWJ_Sequence""";

    private PropertyTables() {}

    static void addTo(Map<String, Table> tables) {
        tables.put("BINARY_PROPERTIES", binaryProperties());
        tables.put("GENERAL_CATEGORIES", generalCategories());
        tables.put("SCRIPTS", scripts(UProperty.SCRIPT));
        tables.put("SCRIPT_EXTENSIONS", scripts(UProperty.SCRIPT_EXTENSIONS));
        tables.put("STRING_PROPERTIES", stringProperties());
    }

    private static Table binaryProperties() {
        Table directory = new Table();
        for (String name : List.of("Any", "ASCII", "Assigned")) {
            directory.addEntry(List.of(name), Table.ofSet(setNamed(name)));
        }
        for (String name : BINARY_PROPERTIES.split("\\s", -1)) {
            int property = UCharacter.getPropertyEnum(name);
            directory.addEntry(
                    aliases(choice -> UCharacter.getPropertyName(property, choice)), Table.ofSet(setNamed(name)));
        }
        return directory;
    }

    private static Table generalCategories() {
        int property = UProperty.GENERAL_CATEGORY_MASK;
        List<Integer> masks = new ArrayList<>();
        for (int category = 0; category <= UCharacter.getIntPropertyMaxValue(UProperty.GENERAL_CATEGORY); category++) {
            masks.add(1 << category);
        }
        for (String group : List.of("C", "L", "LC", "M", "N", "P", "S", "Z")) {
            masks.add(UCharacter.getPropertyValueEnum(property, group));
        }
        Table directory = new Table();
        for (int mask : masks) {
            directory.addEntry(
                    aliases(choice -> UCharacter.getPropertyValueName(property, mask, choice)),
                    Table.ofSet(new UnicodeSet().applyIntPropertyValue(property, mask)));
        }
        return directory;
    }

    /** ICU also knows scripts that have no characters; a pattern may not name those. */
    private static Table scripts(int property) {
        Table directory = new Table();
        for (int code = 0; code <= UCharacter.getIntPropertyMaxValue(UProperty.SCRIPT); code++) {
            int script = code;
            UnicodeSet set = new UnicodeSet().applyIntPropertyValue(property, script);
            if (!set.isEmpty()) {
                directory.addEntry(
                        aliases(choice -> UCharacter.getPropertyValueName(UProperty.SCRIPT, script, choice)),
                        Table.ofSet(set));
            }
        }
        return directory;
    }

    /** Each entry holds a set of single characters, then the longer strings as numbered sequences. */
    private static Table stringProperties() {
        Table directory = new Table();
        for (String name : STRING_PROPERTIES.split("\\s", -1)) {
            UnicodeSet set = setNamed(name);
            SortedMap<Integer, int[]> strings = new TreeMap<>();
            set.strings()
                    .forEach(text ->
                            strings.put(strings.size(), text.codePoints().toArray()));
            directory.addEntry(List.of(name), Table.ofSet(set), Table.ofSequences(strings));
        }
        return directory;
    }

    private static UnicodeSet setNamed(String name) {
        return new UnicodeSet("[:" + name + ":]");
    }

    /** ICU numbers a thing's names from zero, and tells where they end only by throwing. */
    private static List<String> aliases(IntFunction<String> nameByChoice) {
        List<String> names = new ArrayList<>();
        for (int choice = 0; ; choice++) {
            try {
                String name = nameByChoice.apply(choice);
                if (name != null && !names.contains(name)) {
                    names.add(name);
                }
            } catch (IllegalArgumentException pastTheLast) {
                return names;
            }
        }
    }
}
