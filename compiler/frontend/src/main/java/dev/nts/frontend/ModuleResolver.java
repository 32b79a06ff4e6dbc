package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.nts.snapshot.Resolution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the file that a specifier names at run time, where the checker would find its declarations. That
 * is Node's answer, except in files that are meant for TypeScript: those may use the {@code paths} of
 * tsconfig.json, and where Node finds nothing they may leave out an extension or say .js for .ts.
 */
final class ModuleResolver {
    private static final int MODULE_PRESERVE = 200;
    private static final int RESOLUTION_BUNDLER = 100;
    private static final int MODE_REQUIRE = 1;
    private static final int MODE_IMPORT = 99;
    private static final Set<String> ABSENCES = Set.of(
            "MODULE_NOT_FOUND", "ERR_MODULE_NOT_FOUND", "ERR_UNSUPPORTED_DIR_IMPORT", "ERR_INVALID_MODULE_SPECIFIER");

    private final TypeScriptServer server;
    private final Project project;
    private final Packages packages;
    private final NodeResolver node;
    private final JsonElement typescript;
    private final Set<String> aliases;

    ModuleResolver(
            TypeScriptServer server,
            JsonObject projectOptions,
            PackageManifests manifests,
            Project project,
            Packages packages) {
        this.project = project;
        this.packages = packages;
        this.server = server;
        List<String> conditions = new ArrayList<>(Json.strings(projectOptions.get("customConditions")));
        this.node = new NodeResolver(manifests, List.copyOf(conditions));
        this.aliases = projectOptions.get("paths") instanceof JsonObject paths ? paths.keySet() : Set.of();

        conditions.addAll(List.of("node", "module-sync"));
        JsonObject options = Json.object("module", MODULE_PRESERVE, "moduleResolution", RESOLUTION_BUNDLER);
        options.add("customConditions", Json.of(conditions));
        List.of("allowJs", "resolveJsonModule", "noDtsResolution").forEach(option -> options.addProperty(option, true));
        for (String option : List.of("paths", "pathsBasePath", "rootDirs")) {
            if (projectOptions.has(option)) options.add(option, projectOptions.get(option));
        }
        this.typescript = server.call("createModuleResolver", Json.object("compilerOptions", options));
    }

    /** Gives a file as {@link Resolution.Located}. */
    Resolution resolve(Lookup lookup) {
        // No file is named with a NUL or a lone surrogate, and neither Path nor the server takes one.
        if (!SourceFiles.canBeName(lookup.specifier())) return lookup.notFound("").result;
        Resolution exact = node.resolve(lookup);
        if (exact instanceof Resolution.Builtin) return exact;
        boolean isLenient = !SourceFiles.isPlainJavaScript(lookup.importer())
                && exact instanceof Resolution.Unresolved unresolved
                && ABSENCES.contains(unresolved.thrown().code());
        boolean isAlias = isAlias(lookup.specifier()) && !packages.contain(lookup.importer());
        return isLenient || isAlias ? askTypeScript(lookup).orElse(exact) : exact;
    }

    private boolean isAlias(String specifier) {
        if (NodeResolver.isPath(specifier)) return false;
        return aliases.stream().anyMatch(alias -> {
            int star = alias.indexOf('*');
            return star < 0
                    ? alias.equals(specifier)
                    : specifier.startsWith(alias.substring(0, star)) && specifier.endsWith(alias.substring(star + 1));
        });
    }

    private Optional<Resolution> askTypeScript(Lookup lookup) {
        JsonObject request = Json.object(
                "resolver",
                typescript,
                "moduleName",
                lookup.specifier(),
                "containingDirectory",
                SourceFiles.folderOf(lookup.importer()),
                "resolutionMode",
                lookup.isRequired() ? MODE_REQUIRE : MODE_IMPORT);
        JsonObject answer = server.call("resolveModuleName", request).getAsJsonObject();
        return Optional.ofNullable(answer.get("resolvedModule"))
                .filter(JsonElement::isJsonObject)
                .map(module -> module.getAsJsonObject().get("resolvedFileName").getAsString())
                .map(name -> Project.realPath(preferCompiled(Path.of(name))))
                .map(file -> new Resolution.Located(file.toString()));
    }

    /** TypeScript picks a source over the JavaScript beside it, which is right only for the project's own. */
    private Path preferCompiled(Path found) {
        Path compiled = Path.of(found.toString().replaceFirst("\\.([cm]?)tsx?$", ".$1js"));
        return project.isInstalled(found) && Files.isRegularFile(compiled) ? compiled : found;
    }
}
