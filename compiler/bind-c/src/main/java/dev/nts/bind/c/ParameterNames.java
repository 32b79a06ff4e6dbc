package dev.nts.bind.c;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The names of parameters. Clang's tree has none for a pointer to a function, so those are picked from the text of
 * its declaration, if that is plain enough.
 */
final class ParameterNames {
    private static final Pattern LAST_LIST = Pattern.compile("\\(([^()]*)\\)$");
    private static final Pattern NAMED = Pattern.compile("(?s).*\\w.*[\\s*](\\w+)\\s*(\\[\\w*])*");
    private static final Pattern NOT_TYPES =
            Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*|\\b(const|struct|enum|union)\\b");
    private static final Set<String> TYPE_WORDS = Set.of("int", "char", "long", "short", "double", "unsigned");

    private final Map<String, String> files = new HashMap<>();

    /** Without the underscores that the C library puts before its own. */
    static String plain(String name) {
        return name.replaceFirst("^_+(?=[A-Za-z])", "");
    }

    /** Gives the type names from the declaration, if it is a function or points to one. */
    CType name(CType type, AstNode declaration) {
        if (type instanceof CType.Pointer pointer && pointer.target() instanceof CType.Function)
            return pointer.to(name(pointer.target(), declaration));
        if (!(type instanceof CType.Function function)) return type;
        List<String> names = namesIn(declaration);
        if (names.size() != function.parameters().size()) return type;
        List<CType.Parameter> named = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            named.add(new CType.Parameter(
                    names.get(i), function.parameters().get(i).type()));
        }
        return new CType.Function(function.result(), named, function.isVariadic());
    }

    private List<String> namesIn(AstNode declaration) {
        String file = files.computeIfAbsent(declaration.file(), ParameterNames::read);
        if (declaration.start() >= declaration.end() || declaration.end() >= file.length()) return List.of();
        String text = file.substring(declaration.start(), declaration.end() + 1).replaceAll("\\P{ASCII}", " ");
        Matcher list = LAST_LIST.matcher(NOT_TYPES.matcher(text).replaceAll(" "));
        if (!list.find()) return List.of();
        return Pattern.compile(",")
                .splitAsStream(list.group(1))
                .map(parameter -> NAMED.matcher(parameter.strip()))
                .map(named -> named.matches() && !TYPE_WORDS.contains(named.group(1)) ? plain(named.group(1)) : "")
                .toList();
    }

    /** A character for each byte, as clang's offsets count. */
    private static String read(String file) {
        try {
            return Files.isRegularFile(Path.of(file)) ? Files.readString(Path.of(file), ISO_8859_1) : "";
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
