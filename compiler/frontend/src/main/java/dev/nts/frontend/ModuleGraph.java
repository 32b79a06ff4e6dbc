package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import dev.nts.diagnostics.SourceText;
import dev.nts.frontend.early.Goal;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Placement.Trait;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.SourceModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The modules that an entry can load at run time. */
final class ModuleGraph {
    private final TypeScriptServer server;
    private final TypeScriptProgram program;
    private final Project project;
    private final SourceModule.@Nullable Format entryFormat;
    private final PackageManifests manifests = new PackageManifests();
    private final ModuleResolver resolver;
    private final JsxText jsxText;
    private final CImports cImports;
    private final Set<Path> reached = new LinkedHashSet<>();
    private final Deque<Path> pending = new ArrayDeque<>();
    private final Map<Path, GraphFile> files = new LinkedHashMap<>();
    private final List<ParsedFile> parsed = new ArrayList<>();
    private final Packages packages;
    private final PathMappings mappings;

    /** The file that first loaded each. */
    private final Map<Path, Path> importers = new HashMap<>();

    ModuleGraph(TypeScriptServer server, TypeScriptProgram program, Project project) {
        this(server, program, project, null);
    }

    /** @param entryFormat null to decide as Node does */
    ModuleGraph(
            TypeScriptServer server,
            TypeScriptProgram program,
            Project project,
            SourceModule.@Nullable Format entryFormat) {
        this.entryFormat = entryFormat;
        this.server = server;
        this.program = program;
        this.project = project;
        this.packages = new Packages(project);
        this.mappings = new PathMappings(server, program.options(), project, packages);
        this.resolver = new ModuleResolver(server, program.options(), manifests, project, mappings);
        this.jsxText = new JsxText(server);
        this.cImports = new CImports(server);
        reach(project.entry());
        while (!pending.isEmpty()) loadOrExplain(pending.remove());
        for (GraphFile file : files.values()) {
            if (packages.contain(file.path)) file.traits.add(Trait.PACKAGE);
        }
        new UnknownSpecifiers(project, files, resolver, manifests).prepare();
        markCertain();
    }

    List<SourceModule> modules() {
        return files.values().stream().map(GraphFile::toModule).toList();
    }

    /** With the stubs of its C bindings. */
    List<SourceModule> modulesFor(CPlatform platform) {
        return cImports.withStubs(modules(), platform);
    }

    /** Every module but the JSON ones, C bindings and those with syntax errors. */
    List<ParsedFile> parsed() {
        return parsed;
    }

    Set<Path> filesRead() {
        Set<Path> read = new LinkedHashSet<>(reached);
        read.addAll(manifests.filesRead());
        read.addAll(mappings.filesRead());
        return read;
    }

    /**
     * Runs the check. An error in JavaScript that a run may never load is left for that run to meet, as in Node.
     *
     * @throws DiagnosticException with the other errors
     */
    void deferSyntaxErrors(Runnable check) {
        try {
            check.run();
        } catch (DiagnosticException failure) {
            defer(failure.diagnostics());
        }
    }

    private void defer(List<Diagnostic> errors) {
        List<Diagnostic> fatal = new ArrayList<>();
        for (Diagnostic error : errors) {
            Place place = error.place();
            GraphFile file = place == null
                    ? null
                    : files.get(project.root().resolve(place.file()).normalize());
            if (file == null || file.traits.contains(Trait.CERTAIN) || !SourceFiles.isPlainJavaScript(file.path)) {
                fatal.add(error);
            } else if (file.syntaxError.isEmpty()) {
                file.syntaxError = error.cause() + " (" + place + ")";
                parsed.removeIf(other -> other.path().equals(file.path));
            }
        }
        DiagnosticException.throwIfAny(fatal);
    }

    private void reach(Path file) {
        if (reached.add(file)) pending.add(file);
    }

    /** An error with no place, such as a broken package.json, would not say what led to it. */
    private void loadOrExplain(Path path) {
        try {
            load(path);
        } catch (DiagnosticException failure) {
            String chain = Stream.iterate(path, Objects::nonNull, importers::get)
                    .map(project::nameOf)
                    .collect(Collectors.joining(", from "));
            throw new DiagnosticException(failure.diagnostics().stream()
                    .map(error -> error.place() == null ? error.withNote("needed by " + chain) : error)
                    .toList());
        }
    }

    private void load(Path path) {
        GraphFile file = SourceFiles.isJson(path) ? readJson(path) : parse(path);
        files.put(path, file);
        if (cImports.has(path)) return;
        var patterns = new SpecifierPatterns(path, file.root);
        for (Specifier written : Specifier.allIn(file.root)) {
            Specifier specifier = file.format == SourceModule.Format.COMMONJS ? written.inCommonJs() : written;
            if (SpecifierPatterns.isLiteral(specifier.name())) addLiteral(file, specifier);
            else patterns.of(specifier.name()).forEach(pattern -> addPattern(file, specifier, pattern));
        }
        if (file.traits.contains(Trait.IMPORTS_ANY)) addMentioned(file, patterns, Specifier.Use.IMPORT);
        if (file.traits.contains(Trait.REQUIRES_ANY)) addMentioned(file, patterns, Specifier.Use.REQUIRE);
    }

    /** A specifier that is not known is often a path that the file keeps in a table, or passes to a function. */
    private void addMentioned(GraphFile file, SpecifierPatterns patterns, Specifier.Use use) {
        for (String path : patterns.mentionedPaths()) {
            if (locate(file, path, use.isRequired()) instanceof Resolution.Located(String location)
                    && (SourceFiles.isCode(Path.of(location)) || SourceFiles.isJson(Path.of(location)))) {
                add(file, path, use);
            }
        }
    }

