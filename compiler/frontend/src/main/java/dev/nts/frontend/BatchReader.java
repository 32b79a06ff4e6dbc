package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.early.UnicodeProperties;
import dev.nts.snapshot.CompilerOptions;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule.Format;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads many small, unrelated programs through one server, and checks no types. For a conformance suite. */
public final class BatchReader implements AutoCloseable {
    /** The code of each diagnostic that stands for a SyntaxError. */
    public static final String SYNTAX_ERROR = "SyntaxError";

    private static final int DETECT_LEGACY = 2;
    private static final int DETECT_FORCE = 3;
    private static final CompilerOptions JAVASCRIPT = new CompilerOptions(true, true, false, false);

    private final TypeScriptServer server;
    private final Path root;
    private final Map<Path, Format> entries;
    private final TypeScriptProgram scripts;
    private final TypeScriptProgram modules;
    private final UnicodeProperties properties;

    /** @param entries real paths under the root, each to be read as a script or an ES module */
    public BatchReader(TypeScriptInstallation typescript, Path root, Map<Path, Format> entries) {
        this.server = new TypeScriptServer(typescript.executable(), root);
        this.root = root;
        this.entries = entries;
        this.scripts = parse(Format.SCRIPT, DETECT_LEGACY);
        this.modules = parse(Format.ESM, DETECT_FORCE);
        this.properties = typescript.unicodeProperties();
    }

    /** Whether TypeScript takes a file for a module decides how it parses `await`. */
    private TypeScriptProgram parse(Format format, int moduleDetection) {
        List<Path> files = entries.keySet().stream()
                .filter(file -> entries.get(file) == format)
                .toList();
        JsonObject options = Json.object("allowJs", true, "noLib", true, "noResolve", true, "types", List.of());
        options.addProperty("moduleDetection", moduleDetection);
        return new TypeScriptProgram(server, files, options);
    }

    /** @throws DiagnosticException with the syntax errors of the entry, or of what it imports */
    public Snapshot read(Path entry) {
        Format format = Objects.requireNonNull(entries.get(entry));
        TypeScriptProgram program = format == Format.SCRIPT ? scripts : modules;
        var project = new Project(entry, root, null);
        var graph = new ModuleGraph(server, program, project, format);
        var check = new ProgramCheck(server, program, project, new TypeScriptErrors(project::nameOf, graph.parsed()));
        try {
            graph.deferSyntaxErrors(() -> check.checkSyntax(graph.parsed()));
            graph.deferSyntaxErrors(() -> ProgramCheck.checkEarlyErrors(graph.modules(), properties));
        } catch (DiagnosticException invalid) {
            throw new DiagnosticException(invalid.diagnostics().stream()
                    .map(error -> error.withCode(SYNTAX_ERROR))
                    .toList());
        }
        return new Snapshot(project.nameOf(entry), JAVASCRIPT, graph.modules());
    }

    @Override
    public void close() {
        server.close();
    }
}
