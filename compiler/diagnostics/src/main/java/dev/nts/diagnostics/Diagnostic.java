package dev.nts.diagnostics;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something the user must know, with a place, a cause and a way out.
 *
 * @param code such as TS2322, or empty
 * @param place absent when no source line is to blame
 * @param help the way out, or empty
 */
public record Diagnostic(
        Severity severity, String code, @Nullable Place place, String cause, List<String> notes, String help) {
    public enum Severity {
        ERROR,
        WARNING
    }

    public static final Comparator<Diagnostic> SOURCE_ORDER = Comparator.comparing(
            Diagnostic::place,
            Comparator.nullsFirst(Comparator.comparing(Place::file)
                    .thenComparingInt(Place::line)
                    .thenComparingInt(Place::column)));

    public static Diagnostic error(@Nullable Place place, String cause, String help) {
        return new Diagnostic(Severity.ERROR, "", place, cause, List.of(), help);
    }

    public static Diagnostic error(String cause, String help) {
        return error(null, cause, help);
    }

    public Diagnostic at(@Nullable Place newPlace) {
        return new Diagnostic(severity, code, newPlace, cause, notes, help);
    }

    public Diagnostic withCode(String newCode) {
        return new Diagnostic(severity, newCode, place, cause, notes, help);
    }

    public Diagnostic withNote(String note) {
        List<String> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
        return new Diagnostic(severity, code, place, cause, all, help);
    }

    public Diagnostic asWarning() {
        return new Diagnostic(Severity.WARNING, code, place, cause, notes, help);
    }
}
