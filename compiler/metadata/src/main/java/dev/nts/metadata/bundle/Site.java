package dev.nts.metadata.bundle;

import dev.nts.diagnostics.Place;

/** A stretch of a file that was read. Its place is worked out only when it is shown, since source maps are large. */
public record Site(TextFile file, int start, int end) {
    /** In the file as it was read. */
    public Place emitted() {
        return file.source().place(start, end);
    }

    /** In the file that the user wrote, if a source map tells. */
    public Place original() {
        return file.original(emitted());
    }
}
