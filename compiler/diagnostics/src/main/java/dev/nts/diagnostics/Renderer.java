package dev.nts.diagnostics;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Turns diagnostics into the text that users read. */
public final class Renderer {
    /** Generated and minified files have lines of megabytes, so only this much around the place is shown. */
    private static final int CONTEXT = 80;

    private static final String ELLIPSIS = "...";

    private Renderer() {}

    public static String render(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(Renderer::render).collect(Collectors.joining("\n"));
    }

    public static String render(Diagnostic diagnostic) {
        var out = new StringBuilder(diagnostic.severity().name().toLowerCase(Locale.ROOT));
        if (!diagnostic.code().isEmpty())
            out.append('[').append(diagnostic.code()).append(']');
        out.append(": ").append(paragraph(diagnostic.cause()));
        Place place = diagnostic.place();
        if (place != null) out.append(excerpt(place));
        for (String note : diagnostic.notes()) out.append("  note: ").append(paragraph(note));
        if (!diagnostic.help().isEmpty()) out.append("  help: ").append(paragraph(diagnostic.help()));
        return out.toString();
    }

    private static String paragraph(String text) {
        return text.lines().map(Renderer::printable).collect(Collectors.joining("\n    ", "", "\n"));
    }

    private static String excerpt(Place place) {
        String location = printable(place.toString());
        String line = place.sourceLine();
        if (line.isBlank()) return "  " + location + "\n";

        int start = Math.clamp(place.column() - 1, 0, line.length());
        int end = Math.min(line.length(), start + Math.min(place.width(), CONTEXT));
        String before = start > CONTEXT
                ? ELLIPSIS + line.substring(start - CONTEXT, start)
                : line.substring(0, start).stripLeading();
        String marked = line.substring(start, end);
        String after =
                line.length() - end > CONTEXT ? line.substring(end, end + CONTEXT) + ELLIPSIS : line.substring(end);
        String underline = " ".repeat(columns(before)) + "^".repeat(Math.max(1, columns(marked)));
        return "  " + location + " | " + printable(before + marked + after) + "\n" + "  "
                + " ".repeat(columns(location)) + " | " + underline + "\n";
    }

    private static int columns(String text) {
        return text.codePointCount(0, text.length());
    }

    /** A control character in the user's text would otherwise be a command to the terminal. */
    private static String printable(String text) {
        return text.replace('\t', ' ').replaceAll("\\p{Cc}", "?");
    }
}
