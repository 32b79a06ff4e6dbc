package dev.nts.build;

import dev.nts.backend.shared.Target;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How users spell the choices of a build, on the command line and in nts.config.ts alike. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> choice) {
        if (choice instanceof Target target) return target.triple();
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The choices that a user can name. */
    public static <T extends Enum<T>> List<T> choices(Class<T> type) {
        return Stream.of(type.getEnumConstants())
                .filter(choice -> !choice.equals(BackendChoice.DEFAULT))
                .toList();
    }

    public static <T extends Enum<T>> Optional<T> parse(Class<T> type, String word) {
        String lowerCase = word.toLowerCase(Locale.ROOT);
        String usual = type.equals(Target.class) ? Triples.usualSpelling(lowerCase) : lowerCase;
        return choices(type).stream().filter(choice -> of(choice).equals(usual)).findFirst();
    }

    /** Such as "tracing, rc-cycle or nogc". */
    public static String anyOf(List<? extends Enum<?>> choices) {
        List<String> words = choices.stream().map(Words::of).toList();
        if (words.size() == 1) return words.getFirst();
        return String.join(", ", words.subList(0, words.size() - 1)) + " or " + words.getLast();
    }
}
