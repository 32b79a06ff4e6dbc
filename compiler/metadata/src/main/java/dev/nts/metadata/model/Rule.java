package dev.nts.metadata.model;

import dev.nts.metadata.io.Inputs;
import java.util.List;

/**
 * A line of a whitelist or blacklist, {@code module[:symbol]}.
 *
 * @param origin the file or option that gave it
 */
public record Rule(String module, String symbol, String origin) {
    public static Rule parse(String line, String origin) {
        String[] halves = line.split(":", -1);
        if (halves.length > 2 || line.strip().chars().anyMatch(Character::isISOControl)) {
            throw Inputs.error(
                    "'" + line + "' in " + origin + " is not a rule", "write Module:Symbol, or package:Class");
        }
        return new Rule(half(halves[0]), half(halves.length > 1 ? halves[1] : ""), origin);
    }

    /** Leaves out blank lines and comments. */
    public static List<Rule> parseAll(List<String> lines, String origin) {
        return lines.stream()
                .flatMap(String::lines)
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.startsWith("//"))
                .map(line -> parse(line, origin))
                .toList();
    }

    private static String half(String text) {
        return text.isBlank() ? "*" : text.strip();
    }

    @Override
    public String toString() {
        return module + ":" + symbol;
    }
}
