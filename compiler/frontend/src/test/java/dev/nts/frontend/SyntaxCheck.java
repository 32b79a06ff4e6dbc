package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.SourceText;
import dev.nts.frontend.early.EarlyErrors;
import dev.nts.frontend.early.Goal;
import dev.nts.frontend.early.UnicodeProperties;
import java.nio.file.Path;
import java.util.List;

/** Tells whether texts are valid JavaScript, as a build would, but many in one process and without files. */
final class SyntaxCheck implements AutoCloseable {
    private final TypeScriptServer server;
    private final UnicodeProperties properties;

    SyntaxCheck(TypeScriptInstallation typescript) {
        this.server = new TypeScriptServer(typescript.executable(), typescript.typeRoot());
        this.properties = typescript.unicodeProperties();
    }

    /** Empty unless Node would throw a SyntaxError before it runs any of the text. */
    List<Diagnostic> errorsIn(String name, String text, Goal goal) {
        ParsedFile file = new JavaScriptParser(server).parse(Path.of(name), new SourceText(name, text), goal);
        List<Diagnostic> errors = file.ownSyntaxErrors().orElseThrow();
        return errors.isEmpty() ? EarlyErrors.in(file.source(), file.root(), goal, false, properties) : errors;
    }

    @Override
    public void close() {
        server.close();
    }
}
