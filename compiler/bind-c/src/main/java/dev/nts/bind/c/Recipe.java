package dev.nts.bind.c;

import dev.nts.bind.c.Setting.Key;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import dev.nts.diagnostics.SourceText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The comment at the top of a file of bindings: all that a build, or the next {@code nts bind c}, reads of it.
 *
 * @param folder the file's own, which paths are relative to
 */
public record Recipe(Path folder, List<Setting> settings) {
    public static final String MARK = "// C bindings in format ";
    private static final int FORMAT = 1;
    private static final Pattern FIRST_LINE = Pattern.compile(Pattern.quote(MARK) + "(\\d{1,9}).*");
    private static final Pattern NEXT_LINE = Pattern.compile("\\G\\R[ \\t]*//[ \\t]*(\\S*)[ \\t]*(.*)");
    private static final Pattern DEFINITION = Pattern.compile("\\w+(=.*[^\\\\]|=)?");

    /** @param source starts with {@link #MARK} */
    public static Recipe parse(Path folder, SourceText source) {
        Matcher first = FIRST_LINE.matcher(source.text());
        if (!first.lookingAt() || Integer.parseInt(first.group(1)) != FORMAT) {
            throw new DiagnosticException(Diagnostic.error(
                    source.place(0, MARK.length()),
                    "this version of nts reads C bindings in format " + FORMAT + " only",
                    "install a newer nts"));
        }
        List<Setting> settings = new ArrayList<>();
        Matcher line = NEXT_LINE
                .matcher(source.text())
                .region(first.end(), source.text().length());
        while (line.find()) {
            if (line.group(1).isEmpty()) continue;
            Place place = source.place(line.start(1), line.end());
            settings.add(new Setting(keyOf(line.group(1), place), line.group(2).strip(), place));
        }
        return new Recipe(folder, settings);
    }

    private static Key keyOf(String word, Place place) {
        String words = Arrays.stream(Key.values()).map(Key::word).collect(Collectors.joining(", "));
        return Arrays.stream(Key.values())
                .filter(key -> key.word().equals(word))
                .findFirst()
                .orElseThrow(() -> new DiagnosticException(
                        Diagnostic.error(place, "'" + word + "' is not a setting", "the settings are " + words)));
    }

    String text() {
        return MARK + FORMAT + ". Edit only this comment, and then run `nts bind c` on this file.\n"
                + settings.stream()
                        .sorted(Comparator.comparing(Setting::key))
                        .map(setting -> "// " + setting.line() + "\n")
                        .distinct()
                        .collect(Collectors.joining());
    }

    /** Releases and rules are added. Any other setting takes the place of all that have its key. */
    public Recipe with(List<Setting> more) {
        List<Setting> merged = new ArrayList<>(settings);
        merged.removeIf(old -> more.stream()
                .anyMatch(each -> each.key() == old.key()
                        && (!old.key().accumulates() || each.value().equals(old.value()))));
        merged.addAll(more);
        return new Recipe(folder, merged);
    }

    List<Setting> all(Key key) {
        return settings.stream().filter(setting -> setting.key() == key).toList();
    }

    Path existing(Setting setting) {
        if (setting.value().contains("\"")
                || setting.value().contains("\0")
                || folder.toString().contains("\""))
            throw setting.error("C cannot name a path that has a quotation mark", "rename it");
        Path path = folder.resolve(setting.value()).normalize();
        if (Files.exists(path)) return path;
        throw setting.error("cannot find '" + path + "'", "a path here is relative to the file of the bindings");
    }

    static boolean isSystemHeader(Setting header) {
        return header.value().matches("<[^<>]+>");
    }

    /** The macros, as lines of C. */
    String definitions() {
        StringBuilder text = new StringBuilder();
        for (Setting define : all(Key.DEFINE)) {
            if (!DEFINITION.matcher(define.value()).matches())
                throw define.error("this is not a macro's definition", "write NAME or NAME=VALUE");
            String definition = define.value().contains("=") ? define.value() : define.value() + "=1";
            text.append("#define ").append(definition.replaceFirst("=", " ")).append('\n');
        }
        return text.toString();
    }

    /** The C that declares all that is bound. */
    String prelude() {
        if (all(Key.HEADER).isEmpty()) {
            throw new DiagnosticException(Diagnostic.error(
                    "the bindings in '" + folder + "' name no header", "add a line such as `// header ./api.h`"));
        }
        StringBuilder text = new StringBuilder(definitions());
        for (Setting header : all(Key.HEADER)) {
            text.append(isSystemHeader(header) ? "#include " + header.value() + "\n" : including(header));
        }
        // A library often hands out what `free` takes, with no need to declare that itself.
        boolean namesFree = settings.stream()
                .anyMatch(setting ->
                        setting.key().accumulates() && setting.value().matches("(.*\\W)?free\\b.*"));
        return namesFree ? text + "#include <stdlib.h>\n" : text.toString();
    }

    String including(Setting file) {
        return "#include \"" + existing(file) + "\"\n";
    }

    /** The headers, sources and libraries that it names by their paths. */
    public List<Path> files() {
        return Stream.of(
                        all(Key.HEADER).stream()
                                .filter(header -> !isSystemHeader(header))
                                .map(this::existing),
                        all(Key.SOURCE).stream().map(this::existing),
                        new Libraries(this).files().stream())
                .flatMap(paths -> paths)
                .toList();
    }

    public List<String> compileFlags() {
        return all(Key.INCLUDE).stream().map(each -> "-I" + existing(each)).toList();
    }
}
