package dev.nts.metadata.apple;

import dev.nts.metadata.io.Inputs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The declaration files that NativeScript's generators write, one for each module. They are read by lines, as they are
 * tens of megabytes and have each declaration start in the first column.
 */
final class Typings {
    private static final Pattern DECLARATION = Pattern.compile(
            "(?:declare )?(?:abstract |const (?=enum ))?(class|interface|enum|const|var|function|type) (\\w+)");

    /** @param text from its first line up to the next declaration */
    record Declaration(String module, String keyword, String name, String text) {}

    private Typings() {}

    static List<Path> filesIn(Path folder) {
        List<Path> files = Inputs.below(folder, ".*\\.d\\.ts", "node_modules");
        if (files.isEmpty())
            throw Inputs.error("'" + Inputs.shown(folder) + "' holds no .d.ts files", "check --typings");
        return files;
    }

    static List<Declaration> read(List<Path> files) {
        List<Declaration> all = new ArrayList<>();
        for (Path file : files) {
            String module = Inputs.name(file).replaceAll("^objc!|\\.d\\.ts$", "");
            String text = Inputs.text(file);
            List<MatchResult> starts = declarationsIn(text);
            for (int i = 0; i < starts.size(); i++) {
                MatchResult start = starts.get(i);
                int end = i + 1 < starts.size() ? starts.get(i + 1).start() : text.length();
                all.add(new Declaration(module, start.group(1), start.group(2), text.substring(start.start(), end)));
            }
        }
        return all;
    }

    private static List<MatchResult> declarationsIn(String text) {
        List<MatchResult> starts = new ArrayList<>();
        Matcher matcher = DECLARATION.matcher(text);
        for (int line = 0, end = 0; end >= 0 && line < text.length(); line = end + 1) {
            if (Character.isLetter(text.charAt(line))
                    && matcher.region(line, text.length()).lookingAt()) starts.add(matcher.toMatchResult());
            end = text.indexOf('\n', line);
        }
        return starts;
    }
}
