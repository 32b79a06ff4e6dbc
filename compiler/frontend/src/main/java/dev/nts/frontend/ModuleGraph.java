package dev.nts.frontend;

import dev.nts.diagnostics.SourceText;
import dev.nts.frontend.early.Goal;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The modules that an entry can load at run time. */
final class ModuleGraph {
    private final TypeScriptServer server;
    private final TypeScriptProgram program;
    private final Project project;
    private final ModuleResolver resolver;
    private final ModuleFormats formats = new ModuleFormats();
    private final Set<Path> reached = new LinkedHashSet<>();
    private final Deque<Path> pending = new ArrayDeque<>();
    private final List<ParsedFile> parsed = new ArrayList<>();
    private final List<SourceModule> modules = new ArrayList<>();

    ModuleGraph(TypeScriptServer server, TypeScriptProgram program, Project project, ModuleResolver resolver) {
        this.server = server;
        this.program = program;
        this.project = project;
        this.resolver = resolver;
        reach(project.entry());
        while (!pending.isEmpty()) modules.add(load(pending.remove()));
    }

    List<SourceModule> modules() {
        return modules;
    }

    /** Every module but the JSON ones. */
    List<ParsedFile> parsed() {
        return parsed;
    }

    Set<Path> filesRead() {
        Set<Path> files = new LinkedHashSet<>(reached);
        files.addAll(formats.manifests());
        return files;
    }

    private void reach(Path file) {
        if (reached.add(file)) pending.add(file);
    }

    private SourceModule load(Path path) {
        if (SourceFiles.isJson(path)) {
            var source = new SourceText(project.nameOf(path), SourceFiles.read(path));
            return new SourceModule(source, SourceModule.Format.JSON, new Node(Kind.SOURCE_FILE, 0, 0), Map.of());
        }
        ParsedFile file = TreeDecoder.decode(treeOf(path), path, project.nameOf(path));
        SourceModule.Format format = formats.of(path, file.root());
        file = new JavaScriptParser(server).corrected(file, Goal.of(format));
        parsed.add(file);
        file.root().walk(node -> {
            if (node.is(Kind.META_PROPERTY) && node.child(Role.NAME).text().equals("meta"))
                node.setText(path.toString());
        });
        Map<String, Resolution> resolutions = new HashMap<>();
        for (Specifier specifier : Specifier.allIn(file.root())) {
            resolutions.computeIfAbsent(specifier.text(), _ -> resolve(path, specifier));
        }
        return new SourceModule(file.source(), format, file.root(), resolutions);
    }

    /** The checker sees a package's declarations, so its JavaScript has to be parsed apart. */
    private WireTree treeOf(Path path) {
        if (program.files().contains(path)) return program.tree(path);
        return new WireTree(server.callForBytes(
                "createSourceFileFromFile", Json.object("fileName", path, "options", Json.object())));
    }

    private Resolution resolve(Path importer, Specifier specifier) {
        Optional<String> builtin = ModuleResolver.builtin(specifier.text());
        if (builtin.isPresent()) return new Resolution.Builtin(builtin.get());
        Path file = resolver.resolve(importer, specifier).orElse(null);
        if (file == null) return missing(specifier.text());
        if (!SourceFiles.isCode(file) && !SourceFiles.isJson(file)) {
            return new Resolution.Unresolved(
                    "'" + specifier.text() + "' is not TypeScript, JavaScript or JSON that can run",
                    SourceFiles.isDeclarations(file) ? "import it with `import type`" : "read it as a file instead");
        }
        if (!Files.isReadable(file)) {
            return new Resolution.Unresolved("cannot read '" + project.nameOf(file) + "'", "check its permissions");
        }
        reach(file);
        return new Resolution.Source(project.nameOf(file));
    }

    private static Resolution missing(String specifier) {
        return new Resolution.Unresolved(
                "cannot find the module '" + specifier + "'",
                ModuleResolver.isPath(specifier)
                        ? "check the path, which is relative to the importing file"
                        : "check the name, and install the package with npm");
    }
}
