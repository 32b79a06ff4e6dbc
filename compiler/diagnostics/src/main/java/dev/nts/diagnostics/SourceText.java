package dev.nts.diagnostics;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A file's text, with the lines and columns of its offsets. Lines end as they do in ECMAScript. */
public final class SourceText {
    private final String file;
    private final String text;
    private final int[] lineStarts;

    public SourceText(String file, String text) {
        this.file = file;
        this.text = text;
        this.lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(offset -> startsLine(text, offset))
                .toArray();
    }

    public static boolean isLineTerminator(char unit) {
        return unit == '\n' || unit == '\r' || unit == 0x2028 || unit == 0x2029;
    }

    private static boolean startsLine(String text, int offset) {
        if (offset == 0) return true;
        return isLineTerminator(text.charAt(offset - 1)) && !text.startsWith("\r\n", offset - 1);
    }

    public String file() {
        return file;
    }

    public String text() {
        return text;
    }

    /** Counts from one. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** Counts from one. */
    public int column(int offset) {
        return offset - lineStarts[line(offset) - 1] + 1;
    }

    public int offset(int line, int column) {
        return lineStarts[line - 1] + column - 1;
    }

    /** The part of the range that lies on its first line. */
    public Place place(int start, int end) {
        return place(line(start), column(start), end - start);
    }

    public Place place(int line, int column, int width) {
        String sourceLine = lineText(line);
        int available = sourceLine.length() - column + 1;
        return new Place(file, line, column, Math.max(1, Math.min(width, available)), sourceLine);
    }

    private String lineText(int line) {
        if (line < 1 || line > lineStarts.length) return "";
        int start = lineStarts[line - 1];
        int end = line < lineStarts.length ? lineStarts[line] : text.length();
        while (end > start && isLineTerminator(text.charAt(end - 1))) end--;
        return text.substring(start, end);
    }
}
