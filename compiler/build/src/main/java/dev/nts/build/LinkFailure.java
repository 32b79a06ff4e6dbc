package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import java.util.List;
import java.util.regex.Pattern;

/** Says what a linker's output means to the user of C bindings. It knows the words of ld, gold, lld and zig. */
final class LinkFailure {
    private static final Pattern UNDEFINED =
            Pattern.compile("undefined (?:reference to|(?:hidden )?symbol:) [`']?(\\w+)");
    private static final Pattern DUPLICATE =
            Pattern.compile("(?:multiple definition of|duplicate symbol:) [`']?(\\w+)");
    private static final Pattern NO_LIBRARY = Pattern.compile(
            "(?:(?:cannot find|unable to find library) -l|unable to find \\w+ system library ')([\\w.+-]+)");

    private LinkFailure() {}

    /** @param lines a heading of ours, and then what the linker printed */
    static Diagnostic explain(List<String> lines) {
        String libraries = found(NO_LIBRARY, lines);
        if (!libraries.isEmpty()) {
            return Diagnostic.error(
                    "the linker cannot find the library " + libraries,
                    "install it for the target, or give `nts bind c` its folder with -L");
        }
        String undefined = found(UNDEFINED, lines);
        if (!undefined.isEmpty()) {
            return Diagnostic.error(
                    "no C source or library of the bindings defines " + undefined,
                    "give `nts bind c` the source with --source, or the library with -l");
        }
        String duplicates = found(DUPLICATE, lines);
        if (duplicates.isEmpty()) return withOutput("the linker cannot join the program and its C", "", lines);
        return Diagnostic.error(
                "the program's C defines " + duplicates + " more than once",
                "a source may not define `main`, and what a header defines must be static");
    }

    static Diagnostic withOutput(String cause, String help, List<String> lines) {
        Diagnostic error = Diagnostic.error(cause, help);
        for (String line : lines.subList(1, lines.size())) error = error.withNote(line);
        return error;
    }

    private static String found(Pattern pattern, List<String> lines) {
        List<String> names = pattern.matcher(String.join("\n", lines))
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
        return String.join(", ", names);
    }
}
