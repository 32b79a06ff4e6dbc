package dev.nts.bind.c;

import dev.nts.bind.c.CType.Pointer;
import dev.nts.bind.c.CType.Pointer.Trait;
import dev.nts.bind.c.Setting.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A recipe's headers, as clang sees them now for one target. */
public final class Bindings {
    private static final String CHECKSUM = "// Checksum of the declarations: ";
    private static final Pattern LIKE_RELEASE =
            Pattern.compile("(?i).*(free|destroy|delete|close|release|finali[sz]e|dispose|unref)(_v\\d)?");
    private static final int MOST_LISTED = 8;

    /** @param summary lines for the user */
    public record Written(String text, List<String> summary) {}

    private final Clang clang;
    private final Recipe recipe;
    private final String preprocessed;

    public Bindings(Clang clang, Recipe recipe) {
        this.clang = clang;
        this.recipe = recipe;
        this.preprocessed = clang.preprocess(recipe, recipe.prelude());
    }

    /** All that the stubs depend on, besides the compiler. */
    public String meaning() {
        return recipe.text() + preprocessed;
    }

    /** The C that a unit of shims starts with. */
    public String prelude() {
        return recipe.prelude() + "#include <stdint.h>\n";
    }

    /** @param meaning all that its object depends on */
    public record Source(String path, String text, String meaning) {}

    public List<Source> sources() {
        return recipe.all(Key.SOURCE).stream()
                .map(source -> {
                    String text = recipe.definitions() + recipe.including(source);
                    return new Source(recipe.existing(source).toString(), text, clang.preprocess(recipe, text));
                })
                .toList();
    }

    private Api read() {
        return HeaderReader.read(clang, recipe, new Preprocessed(preprocessed, recipe));
    }

    /** @param prefix an identifier that no other bindings of the program have */
    public Stubs stubs(String prefix) {
        Api api = read();
        var names = new ExportNames(api);
        return new StubWriter(api, prefix).write(names, new Declarations(api, names).checksum());
    }

    /** Whether the file declares what the stubs do. */
    public static boolean agree(String file, Stubs stubs) {
        return file.contains(CHECKSUM + stubs.checksum());
    }

    public Written write() {
        Api api = read();
        var declarations = new Declarations(api, new ExportNames(api));
        String text = recipe.text() + "\n" + CHECKSUM + declarations.checksum()
                + "\n/* eslint-disable */\n/// <reference lib=\"esnext.disposable\" />\n\n" + declarations.text();
        return new Written(text, summary(api));
    }

    private static List<String> summary(Api api) {
        List<String> lines = new ArrayList<>();
        lines.add("declared %s, %s and %s"
                .formatted(
                        counted(api.exportedFunctions().size(), "function"),
                        counted(api.aggregates.size(), "struct"),
                        counted(api.constants.size(), "constant")));
        Map<String, List<String>> leftOut = api.leftOut.stream()
                .collect(Collectors.groupingBy(
                        Api.LeftOut::reason, TreeMap::new, Collectors.mapping(Api.LeftOut::name, Collectors.toList())));
        leftOut.forEach((reason, names) -> lines.add("left out, since " + reason + ": " + listed(names)));
        List<String> releases = api.exportedFunctions().stream()
                .filter(Bindings::looksLikeRelease)
                .map(Api.Function::name)
                .toList();
        if (!releases.isEmpty())
            lines.add("if these release their argument, say so with --release: " + listed(releases));
        return lines;
    }

    private static boolean looksLikeRelease(Api.Function function) {
        List<CType.Parameter> parameters = function.type().parameters();
        return LIKE_RELEASE.matcher(function.name()).matches()
                && parameters.size() == 1
                && parameters.getFirst().type() instanceof Pointer pointer
                && !pointer.has(Trait.CONSUMED);
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static String listed(List<String> names) {
        String first = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return names.size() > MOST_LISTED ? first + " and " + (names.size() - MOST_LISTED) + " more" : first;
    }
}
