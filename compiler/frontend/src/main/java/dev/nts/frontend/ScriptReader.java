package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.SourceText;
import dev.nts.frontend.early.Goal;
import dev.nts.snapshot.Node;
import java.nio.file.Path;
import java.util.List;

/** Parses JavaScript files one at a time, and neither resolves their imports nor checks them. */
public final class ScriptReader implements AutoCloseable {
    /** With errors, the tree is the parser's best guess. */
    public record Script(SourceText source, Node root, List<Diagnostic> errors) {}

    private final TypeScriptServer server;

    public ScriptReader(TypeScriptInstallation typescript) {
        server = new TypeScriptServer(typescript.executable(), typescript.typeRoot());
    }

    public static boolean isNodeModule(String specifier) {
        return NodeModules.isBuiltIn(specifier);
    }

    public Script read(Path file, SourceText source) {
        Goal goal = file.toString().endsWith(".mjs") ? Goal.MODULE : Goal.COMMONJS;
        ParsedFile parsed = new JavaScriptParser(server).parse(file, source, goal);
        return new Script(source, parsed.root(), parsed.ownSyntaxErrors().orElseThrow());
    }

    @Override
    public void close() {
        server.close();
    }
}
