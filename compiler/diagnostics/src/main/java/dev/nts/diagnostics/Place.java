package dev.nts.diagnostics;

/**
 * A stretch of one source line. Lines and columns count from one, and columns are UTF-16 units.
 *
 * @param width how many units to underline
 * @param sourceLine the line's text without its terminator, or empty if it is not known
 */
public record Place(String file, int line, int column, int width, String sourceLine) {
    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
