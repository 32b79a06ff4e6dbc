package dev.nts.bind.c;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A name in which {@code *} stands for any text without a dot. */
final class Glob {
    private final Pattern pattern;

    Glob(String text) {
        pattern = Pattern.compile(
                Arrays.stream(text.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining("[^.]*")));
    }

    boolean matches(String name) {
        return pattern.matcher(name).matches();
    }
}
