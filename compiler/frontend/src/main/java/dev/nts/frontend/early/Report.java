package dev.nts.frontend.early;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.SourceText;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Trivia;
import java.util.ArrayList;
import java.util.List;

/** The file that is being checked, and the errors found in it so far. */
final class Report {
    final Goal goal;
    final boolean isTypeScript;
    final List<Diagnostic> errors = new ArrayList<>();
    private final SourceText source;

    Report(SourceText source, Goal goal, boolean isTypeScript) {
        this.source = source;
        this.goal = goal;
        this.isTypeScript = isTypeScript;
    }

    void add(Node node, String cause, String help) {
        errors.add(Diagnostic.error(source.place(node.start(), node.end()), cause, help));
    }

    void addIf(boolean isWrong, Node node, String cause) {
        if (isWrong) add(node, cause, "correct the syntax");
    }

    String textOf(Node node) {
        return source.text().substring(node.start(), node.end());
    }

    /** Where the first token at or after the offset starts. */
    int token(int offset) {
        return Trivia.scan(source.text(), offset).end();
    }

    boolean isAt(int offset, String text) {
        return source.text().startsWith(text, offset);
    }

    boolean isFollowedByComma(Node node) {
        return isAt(token(node.end()), ",");
    }

    boolean breaksLine(int start, int end) {
        return Trivia.breaksLine(source.text(), start, end);
    }
}
