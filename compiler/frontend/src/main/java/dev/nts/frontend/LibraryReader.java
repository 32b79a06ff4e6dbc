package dev.nts.frontend;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.CompilerOptions;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the snapshot of the library or the host layer: every file of its tsconfig.json, each importing others by exact path. */
final class LibraryReader {
    private final Path root;
    private final String prefix;
    private final TypeScriptProgram program;

    LibraryReader(TypeScriptServer server, Path root, String prefix) {
        this.root = root;
        this.prefix = prefix;
        Configuration configuration = Configuration.read(server, root.resolve(Project.CONFIG_NAME));
        this.program = new TypeScriptProgram(server, configuration.files(), configuration.options());
    }

    Snapshot readLibrary(boolean checkTypes) {
        List<ParsedFile> files = parse(program.files(), checkTypes);
        files.forEach(new LibraryFacts(program, files)::attach);
        return snapshot(files);
    }

    Snapshot readHost(boolean checkTypes) {
        List<ParsedFile> files = parse(
                program.files().stream()
                        .filter(path -> !SourceFiles.isDeclarations(path))
                        .toList(),
                checkTypes);
        files.forEach(new ProgramFacts(program)::attach);
        return snapshot(files);
    }

    private List<ParsedFile> parse(Collection<Path> paths, boolean checkTypes) {
        List<ParsedFile> files = paths.stream()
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
        return files;
    }

    private Snapshot snapshot(List<ParsedFile> files) {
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
        return prefix + root.relativize(file);
    }
}
