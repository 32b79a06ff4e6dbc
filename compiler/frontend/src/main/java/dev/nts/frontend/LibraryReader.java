package dev.nts.frontend;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.CompilerOptions;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the library's snapshot: every file of its tsconfig.json, each importing others by exact path. */
final class LibraryReader {
    private static final String PREFIX = "nts:";

    private final Path root;
    private final TypeScriptProgram program;

    LibraryReader(TypeScriptServer server, Path root) {
        this.root = root;
        Configuration configuration = Configuration.read(server, root.resolve(Project.CONFIG_NAME));
        this.program = new TypeScriptProgram(server, configuration.files(), configuration.options());
    }

    Snapshot read(boolean checkTypes) {
        List<ParsedFile> files = program.files().stream()
                .map(path -> TreeDecoder.decode(program.tree(path), path, nameOf(path)))
                .toList();
        var errors = new TypeScriptErrors(this::nameOf, files);
        DiagnosticException.throwIfAny(TypeScriptErrors.errorsIn(program.ask("getSyntacticDiagnostics")).stream()
                .map(errors::syntaxError)
                .toList());
        if (checkTypes) {
            DiagnosticException.throwIfAny(TypeScriptErrors.errorsIn(program.ask("getSemanticDiagnostics")).stream()
                    .map(errors::typeError)
                    .toList());
        }
        files.forEach(new LibraryFacts(program, files)::attach);
        return new Snapshot(
                "", CompilerOptions.DEFAULTS, files.stream().map(this::module).toList());
    }

    private SourceModule module(ParsedFile file) {
        Map<String, Resolution> resolutions = new HashMap<>();
        for (Node statement : file.root().list(Role.STATEMENTS)) {
            Node specifier = statement.optional(Role.MODULE_SPECIFIER);
            if (specifier == null) continue;
            Path target = file.path().resolveSibling(specifier.text()).normalize();
            if (program.files().contains(target))
                resolutions.put(specifier.text(), new Resolution.Source(nameOf(target)));
        }
        return new SourceModule(file.source(), SourceModule.Format.ESM, file.root(), resolutions);
    }

    private String nameOf(Path file) {
        return PREFIX + root.relativize(file);
    }
}
