package dev.nts.frontend;

import java.util.BitSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The characters that Unicode 16 and 17 allow in names. Node 24 has them, and TypeScript's scanner does not. */
final class NewNameCharacters {
    private static final BitSet ID_START = ranges("""
            88F C5C CDC 1C89-1C8A A7CB-A7CF A7D2 A7D4 A7DA-A7DC A7F1 105C0-105F3 10940-10959 10D4A-10D65
            10D6F-10D85 10EC2-10EC7 11380-11389 1138B 1138E 11390-113B5 113B7 113D1 113D3 11BC0-11BE0 11DB0-11DDB
            13460-143FA 16100-1611D 16D40-16D6C 16EA0-16EB8 16EBB-16ED3 16FF2-16FF6 187F8-187FF 18CFF 18D09-18D1E
            18D80-18DF2 1E5D0-1E5ED 1E5F0 1E6C0-1E6DE 1E6E0-1E6E2 1E6E4-1E6E5 1E6E7-1E6ED 1E6F0-1E6F4 1E6FE-1E6FF
            2B73A-2B73F 2CEA2-2CEAD 323B0-33479""");
    private static final BitSet ID_CONTINUE_ONLY = ranges("""
            897 1ACF-1ADD 1AE0-1AEB 10D40-10D49 10D69-10D6D 10EFA-10EFC 113B8-113C0 113C2 113C5 113C7-113CA
            113CC-113D0 113D2 113E1-113E2 116D0-116E3 11B60-11B67 11BF0-11BF9 11DE0-11DE9 11F5A 1611E-16139
            16D70-16D79 1CCF0-1CCF9 1E5EE-1E5EF 1E5F1-1E5FA 1E6E3 1E6E6 1E6EE-1E6EF 1E6F5""");
    private static final String OLD_START = "$";
    private static final String OLD_CONTINUE_ONLY = "·";
    private static final Pattern ESCAPE = Pattern.compile("\\\\u(?:(\\p{XDigit}{4})|\\{0*(\\p{XDigit}{1,5})})");

    private NewNameCharacters() {}

    static boolean anyIn(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (!standIn(text, at).isEmpty()) return true;
        }
        return false;
    }

    /** Old characters of the same class and the same length, if a new one or its escape is here. Otherwise empty. */
    static String standIn(String text, int at) {
        if (at >= text.length()) return "";
        int character = text.codePointAt(at);
        if (character != '\\') return standIn(character, Character.charCount(character));
        Matcher escape = ESCAPE.matcher(text).region(at, text.length());
        return escape.lookingAt() ? standIn(valueOf(escape), escape.end() - at) : "";
    }

    private static String standIn(int character, int length) {
        if (ID_START.get(character)) return OLD_START.repeat(length);
        return ID_CONTINUE_ONLY.get(character) ? OLD_CONTINUE_ONLY.repeat(length) : "";
    }

    /** The name that this source text spells. */
    static String unescape(String written) {
        return ESCAPE.matcher(written)
                .replaceAll(escape -> Matcher.quoteReplacement(Character.toString(valueOf(escape))));
    }

    private static int valueOf(MatchResult escape) {
        return Integer.parseInt(escape.group(escape.start(1) < 0 ? 2 : 1), 16);
    }

    private static BitSet ranges(String list) {
        var set = new BitSet();
        for (String range : list.split("\\s+", -1)) {
            String[] ends = range.split("-", -1);
            set.set(Integer.parseInt(ends[0], 16), Integer.parseInt(ends[ends.length - 1], 16) + 1);
        }
        return set;
    }
}
