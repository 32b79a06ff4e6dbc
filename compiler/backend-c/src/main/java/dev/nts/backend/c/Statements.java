package dev.nts.backend.c;

import dev.nts.ir.Origin;

/** Lays out C so that the compiler takes each statement to be on the line of TypeScript that it came from. */
final class Statements {
    private static final int USUAL_WIDTH = 100;

    private final StringBuilder out = new StringBuilder();
    private String file = "";
    /** The number that the C compiler gives the line being written. */
    private int line;

    private int lineStart;

    /** Adds a statement, to the current line if that has the right number. */
    void add(Origin origin, String statement) {
        boolean sameFile = origin.file().equals(file);
        if (!sameFile || origin.line() != line || out.length() - lineStart > USUAL_WIDTH) {
            endLine();
            if (!sameFile || origin.line() != line) directive(origin, sameFile);
        }
        out.append(out.length() == lineStart ? "  " : " ").append(statement);
    }

    /** Adds a line that makes no code. */
    void addLine(String text) {
        endLine();
        out.append(text);
        endLine();
    }

    private void directive(Origin origin, boolean sameFile) {
        out.append("#line ").append(Math.max(origin.line(), 1));
        if (!sameFile) out.append(' ').append(CText.utf8(origin.file()));
        out.append('\n');
        file = origin.file();
        line = origin.line();
        lineStart = out.length();
    }

    private void endLine() {
        if (out.length() == lineStart) return;
        out.append('\n');
        line++;
        lineStart = out.length();
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
