package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.nts.snapshot.Resolution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    private static final List<String> EXTENSIONS =
            List.of(".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".tsx", ".jsx", ".json");

    private final TypeScriptServer server;
    private final Project project;
    private final PathMappings mappings;
    private final NodeResolver node;
    private final List<String> conditions;
    private final Map<PathMappings.Mapping, JsonElement> typescriptResolvers = new HashMap<>();

    ModuleResolver(
            TypeScriptServer server,
            JsonObject projectOptions,
            PackageManifests manifests,
            Project project,
            PathMappings mappings) {
        this.project = project;
        this.mappings = mappings;
        this.server = server;
        this.conditions = new ArrayList<>(Json.strings(projectOptions.get("customConditions")));
        this.node = new NodeResolver(manifests, List.copyOf(conditions));
        conditions.addAll(List.of("node", "module-sync"));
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
        PathMappings.Mapping mapping = mappings.of(lookup);
        Optional<Resolution> found =
                isLenient || mapping.hasAlias(lookup.specifier()) ? askTypeScript(lookup, mapping) : Optional.empty();
        return found.orElseGet(() -> withHint(exact, lookup));
    }

    private static Resolution withHint(Resolution resolution, Lookup lookup) {
        if (!(resolution instanceof Resolution.Unresolved failure) || !NodeResolver.isPath(lookup.specifier()))
            return resolution;
        return EXTENSIONS.stream()
                .map(extension -> lookup.specifier() + extension)
                .filter(full -> Files.isRegularFile(lookup.importer().resolveSibling(full)))
                .findFirst()
                .<Resolution>map(full -> new Resolution.Unresolved(
                        failure.cause(), "the extension is missing: write '" + full + "'", failure.thrown()))
                .orElse(resolution);
    }

    private JsonElement newTypeScriptResolver(PathMappings.Mapping mapping) {
        JsonObject options = mapping.options().deepCopy();
        options.addProperty("module", MODULE_PRESERVE);
        options.addProperty("moduleResolution", RESOLUTION_BUNDLER);
        options.add("customConditions", Json.of(conditions));
        List.of("allowJs", "resolveJsonModule", "noDtsResolution").forEach(option -> options.addProperty(option, true));
        return server.call("createModuleResolver", Json.object("compilerOptions", options));
    }

    private Optional<Resolution> askTypeScript(Lookup lookup, PathMappings.Mapping mapping) {
        JsonObject request = Json.object(
                "resolver",
                typescriptResolvers.computeIfAbsent(mapping, this::newTypeScriptResolver),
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
