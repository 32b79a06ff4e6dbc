package dev.nts.c.api;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fixed parts of the generated C, in which {@code $name} stands for the library's prefix. */
final class Template {
    private static final Pattern HOLE = Pattern.compile("\\$(name|NAME)|\\$\\{(\\w+)}");

    private Template() {}

    /** In one pass, so that no part is taken for a template itself. */
    static String fill(String resource, Spelling spelling, Map<String, String> parts) {
        try (var stream = Objects.requireNonNull(Template.class.getResourceAsStream(resource), resource)) {
            return HOLE.matcher(new String(stream.readAllBytes(), StandardCharsets.UTF_8))
                    .replaceAll(hole -> Matcher.quoteReplacement(
                            switch (hole.group()) {
                                case "$name" -> spelling.prefix();
                                case "$NAME" -> spelling.prefix().toUpperCase(Locale.ROOT);
                                default -> Objects.requireNonNull(parts.get(hole.group(2)));
                            }));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
