package dev.nts.frontend;

import com.google.gson.JsonElement;
import dev.nts.snapshot.Trivia;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The doc comments by which a file of Java declarations says what each one stands for. */
final class JavaTags {
    private static final Pattern MEMBER = Pattern.compile("@java(?:Method|Protected|Field) \\S+ (?:static:)?(\\S+)");

    private final WireTree tree;
    private final String text;

    JavaTags(TypeScriptProgram program, Path file) {
        tree = program.tree(file);
        text = SourceFiles.read(file);
    }

    /** The tag's name and its words; empty unless the handle is of a declaration in this file. */
    List<String> at(@Nullable JsonElement handle) {
        if (handle == null || handle.isJsonNull()) return List.of();
        String[] parts = handle.getAsString().split("\\.", 4);
        if (!parts[2].equals(tree.fileId())) return List.of();
        Trivia trivia = Trivia.scan(text, tree.position(Integer.parseInt(parts[0])));
        if (trivia.docStart() == trivia.docEnd()) return List.of();
        String comment = text.substring(trivia.docStart(), trivia.docEnd() - " */".length());
        int start = comment.indexOf("@java");
        return start < 0 ? List.of() : List.of(comment.substring(start).split(" ", -1));
    }

    /** The names of all methods and fields in such a file. */
    static Set<String> membersIn(Path file) {
        return MEMBER.matcher(SourceFiles.read(file))
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }
}
