package dev.nts.build.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes out of a text what may be private. It prefers to remove too much. */
public final class Redactor {
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)key|token|secret|passw|passphrase|credential|auth|cookie|session");
    /** A shorter value, such as 1 or yes, would take ordinary words with it. */
    private static final int SHORTEST_SECRET = 6;

    private static final Pattern URL = Pattern.compile("\\b[a-z][a-z0-9+.-]{1,15}://[^\\s'\"`]*");
    private static final Pattern EMAIL = Pattern.compile("[\\w.+-]{1,64}@[\\w-]+(\\.[A-Za-z][\\w-]*)+");
    /** TypeScript quotes the program's strings in its messages, as their types, and may cut one short of its closing quote. */
    private static final Pattern STRINGS = Pattern.compile("\"(.*\"|.*)");

    /** With the word before it, if that says that it is a path. An apostrophe opens and closes nothing. */
    private static final Pattern QUOTED = Pattern.compile("(file |folder |[Mm]odule )?(?<!\\w)'(.*?)'(?!\\w)");

    private static final Pattern IN_PARENTHESES = Pattern.compile("(?<=\\()[^()\n]*:\\d+:\\d+(?=\\))");
    private static final Pattern NAME = Pattern.compile("[\\w$]+");
    private static final Pattern WORD = Pattern.compile("[^\\s'`(),;]+");
    private static final Pattern FILE_NAME = Pattern.compile(".*\\.([cm]?[jt]sx?|json|jar|[ch])(:\\d+)*:?");
    private static final Pattern PLACE = Pattern.compile("(\\.\\w{1,5})?(:\\d+)*:?$");
    /** Letters and digits together, at a length that no name has. */
    private static final Pattern TOKEN = Pattern.compile("(?=.*\\d)(?=.*[A-Za-z])[\\w+=.:-]{20,}");

    private static final String PACKAGES = "node_modules/";

    private final List<String> secrets;
    private final List<String> folders;

    /** @param folders the user's own, whose names may have spaces */
    public Redactor(Map<String, String> environment, List<String> folders) {
        Comparator<String> longestFirst = Comparator.comparingInt(text -> -text.length());
        secrets = environment.entrySet().stream()
                .filter(variable -> SECRET_NAME.matcher(variable.getKey()).find())
                .map(Map.Entry::getValue)
                .filter(value -> value.length() >= SHORTEST_SECRET)
                .sorted(longestFirst)
                .toList();
        this.folders = folders.stream()
                .filter(folder -> folder.length() > 1)
                .sorted(longestFirst)
                .toList();
    }

    public static Redactor forUser() {
        return new Redactor(
                System.getenv(),
                List.of(
                        Path.of("").toAbsolutePath().toString(),
                        System.getProperty("user.home"),
                        System.getenv().getOrDefault("HOME", "")));
    }

    public String text(String text) {
        String left = text;
        for (String secret : secrets) left = left.replace(secret, "<secret>");
        left = URL.matcher(left).replaceAll("<url>");
        for (String folder : folders) left = left.replace(folder, "/folder");
        left = STRINGS.matcher(left).replaceAll("<text>");
        left = QUOTED.matcher(left)
                .replaceAll(found -> Matcher.quoteReplacement(quoted(found.group(1), found.group(2))));
        left = IN_PARENTHESES.matcher(left).replaceAll(found -> Matcher.quoteReplacement(path(found.group())));
        return WORD.matcher(left).replaceAll(found -> Matcher.quoteReplacement(word(found.group())));
    }

    private static String quoted(@Nullable String pathWord, String text) {
        if (pathWord != null) return pathWord + "'" + path(text) + "'";
        if (NAME.matcher(text).matches()) return "'" + text + "'";
        return "'" + (text.contains("/") ? path(text) : "<text>") + "'";
    }

    private static String word(String word) {
        if (word.startsWith("nts:") || word.startsWith("node:")) return word;
        if (word.contains("/") || word.contains("\\") || FILE_NAME.matcher(word).matches()) return path(word);
        return TOKEN.matcher(word).matches() ? "<secret>" : EMAIL.matcher(word).replaceAll("<address>");
    }

    /** A file of a package is named from the package on, which is what reproduces a failure. Any other keeps only its extension. */
    public static String path(String path) {
        if (path.startsWith("nts:") || path.startsWith("node:")) return path;
        if (path.contains(PACKAGES)) return path.substring(path.lastIndexOf(PACKAGES));
        return "<path>"
                + PLACE.matcher(path).results().findFirst().orElseThrow().group();
    }
}
