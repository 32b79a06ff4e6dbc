package dev.nts.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Role;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One of TypeScript's kinds of syntax, matched by name with what the snapshot makes of it.
 *
 * @param kind absent for punctuation, modifiers and the insides of documentation comments
 * @param flag what a modifier or a token sets on its parent
 * @param children in the order of the wire format
 */
record WireKind(String name, @Nullable Kind kind, @Nullable Flag flag, List<Child> children) {
    /** Without a role, a child is looked at only for its flags. */
    record Child(@Nullable Role role) {}

    private static final Map<String, Kind> KINDS = bySquashedName(Kind.values());
    private static final Map<String, Role> ROLES = bySquashedName(Role.values());
    private static final Map<String, Flag> FLAGS = bySquashedName(Flag.values());
    private static final List<WireKind> BY_NUMBER = load();

    static WireKind numbered(int number) {
        return BY_NUMBER.get(number);
    }

    private static List<WireKind> load() {
        try (InputStream table = Objects.requireNonNull(WireKind.class.getResourceAsStream("syntax-kinds.txt"))) {
            return new String(table.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> parse(List.of(line.split(" "))))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static WireKind parse(List<String> words) {
        String name = words.get(1);
        Kind kind = KINDS.get(squash(name));
        List<Child> children = words.stream()
                .skip(2)
                .map(property -> new Child(roleOf(kind, property)))
                .toList();
        return new WireKind(name, kind, flagOf(name), children);
    }

    private static @Nullable Role roleOf(@Nullable Kind kind, String property) {
        Role role = property.equals("modifiers") ? Role.DECORATORS : ROLES.get(squash(property));
        return kind != null && role != null && kind.roles().contains(role) ? role : null;
    }

    private static @Nullable Flag flagOf(String name) {
        return switch (name) {
            case "AsteriskToken" -> Flag.STAR;
            case "DotDotDotToken" -> Flag.REST;
            case "QuestionToken" -> Flag.OPTIONAL;
            case "QuestionDotToken" -> Flag.QUESTION_DOT;
            default -> name.endsWith("Keyword") ? FLAGS.get(squash(name.replace("Keyword", ""))) : null;
        };
    }

    private static <E extends Enum<E>> Map<String, E> bySquashedName(E[] constants) {
        Map<String, E> byName = new HashMap<>();
        Arrays.stream(constants).forEach(constant -> byName.put(squash(constant.name()), constant));
        return byName;
    }

    private static String squash(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
