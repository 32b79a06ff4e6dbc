package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value in nts.config.ts, with the place that a mistake in it is reported at.
 *
 * @param value a string, a double, a boolean, a list or a map of these records, or null for undefined
 */
public record ConfigValue(@Nullable Object value, Place place) {
    /** The key under which a product has the name of the function that made it, such as "app.android". */
    public static final String KIND = "kind";

    public boolean isPresent() {
        return value != null;
    }

    /** An absent member has the place of its object. */
    public ConfigValue get(String key) {
        return members().getOrDefault(key, new ConfigValue(null, place));
    }

    @SuppressWarnings("unchecked")
    public Map<String, ConfigValue> members() {
        return (Map<String, ConfigValue>) as(Map.class, Map.of(), "an object");
    }

    @SuppressWarnings("unchecked")
    public List<ConfigValue> elements() {
        return (List<ConfigValue>) as(List.class, List.of(), "an array");
    }

    public String text(String otherwise) {
        return as(String.class, otherwise, "a string");
    }

    public boolean isText() {
        return value instanceof String;
    }

    public boolean flag(boolean otherwise) {
        return as(Boolean.class, otherwise, "true or false");
    }

    /** For an option that takes a value or an array of them. */
    public List<ConfigValue> oneOrMore() {
        if (!(value instanceof List<?>)) return isPresent() ? List.of(this) : List.of();
        if (elements().isEmpty()) throw error("this array is empty", "add to it, or leave the option out");
        return elements();
    }

    /** The folder itself if the value is absent. */
    public Path pathFrom(Path folder) {
        if (!SourceFiles.canBeName(text(""))) throw error("no file can have this name", "");
        return folder.resolve(text("")).normalize();
    }

    /** TypeScript does not look for misspelt names among the members that a spread brings. */
    public void allowOnly(List<String> keys) {
        members().forEach((key, member) -> {
            if (!keys.contains(key) && !key.equals(KIND))
                throw member.error(
                        "there is no option `" + key + "` here", "the options are " + String.join(", ", keys));
        });
    }

    public int whole(int otherwise, int least, int most) {
        double number = as(Double.class, (double) otherwise, "a number");
        if (number != (int) number || number < least || number > most)
            throw error("this must be a whole number from " + least + " to " + most, "");
        return (int) number;
    }

    private <T> T as(Class<T> type, T otherwise, String wanted) {
        if (value != null && !type.isInstance(value)) throw error("this must be " + wanted, "");
        return value == null ? otherwise : type.cast(value);
    }

    public DiagnosticException error(String cause, String help) {
        return new DiagnosticException(Diagnostic.error(place, cause, help));
    }
}
