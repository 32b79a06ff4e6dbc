package dev.nts.bind.c;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link Recipe}.
 *
 * @param place null if it came from the command line
 */
public record Setting(Key key, String value, @Nullable Place place) {
    /** In the order in which they are written. */
    public enum Key {
        HEADER,
        INCLUDE,
        DEFINE,
        SOURCE,
        LIBRARY,
        LIBRARY_FOLDER,
        ONLY,
        RELEASE,
        RULE;

        String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        /** These state facts that no header does, so a new one never takes the place of the others. */
        boolean accumulates() {
            return this == RELEASE || this == RULE;
        }
    }

    public Setting(Key key, String value) {
        this(key, value.strip(), null);
        // JavaScript ends a comment at the last two.
        if (value.chars().anyMatch(c -> (c < ' ' && c != '\t') || c == 0x2028 || c == 0x2029))
            throw error("a setting cannot have a line break or a control character", "");
    }

    String line() {
        return key.word() + " " + value;
    }

    DiagnosticException error(String cause, String help) {
        Diagnostic error = Diagnostic.error(place, cause, help);
        return new DiagnosticException(place == null ? error.withNote("in `" + line() + "`") : error);
    }
}
