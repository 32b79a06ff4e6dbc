package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.early.UnicodeProperties;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The npm packages that nts depends on.
 *
 * @param executable TypeScript's native compiler
 * @param typeRoot the folder that holds Node's declarations, for projects that have none
 * @param unicodeProperties for the patterns that TypeScript does not check
 */
public record TypeScriptInstallation(Path executable, Path typeRoot, UnicodeProperties unicodeProperties) {
    /** Looks for the packages as Node would from the folder of nts itself. */
    public static TypeScriptInstallation find(Path home) {
        Path typescript = findPackage(home, "typescript");
        Path binaries = findPackage(typescript, "@typescript/typescript-" + platform());
        return new TypeScriptInstallation(
                binaries.resolve("lib/tsc"),
                findPackage(home, "@types/node").resolve("..").normalize(),
                new UnicodeProperties(home.resolve("runtime/library/generated/property-names.txt")));
    }

    /** Says where the compiler is, having made sure that it starts and speaks our version of its API. */
    public String describe() {
        try (var server = new TypeScriptServer(executable, typeRoot)) {
            var emptyFile = Json.object("fileName", "/empty.ts", "sourceText", "", "options", Json.object());
            WireTree.requireKnownFormat(server.callForBytes("createSourceFile", emptyFile));
            return executable.toString();
        }
    }

    private static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch");
        return (system.startsWith("mac") ? "darwin" : system) + "-" + (processor.equals("aarch64") ? "arm64" : "x64");
    }

    private static Path findPackage(Path from, String name) {
        try {
            for (Path folder = from.toAbsolutePath(); folder != null; folder = folder.getParent()) {
                Path candidate = folder.resolve("node_modules").resolve(name);
                if (Files.isDirectory(candidate)) return candidate.toRealPath();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        throw new DiagnosticException(Diagnostic.error(
                "the npm package " + name + ", which nts depends on, is not installed",
                "install nts again, without --omit=optional; in a checkout, run `npm ci`"));
    }
}
