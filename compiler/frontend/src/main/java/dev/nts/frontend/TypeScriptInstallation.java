package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.early.UnicodeProperties;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/**
 * The npm packages that nts depends on.
 *
 * @param executable TypeScript's native compiler
 * @param typeRoot the folder that holds Node's declarations, for projects that have none
 * @param unicodeProperties for the patterns that TypeScript does not check
 */
public record TypeScriptInstallation(Path executable, Path typeRoot, UnicodeProperties unicodeProperties) {
    /** A checkout has the packages where npm puts them, and the npm package carries them in dist. */
    public static TypeScriptInstallation find(Path home) {
        Path packages =
                home.resolve(Files.isDirectory(home.resolve("compiler")) ? "node_modules" : "dist/node_modules");
        return new TypeScriptInstallation(
                findPackage(packages, "@typescript/typescript-" + platform()).resolve("lib/tsc"),
                findPackage(packages, "@types/node").resolve("..").normalize(),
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

    public String nodeTypesVersion() {
        return Objects.requireNonNull(new PackageManifests().in(typeRoot.resolve("node")))
                .text("version");
    }

    private static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch");
        return (system.startsWith("mac") ? "darwin" : system) + "-" + (processor.equals("aarch64") ? "arm64" : "x64");
    }

    private static Path findPackage(Path packages, String name) {
        if (Files.isDirectory(packages.resolve(name))) return Project.realPath(packages.resolve(name));
        throw new DiagnosticException(Diagnostic.error(
                "the npm package " + name + ", which nts needs, is not in " + packages,
                "install nts again; in a checkout, run `npm ci`, without --omit=optional"));
    }
}
