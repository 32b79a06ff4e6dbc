package dev.nts.snapshot;

/** What a module specifier names at run time. */
public sealed interface Resolution {
    /** A module of the snapshot, of any {@link SourceModule.Format}. */
    record Source(String path) implements Resolution {}

    /** One of Node's own modules, named without the "node:" prefix. */
    record Builtin(String name) implements Resolution {}

    /** Nothing. That is an error only if the import survives the erasure of types. */
    record Unresolved(String cause, String help) implements Resolution {}
}
