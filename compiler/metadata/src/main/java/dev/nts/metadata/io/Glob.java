package dev.nts.metadata.io;

/** The patterns of NativeScript's filters: {@code *} is any run of characters, and {@code ?} is one. */
public final class Glob {
    private Glob() {}

    /** Returns only to the last star, so no pattern takes exponential time. */
    public static boolean matches(String pattern, String text) {
        int inPattern = 0;
        int star = -1;
        int resume = 0;
        for (int inText = 0; inText < text.length(); ) {
            char wanted = inPattern < pattern.length() ? pattern.charAt(inPattern) : 0;
            if (wanted == '*') {
                star = inPattern++;
                if (inPattern == pattern.length()) return true;
                resume = inText;
            } else if (wanted != 0 && (wanted == '?' || wanted == text.charAt(inText))) {
                inPattern++;
                inText++;
            } else if (star < 0) {
                return false;
            } else {
                inPattern = star + 1;
                inText = ++resume;
            }
        }
        return matchesAll(pattern.substring(inPattern));
    }

    /** An empty half of a rule matches everything too. */
    public static boolean matchesAll(String pattern) {
        return pattern.replace("*", "").isEmpty();
    }

    public static boolean isLiteral(String pattern) {
        return !pattern.contains("*") && !pattern.contains("?");
    }
}
