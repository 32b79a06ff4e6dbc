package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.ExportedApi;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Snapshot;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the snapshot of a program, or of the library. Errors in the sources are {@link DiagnosticException}s. */
public final class Frontend {
    /**
     * A program's snapshot, and the files that went into it.
     *
     * @param api null unless it is a library
     */
    public record Sources(
            Snapshot snapshot, Set<Path> inputs, @Nullable ExportedApi api) {}

    private final TypeScriptInstallation typescript;
    private final CPlatform c;
    private final @Nullable WarmChecker checker;

    /** For sources that have no C bindings. */
    public Frontend(TypeScriptInstallation typescript) {
        this(typescript, (file, _, _) -> {
            throw new IllegalStateException("nothing here can implement " + file);
        });
    }

    public Frontend(TypeScriptInstallation typescript, CPlatform c) {
        this(typescript, c, null);
    }

    /** @param checker null to start TypeScript for each program */
    public Frontend(TypeScriptInstallation typescript, CPlatform c, @Nullable WarmChecker checker) {
        this.checker = checker;
        this.typescript = typescript;
        this.c = c;
    }

    public Sources readProgram(Project project, boolean checkTypes) {
        return readProgram(project, checkTypes, null, false);
    }

    /** @param java null unless the program is for the JVM */
    public Sources readProgram(Project project, boolean checkTypes, @Nullable JavaPlatform java, boolean isLibrary) {
        Function<TypeScriptServer, Sources> reading = server -> read(server, project, checkTypes, java, isLibrary);
        if (checker != null) return checker.read(typescript.executable(), project.root(), reading);
        try (var server = new TypeScriptServer(typescript.executable(), project.root())) {
            return reading.apply(server);
        }
    }

    private Sources read(
            TypeScriptServer server,
            Project project,
            boolean checkTypes,
            @Nullable JavaPlatform java,
            boolean isLibrary) {
        Configuration configuration = configure(server, project);
        JsonObject options = configuration.forChecking(project, typescript.typeRoot());
        List<Path> roots = configuration.rootsFor(project.entry());
        TypeScriptProgram program =
                ForeignAliases.applyTo(new TypeScriptProgram(server, roots, options), server, project);
        Path bindings = java == null ? null : bindingsFor(program, project, java);
        if (bindings != null) program = program.withRoot(bindings);
        var graph = new ModuleGraph(server, program, project);

        var check = new ProgramCheck(server, program, project, new TypeScriptErrors(project::nameOf, graph.parsed()));
        graph.deferSyntaxErrors(() -> check.checkSyntax(graph.parsed()));
        graph.deferSyntaxErrors(() -> ProgramCheck.checkEarlyErrors(graph.modules(), typescript.unicodeProperties()));
        JavaImports.check(graph.parsed(), java);
        boolean keepsImports = check.checkMeaning(checkTypes);

        attachFacts(server, program, graph.parsed());
        ExportedApi api = isLibrary ? new ApiReader(project, program, graph.parsed()).read() : null;
        JavaUse use = java == null
                ? JavaUse.NONE
                : new JavaUseReader(java, graph.parsed()).read(project, program, bindings, api);
        var snapshot = new Snapshot(
                project.nameOf(project.entry()), configuration.semantics(keepsImports), graph.modulesFor(c), use);
        return new Sources(snapshot, inputs(configuration, program, graph), api);
    }

    private static @Nullable Path bindingsFor(TypeScriptProgram program, Project project, JavaPlatform java) {
        SortedSet<String> packages = new JavaImports(project, java).in(program.files());
        return packages.isEmpty() ? null : java.declarations(packages);
    }

    /** Builds need not check the library's types: its authors and CI do. */
    public Snapshot readLibrary(Path folder, boolean checkTypes) {
        Path root = Project.realPath(folder);
        try (var server = new TypeScriptServer(typescript.executable(), root)) {
            return new LibraryReader(server, root, "nts:").readLibrary(checkTypes);
        }
    }

    /** Likewise for the host layer, whose snapshot has no entry and no declaration files. */
    public Snapshot readHost(Path folder, boolean checkTypes) {
        Path root = Project.realPath(folder);
        try (var server = new TypeScriptServer(typescript.executable(), root)) {
            return new LibraryReader(server, root, "nts:host/").readHost(checkTypes);
        }
    }

    private static Configuration configure(TypeScriptServer server, Project project) {
        Path config = project.config();
        if (config == null) return Configuration.defaults(server, project.root());
        Configuration configuration = Configuration.read(server, config, project.entry());
        var errors = new TypeScriptErrors(project::nameOf, List.of());
        DiagnosticException.throwIfAny(
                configuration.errors().stream().map(errors::configurationError).toList());
        return configuration;
    }

    /** TypeScript that only `require` reaches is not in the checked program, but its enums need values too. */
    private static void attachFacts(TypeScriptServer server, TypeScriptProgram program, List<ParsedFile> files) {
        List<ParsedFile> typed = files.stream()
                .filter(file -> SourceFiles.isTypeScript(file.path()))
                .toList();
        List<Path> paths = typed.stream().map(ParsedFile::path).toList();
        TypeScriptProgram complete =
                program.files().containsAll(paths) ? program : new TypeScriptProgram(server, paths, program.options());
        var facts = new ProgramFacts(complete);
        typed.forEach(file -> facts.attach(complete == program ? file : file.in(complete.tree(file.path()))));
    }

    private static Set<Path> inputs(Configuration configuration, TypeScriptProgram program, ModuleGraph graph) {
        Set<Path> inputs = new HashSet<>(graph.filesRead());
        inputs.addAll(program.files());
        inputs.addAll(configuration.sources());
        return inputs;
    }
}
