package dev.nts.frontend.early;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The names that {@code \p{...}} may have, from the list that is generated with the library's tables. */
public final class UnicodeProperties {
    private final Path list;
    private final Map<String, Set<String>> namesByTable = new HashMap<>();

    /** The list is read only if a pattern needs it. */
    public UnicodeProperties(Path list) {
        this.list = list;
    }

    boolean isOfCharacters(String text) {
        int equals = text.indexOf('=');
        if (equals < 0) return has("GENERAL_CATEGORIES", text) || has("BINARY_PROPERTIES", text);
        String value = text.substring(equals + 1);
        return switch (text.substring(0, equals)) {
            case "General_Category", "gc" -> has("GENERAL_CATEGORIES", value);
            case "Script", "sc" -> has("SCRIPTS", value);
            case "Script_Extensions", "scx" -> has("SCRIPT_EXTENSIONS", value);
            default -> false;
        };
    }

    boolean isOfStrings(String text) {
        return text.equals("RGI_Emoji") || has("STRING_PROPERTIES", text);
    }

    private boolean has(String table, String name) {
        if (namesByTable.isEmpty()) read();
        return namesByTable.getOrDefault(table, Set.of()).contains(name);
    }

    private void read() {
        try {
            for (String line : Files.readAllLines(list)) {
                List<String> words = List.of(line.split(" ", -1));
                namesByTable.put(words.getFirst(), Set.copyOf(words.subList(1, words.size())));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
