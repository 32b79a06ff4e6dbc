package dev.nts.metadata.bundle;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.Place;
import dev.nts.frontend.ScriptReader;
import dev.nts.metadata.io.Inputs;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The emitted files of an app: all those of a folder, or one file and those that it loads. */
public final class Bundle {
    private static final String SCRIPTS = ".*\\.[cm]?js";
    private static final List<String> SUFFIXES = List.of("", ".js", ".mjs", ".cjs", "/index.js", "/index.mjs", ".json");

    private final Path folder;
    private final boolean isFolder;
    private final Index index = new Index();
    private final Map<Node, TextFile> files = new LinkedHashMap<>();
    private final Set<Path> known = new HashSet<>();
    private final Deque<Path> unread = new ArrayDeque<>();
    private final List<Usage.Unbounded> unparsed = new ArrayList<>();

    public Bundle(Path path) {
        isFolder = Files.isDirectory(path);
        folder = isFolder ? path : Inputs.folderOf(path);
        if (!Files.exists(path))
            throw Inputs.error("there is no bundle at '" + Inputs.shown(path) + "'", "build the app first");
        if (!isFolder && Inputs.name(path).matches(".*\\.([cm]?ts|[jt]sx)")) {
            throw Inputs.error(
                    "'" + Inputs.shown(path) + "' is source, not emitted JavaScript", "give the bundler's output");
        }
        (isFolder ? Inputs.below(path, SCRIPTS) : List.of(path)).forEach(this::want);
        if (unread.isEmpty())
            throw Inputs.error("'" + Inputs.shown(path) + "' holds no JavaScript", "give the bundler's output");
    }

    private void want(Path file) {
        if (known.add(Inputs.real(file))) unread.add(file);
    }

    /** Parses the files that are known to be needed so far. */
    public void parse(ScriptReader reader) {
        while (!unread.isEmpty()) {
            Path path = unread.remove();
            var file = new TextFile(path, Inputs.text(path));
            if (file.source().text().startsWith("\ufffd\ufffd"))
                throw Inputs.error("'" + Inputs.shown(path) + "' is not UTF-8", "save it as UTF-8");
            ScriptReader.Script script = reader.read(path, file.source());
            files.put(script.root(), file);
            index.add(script.root(), path.toString().endsWith(".mjs") || hasModuleSyntax(script.root()));
            if (!script.errors().isEmpty()) noteError(file, script.errors().getFirst());
        }
    }

    private static boolean hasModuleSyntax(Node file) {
        return file.list(Role.STATEMENTS).stream()
                .anyMatch(statement -> statement.has(Flag.EXPORT)
                        || statement.is(Kind.IMPORT_DECLARATION)
                        || statement.is(Kind.EXPORT_DECLARATION));
    }

    private void noteError(TextFile file, Diagnostic error) {
        Place place = Objects.requireNonNull(error.place());
        int offset = file.source().offset(place.line(), place.column());
        unparsed.add(new Usage.Unbounded(
                new Site(file, offset, offset + place.width()), "this does not parse as JavaScript: " + error.cause()));
    }

    public Usage analyse(ScriptReader reader, NativeSide nativeSide, Predicate<Site> isInDeclaredFile) {
        Usage usage;
        do {
            parse(reader);
            usage = new Analysis(this, index, nativeSide, isInDeclaredFile).run();
        } while (!unread.isEmpty());
        usage.unbounded.addAll(unparsed);
        for (Path markup : isFolder ? Inputs.below(folder, ".*\\.(xml|html)") : markupBeside()) {
            var file = new TextFile(markup, Inputs.text(markup).replace("\0", ""));
            CoreBindings.readMarkup(file.source().text(), offset -> new Site(file, offset, offset + 2), usage);
        }
        return usage;
    }

    private List<Path> markupBeside() {
        return Inputs.children(folder).stream()
                .filter(file -> Inputs.name(file).endsWith(".xml") && Files.isRegularFile(file))
                .toList();
    }

    public List<Path> paths() {
        return files.values().stream().map(TextFile::path).toList();
    }

    boolean isFolder() {
        return isFolder;
    }

    Site site(Node node) {
        return new Site(fileOf(node), node.start(), node.end());
    }

    private TextFile fileOf(Node node) {
        return Objects.requireNonNull(files.get(Syntax.root(node)));
    }

    /** The file that NativeScript would load, which from now on is part of the bundle. */
    @Nullable
    Path resolve(String specifier, Node from) {
        Path file = find(specifier, from);
        if (file != null && Inputs.name(file).matches(SCRIPTS)) want(file);
        return file;
    }

    boolean isFileOf(String specifier, Node from, Node file) {
        Path found = find(specifier, from);
        return found != null
                && Inputs.real(found).equals(Inputs.real(fileOf(file).path()));
    }

    private @Nullable Path find(String specifier, Node from) {
        Path base = specifier.startsWith(".")
                ? Inputs.folderOf(fileOf(from).path())
                : specifier.startsWith("~/") ? folder : folder.resolve("tns_modules");
        try {
            return SUFFIXES.stream()
                    .map(suffix -> base.resolve(specifier.replaceFirst("^~/", "") + suffix)
                            .normalize())
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElse(null);
        } catch (InvalidPathException impossible) {
            return null;
        }
    }
}
