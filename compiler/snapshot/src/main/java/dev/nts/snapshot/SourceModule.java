package dev.nts.snapshot;

import dev.nts.diagnostics.Place;
import dev.nts.diagnostics.SourceText;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One file of a snapshot. */
public final class SourceModule {
    /** How Node would load the file. */
    public enum Format {
        ESM,
        COMMONJS,
        /** Global code, which Node never takes a file for. Only the conformance runner chooses it. */
        SCRIPT,
        /** The tree is an empty source file, and the text is for JSON.parse. */
        JSON
    }

    static final Comparator<SourceModule> PATH_ORDER = Comparator.comparing(SourceModule::path);

    private final SourceText source;
    private final Format format;
    private final Node root;
    private final SortedMap<String, Resolution> resolutions;
    private final SortedMap<String, Resolution> requires;
    private final Placement placement;

    /** For a file of the library, or a module that the compiler makes up. */
    public SourceModule(SourceText source, Format format, Node root, Map<String, Resolution> resolutions) {
        this(source, format, root, resolutions, Map.of(), Placement.NONE);
    }

    public SourceModule(
            SourceText source,
            Format format,
            Node root,
            Map<String, Resolution> resolutions,
            Map<String, Resolution> requires,
            Placement placement) {
        this.requires = Collections.unmodifiableSortedMap(new TreeMap<>(requires));
        this.placement = placement;
        this.source = source;
        this.format = format;
        this.root = root;
        this.resolutions = Collections.unmodifiableSortedMap(new TreeMap<>(resolutions));
    }

    /** Relative to the project, or "nts:" and a path relative to the library. Separated by slashes. */
    public String path() {
        return source.file();
    }

    /** Without a byte order mark. Node offsets index it. */
    public String text() {
        return source.text();
    }

    /** For the lines and columns of offsets. */
    public SourceText source() {
        return source;
    }

    public Format format() {
        return format;
    }

    public Node root() {
        return root;
    }

    public boolean isDeclarationFile() {
        return path().endsWith(".d.ts");
    }

    public Placement placement() {
        return placement;
    }

    /** Whether it is CommonJS that is written with {@code import} and {@code export}, as a .cts file may be. */
    public boolean isCompiledToCommonJs() {
        return format == Format.COMMONJS && LoadSites.importsOrExports(root);
    }

    public boolean isJavaScript() {
        return path().matches("(?s).*\\.[cm]?jsx?");
    }

    public boolean isInPackage() {
        return placement.has(Placement.Trait.PACKAGE);
    }

    /** By specifier: all that its imports, re-exports and import() calls are known to name. */
    public SortedMap<String, Resolution> resolutions() {
        return resolutions;
    }

    /** Likewise for {@code require}, under any name. */
    public SortedMap<String, Resolution> requires() {
        return requires;
    }

    public Resolution resolve(String specifier) {
        return resolutions.getOrDefault(specifier, Resolution.notFound(specifier, Resolution.NodeError.NOT_FOUND));
    }

    public Place place(Node node) {
        return source.place(node.start(), node.end());
    }

    public String sourceOf(Node node) {
        return text().substring(node.start(), node.end());
    }
}
