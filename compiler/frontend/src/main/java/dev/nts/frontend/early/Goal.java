package dev.nts.frontend.early;

import dev.nts.snapshot.SourceModule;

/** What a text is parsed as. */
public enum Goal {
    MODULE,
    SCRIPT,
    /** A script that is the body of a function. */
    COMMONJS;

    public static Goal of(SourceModule.Format format) {
        return switch (format) {
            case ESM, JSON -> MODULE;
            case SCRIPT -> SCRIPT;
            case COMMONJS -> COMMONJS;
        };
    }
}
