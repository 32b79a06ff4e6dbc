package dev.nts.ir;

import org.jspecify.annotations.Nullable;

/**
 * Where an operation came from. Lines and columns count from one.
 *
 * @param file relative to the project, or starting with {@link #LIBRARY_PREFIX}
 * @param inlinedAt the call that this code was inlined into
 */
public record Origin(
        String file, int line, int column, @Nullable Origin inlinedAt) {
    public static final String LIBRARY_PREFIX = "nts:";
    public static final Origin GENERATED = new Origin(LIBRARY_PREFIX + "generated", 1, 1, null);

    public boolean inLibrary() {
        return file.startsWith(LIBRARY_PREFIX);
    }

    public Origin inlinedInto(Origin call) {
        return new Origin(file, line, column, inlinedAt == null ? call : inlinedAt.inlinedInto(call));
    }

    /** The innermost frame that is in the user's program. */
    public @Nullable Origin userFrame() {
        if (!inLibrary()) return this;
        return inlinedAt == null ? null : inlinedAt.userFrame();
    }

    public String place() {
        return file + ":" + line + ":" + column;
    }
}
