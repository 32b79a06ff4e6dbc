package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a program's files are. All paths are real ones, as they are for Node's modules.
 *
 * @param root the folder of the tsconfig.json, or else of the entry. Files are named relative to it, so
 *     that an executable does not depend on where it was built.
 */
public record Project(Path entry, Path root, @Nullable Path config) {
    static final String CONFIG_NAME = "tsconfig.json";

    public static Project of(Path entry) {
        if (Files.isDirectory(entry)) {
            throw refusal("'" + entry + "' is a folder", "name the program's entry file, such as main.ts");
        }
        if (!Files.exists(entry)) throw refusal("cannot find the file '" + entry + "'", "check the path");
        if (!Files.isReadable(entry)) throw refusal("cannot read the file '" + entry + "'", "check its permissions");
        Path real = realPath(entry);
        if (!SourceFiles.isCode(real)) {
            throw refusal(
                    "'" + entry + "' is not a program",
                    "name a file that ends in .ts, .mts, .cts, .js, .mjs or .cjs, and is not a declaration file");
        }
        if (real.toString().contains("\\")) {
            throw refusal("'" + real + "' has a backslash, which TypeScript takes for a separator", "rename it");
        }
        Path config = SourceFiles.nearest(real, CONFIG_NAME);
        return new Project(real, SourceFiles.folderOf(config == null ? real : config), config);
    }

    /** That of the nearest package.json. */
    public Optional<String> version() {
        return Optional.ofNullable(new PackageManifests().scopeOf(entry)).map(manifest -> manifest.text("version"));
    }

    /** What snapshots and diagnostics call the file. */
    String nameOf(Path file) {
        return root.relativize(file).toString();
    }

    /** Whether it is in node_modules. That the project itself is there makes no package of its own files. */
    boolean isInstalled(Path file) {
        return ("/" + (file.startsWith(root) ? nameOf(file) : file)).contains("/node_modules/");
    }

    public static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static DiagnosticException refusal(String cause, String help) {
        return new DiagnosticException(Diagnostic.error(cause, help));
    }
}
