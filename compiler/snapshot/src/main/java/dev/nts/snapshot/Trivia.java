package dev.nts.snapshot;

import dev.nts.diagnostics.SourceText;

/**
 * The white space and comments before a token.
 *
 * @param end where the token starts
 * @param docStart where the last documentation comment starts; equal to docEnd if there is none
 */
public record Trivia(int end, int docStart, int docEnd) {
    public static Trivia scan(String text, int position) {
        int at = position;
        int docStart = 0;
        int docEnd = 0;
        while (at < text.length()) {
            if (isSpace(text.charAt(at))) {
                at++;
            } else if (text.startsWith("//", at) || (at == 0 && text.startsWith("#!"))) {
                while (at < text.length() && !SourceText.isLineTerminator(text.charAt(at))) at++;
            } else if (text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                int after = close < 0 ? text.length() : close + 2;
                if (text.startsWith("/**", at)) {
                    docStart = at;
                    docEnd = after;
                }
                at = after;
            } else {
                break;
            }
        }
        return new Trivia(at, docStart, docEnd);
    }

    public static boolean breaksLine(String text, int start, int end) {
        for (int at = start; at < end; at++) {
            if (SourceText.isLineTerminator(text.charAt(at))) return true;
        }
        return false;
    }

    private static boolean isSpace(char unit) {
        return Character.isWhitespace(unit) || Character.isSpaceChar(unit) || unit == 0xfeff;
    }
}
