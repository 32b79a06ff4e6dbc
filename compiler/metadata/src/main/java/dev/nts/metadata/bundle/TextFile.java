package dev.nts.metadata.bundle;

import dev.nts.diagnostics.Place;
import dev.nts.diagnostics.SourceText;
import dev.nts.metadata.io.Inputs;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A script or a resource, with its source map if it has one. */
public final class TextFile {
    private final Path path;
    private final SourceText source;
    private @Nullable SourceMap map;

    public TextFile(Path path, String text) {
        this.path = path;
        this.source = new SourceText(Inputs.shown(path), text);
    }

    public Path path() {
        return path;
    }

    public SourceText source() {
        return source;
    }

    Place original(Place emitted) {
        if (map == null) map = SourceMap.of(path, source.text());
        return map.original(emitted);
    }
}
