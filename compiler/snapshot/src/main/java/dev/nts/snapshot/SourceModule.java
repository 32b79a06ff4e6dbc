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

    public SourceModule(SourceText source, Format format, Node root, Map<String, Resolution> resolutions) {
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

    /** By specifier: those of imports, re-exports, and import() and require() with a literal argument. */
    public SortedMap<String, Resolution> resolutions() {
        return resolutions;
    }

    public Resolution resolve(String specifier) {
        Resolution resolution = resolutions.get(specifier);
        if (resolution != null) return resolution;
        return new Resolution.Unresolved("cannot find the module '" + specifier + "'", "check the path");
    }

    public Place place(Node node) {
        return source.place(node.start(), node.end());
    }

    public String sourceOf(Node node) {
        return text().substring(node.start(), node.end());
    }
}
