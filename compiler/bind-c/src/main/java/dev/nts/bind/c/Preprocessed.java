package dev.nts.bind.c;

import dev.nts.bind.c.Setting.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the preprocessor's output tells: the macros, and which files belong to the library that is being bound. */
final class Preprocessed {
    private static final Pattern MARKER = Pattern.compile("# \\d+ \"(.*)\"((?: \\d)*)");
    private static final Pattern INCLUDE = Pattern.compile("#include(?:_next)? ([\"<])(.*?)[\">].*");
    private static final Pattern DEFINE = Pattern.compile("#(define|undef) (\\w+)(\\([^)]*\\))? ?(.*)");

    record Macro(String name, boolean takesArguments, String body, String file) {}

    private record Inclusion(String by, String file, String spelling, boolean isQuoted, boolean isSystem) {
        /** A library's header also includes those of the C library, which are not its own. */
        boolean isPart() {
            boolean isSibling = spelling.contains("/")
                    && !spelling.startsWith("sys/")
                    && Objects.equals(Path.of(by).getParent(), Path.of(file).getParent());
            return !isSystem || isQuoted || isSibling || spelling.startsWith("bits/");
        }
    }

    private final Map<String, Macro> macros = new LinkedHashMap<>();
    private final List<Inclusion> inclusions = new ArrayList<>();
    private final Set<String> ownFiles = new HashSet<>();
    private String file = "";
    private String spelling = "";
    private boolean isQuoted;

    Preprocessed(String output, Recipe recipe) {
        output.lines().filter(line -> line.startsWith("#")).forEach(this::read);
        for (Setting header : recipe.all(Key.HEADER)) {
            inclusions.stream()
                    .filter(inclusion -> Recipe.isSystemHeader(header)
                            ? header.value().equals("<" + inclusion.spelling() + ">")
                            : recipe.existing(header)
                                    .equals(Path.of(inclusion.file()).normalize()))
                    .forEach(inclusion -> addOwn(inclusion.file()));
        }
    }

    private void read(String line) {
        if (MARKER.matcher(line) instanceof Matcher marker && marker.matches()) {
            String next = CText.unescape(marker.group(1)).orElse(marker.group(1));
            if (marker.group(2).contains("1") && !next.startsWith("<"))
                inclusions.add(new Inclusion(
                        file, next, spelling, isQuoted, marker.group(2).contains("3")));
            file = next;
        } else if (INCLUDE.matcher(line) instanceof Matcher include && include.matches()) {
            isQuoted = include.group(1).equals("\"");
            spelling = include.group(2);
        } else if (DEFINE.matcher(line) instanceof Matcher define && define.matches()) {
            String name = define.group(2);
            if (define.group(1).equals("undef")) macros.remove(name);
            else
                macros.put(
                        name,
                        new Macro(name, define.group(3) != null, define.group(4).strip(), file));
        }
    }

    private void addOwn(String own) {
        if (!ownFiles.add(own)) return;
        inclusions.stream()
                .filter(inclusion -> inclusion.by().equals(own) && inclusion.isPart())
                .forEach(inclusion -> addOwn(inclusion.file()));
    }

    boolean isOwn(String path) {
        return ownFiles.contains(path);
    }

    Collection<Macro> macros() {
        return macros.values();
    }
}
