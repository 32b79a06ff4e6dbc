package dev.nts.snapshot;

import java.util.List;

/** What a module specifier names at run time. */
public sealed interface Resolution {
    /** A module of the snapshot, of any {@link SourceModule.Format}. */
    record Source(String path) implements Resolution {}

    /** One of Node's own modules, named without the "node:" prefix; or a Java package, with its "java:". */
    record Builtin(String name) implements Resolution {}

    /** A file, by its absolute path, that is only asked about, as by {@code require.resolve}. */
    record Located(String location) implements Resolution {}

    /** What Node would load and we cannot, such as a native addon. The location is empty if it is no file. */
    record Unsupported(String cause, String help, String location) implements Resolution {}

    /** Nothing. That is an error only if the import survives the erasure of types. */
    record Unresolved(String cause, String help, NodeError thrown) implements Resolution {}

    /**
     * The error that Node throws.
     *
     * @param type the name of its class
     * @param message empty for {@code require}'s usual one, which depends on who required whom
     * @param properties names and values in turn, beside the code
     */
    record NodeError(String type, String code, String message, List<String> properties) {
        public static final NodeError NOT_FOUND = new NodeError("Error", "MODULE_NOT_FOUND", "", List.of());
    }

    static Unresolved notFound(String specifier, NodeError thrown) {
        boolean isPath = specifier.startsWith(".") || specifier.startsWith("/") || specifier.startsWith("file:");
        return new Unresolved(
                "cannot find the module '" + specifier + "'",
                isPath
                        ? "check the path, which is relative to the importing file"
                        : "check the name, and install the package with npm",
                thrown);
    }
}
