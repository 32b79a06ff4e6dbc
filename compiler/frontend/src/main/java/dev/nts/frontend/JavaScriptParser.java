package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.SourceText;
import dev.nts.frontend.early.EarlyErrors;
import dev.nts.frontend.early.Goal;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Set;

/** Gets the tree that ECMAScript's grammar gives a text out of TypeScript's parser, which is nearly right. */
final class JavaScriptParser {
    /**
     * TypeScript's parser objects to legacy octal, which {@link EarlyErrors} allows where Node does, and to
     * {@code a?.#b}.
     */
    private static final Set<Integer> NOT_ERRORS = Set.of(1121, 1487, 1488, 1489, 18030);

    private static final int DETECT_MODULE_BY_SYNTAX = 2;
    private static final int FORCE_MODULE = 3;
    /** Each round settles at least the first misparse that is left, and nearly always all of them. */
    private static final int MOST_ROUNDS = 100;

    private final TypeScriptServer server;

    JavaScriptParser(TypeScriptServer server) {
        this.server = server;
    }

    static boolean isError(JsonObject diagnostic) {
        return !NOT_ERRORS.contains(TypeScriptErrors.code(diagnostic));
    }

    /** The file itself, unless TypeScript misread it. */
    ParsedFile corrected(ParsedFile file, Goal goal) {
        if (SourceFiles.isTypeScript(file.path())) return file;
        String text = file.source().text();
        boolean isRight =
                !new Misparses(new Respelling(text), goal).findIn(file.root()) && !mayHaveOtherGoal(file, goal);
        return isRight ? file : parse(file.path(), file.source(), goal);
    }

    /** TypeScript has its own idea of which files are modules, and that decides what {@code await} is. */
    private static boolean mayHaveOtherGoal(ParsedFile file, Goal goal) {
        if (!file.source().text().contains("await")) return false;
        var pending = new ArrayDeque<>(List.of(file.root()));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (node.is(Kind.IDENTIFIER) && node.text().equals("await")) return true;
            if (node.is(Kind.AWAIT_EXPRESSION) && goal != Goal.MODULE) return true;
            if (!node.has(Flag.ASYNC)) pending.addAll(node.children());
        }
        return false;
    }

    /** The result knows its syntax errors. */
    ParsedFile parse(Path path, SourceText source, Goal goal) {
        var respelling = new Respelling(source.text());
        var misparses = new Misparses(respelling, goal);
        ParsedFile file = parseOnce(path, source, source.text(), goal);
        for (int round = 0; misparses.findIn(file.root()); round++) {
            if (round == MOST_ROUNDS) {
                throw new DiagnosticException(Diagnostic.error(
                        source.place(0, 0),
                        "TypeScript's parser still misreads this file after " + MOST_ROUNDS + " corrections",
                        "run the file through a formatter, or split it"));
            }
            file = parseOnce(path, source, respelling.text(), goal);
        }
        respelling.restore(file.root());
        return file;
    }

    private ParsedFile parseOnce(Path path, SourceText source, String text, Goal goal) {
        Path name = Path.of("/text.js");
        JsonObject options = Json.object(
                "allowJs",
                true,
                "noLib",
                true,
                "noResolve",
                true,
                "types",
                List.of(),
                "moduleDetection",
                goal == Goal.MODULE ? FORCE_MODULE : DETECT_MODULE_BY_SYNTAX);
        var program = TypeScriptProgram.ofText(server, name, text, options);
        ParsedFile file = TreeDecoder.decode(program.tree(name), path, source.file());
        List<Diagnostic> errors = TypeScriptErrors.errorsIn(program.ask("getSyntacticDiagnostics")).stream()
                .filter(JavaScriptParser::isError)
                .map(error -> TypeScriptErrors.syntaxErrorIn(source, error))
                .toList();
        program.release();
        return file.reparsed(source, errors);
    }
}