    private GraphFile readJson(Path path) {
        var source = new SourceText(project.nameOf(path), SourceFiles.read(path));
        var file = new GraphFile(path, source, SourceModule.Format.JSON, new Node(Kind.SOURCE_FILE, 0, 0));
        if (!JsonSyntax.isValid(source.text())) file.syntaxError = "'" + source.file() + "' is not valid JSON";
        return file;
    }

    private GraphFile parse(Path path) {
        ParsedFile file = TreeDecoder.decode(treeOf(path), path, project.nameOf(path));
        if (CImports.isBindings(file.source())) return cImports.add(path, file.source());
        SourceModule.Format format = entryFormat != null && path.equals(project.entry())
                ? entryFormat
                : ModuleFormats.of(path, file.root(), manifests);
        file = new JavaScriptParser(server).corrected(file, Goal.of(format));
        boolean isReadyToRun = project.isInstalled(path) && SourceFiles.isPlainJavaScript(path);
        if (!isReadyToRun) JsxCalls.rewrite(file, format, program.options(), jsxText);
        parsed.add(file);
        return new GraphFile(path, file.source(), format, file.root());
    }

    /** The checker sees a package's declarations, so its JavaScript has to be parsed apart. */
    private WireTree treeOf(Path path) {
        if (program.files().contains(path)) return program.tree(path);
        return new WireTree(server.callForBytes(
                "createSourceFileFromFile", Json.object("fileName", path, "options", Json.object())));
    }

    private void addLiteral(GraphFile file, Specifier specifier) {
        if (add(file, specifier.name().text(), specifier.use()) instanceof Resolution.Source(String path)
                && specifier.isUnconditional()) {
            file.needs.add(project.root().resolve(path).normalize());
        }
    }

    private void addPattern(GraphFile file, Specifier specifier, String pattern) {
        Specifier.Use use = specifier.use();
        if (!pattern.contains(SpecifierPatterns.ANY)) {
            add(file, asSpecifier(file, pattern, use), use);
            return;
        }
        if (PatternMatches.hasStart(pattern)) {
            var matches = new PatternMatches(project, file.path, pattern, use.isRequired(), manifests);
            if (!matches.areTooMany()) {
                matches.specifiers().forEach(match -> add(file, asSpecifier(file, match, use), use));
                matches.exports()
                        .ifPresent(
                                exports -> UnknownSpecifiers.markExports(file.resolutions(use.isRequired()), exports));
                return;
            }
            if (!packages.contain(file.path)) throw tooManyMatches(file, specifier.name());
        }
        if (use == Specifier.Use.IMPORT) file.traits.add(Trait.IMPORTS_ANY);
        else if (use.loads()) file.traits.add(Trait.REQUIRES_ANY);
    }

    /** A pattern spells a file's path plainly, but an import takes a URL, in which #, ? and % mean more. */
    private static String asSpecifier(GraphFile file, String match, Specifier.Use use) {
        if (use.isRequired() || !NodeResolver.isPath(match) || !SourceFiles.canBeName(match)) return match;
        if (Files.exists(file.path.resolveSibling(match))) return escapeForUrl(match);
        String folder = SourceFiles.folderOf(file.path).toString();
        return match.startsWith(folder) ? escapeForUrl(folder) + match.substring(folder.length()) : match;
    }

    private static String escapeForUrl(String path) {
        return path.replace("%", "%25").replace("#", "%23").replace("?", "%3F");
    }

    private static DiagnosticException tooManyMatches(GraphFile file, Node name) {
        return new DiagnosticException(Diagnostic.error(
                file.source.place(name.start(), name.end()),
                "this specifier matches more than " + PatternMatches.MAX_FILES + " files",
                "write more of it as constant text, such as a folder and an extension"));
    }

    private Resolution add(GraphFile file, String specifier, Specifier.Use use) {
        Map<String, Resolution> known = file.resolutions(use.isRequired());
        Resolution resolution = known.computeIfAbsent(specifier, _ -> locate(file, specifier, use.isRequired()));
        if (use.loads() && resolution instanceof Resolution.Located(String location)) {
            packages.noteLoad(file.path, specifier, Path.of(location));
            if (!reached.contains(Path.of(location))) importers.put(Path.of(location), file.path);
            resolution = include(specifier, Path.of(location), use.isRequired());
            known.put(specifier, resolution);
        }
        return resolution;
    }

    private Resolution locate(GraphFile file, String specifier, boolean isRequired) {
        return resolver.resolve(new Lookup(file.path, specifier, isRequired));
    }

    private Resolution include(String specifier, Path file, boolean isRequired) {
        String location = file.toString();
        if (SourceFiles.isAddon(file) && isRequired) {
            return new Resolution.Unsupported(
                    "'" + specifier + "' is a native addon, which needs Node to run",
                    "use a package that is written in JavaScript alone",
                    location);
        }
        if (!SourceFiles.isCode(file) && !SourceFiles.isJson(file)) {
            return new Resolution.Unsupported(
                    "'" + specifier + "' is not TypeScript, JavaScript or JSON that can run",
                    SourceFiles.isDeclarations(file) ? "import it with `import type`" : "read it as a file instead",
                    location);
        }
        if (!Files.isReadable(file)) {
            return new Resolution.Unsupported(
                    "cannot read '" + project.nameOf(file) + "'", "check its permissions", location);
        }
        reach(file);
        return new Resolution.Source(project.nameOf(file));
    }

    private void markCertain() {
        var certain = new ArrayDeque<>(List.of(project.entry()));
        while (!certain.isEmpty()) {
            GraphFile file = Objects.requireNonNull(files.get(certain.pop()));
            if (file.traits.add(Trait.CERTAIN)) certain.addAll(file.needs);
        }
    }
}
