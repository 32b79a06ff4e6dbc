package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the file that a specifier names at run time, where the checker would find its declarations.
 * What Node resolves, resolves alike; beyond that a specifier may leave out its extension, say .js for
 * .ts, or use the `paths` of tsconfig.json.
 */
final class ModuleResolver {
    private static final String BUILTIN_PREFIX = "node:";
    private static final Set<String> UNPREFIXED_BUILTINS = Set.of("""
            assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram
            diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector
            inspector/promises module net os path path/posix path/win32 perf_hooks process punycode querystring
            readline readline/promises repl stream stream/consumers stream/promises stream/web string_decoder
            sys timers timers/promises tls trace_events tty url util util/types v8 vm wasi worker_threads zlib
            """.strip().split("\\s+"));
    private static final int MODULE_PRESERVE = 200;
    private static final int RESOLUTION_BUNDLER = 100;
    private static final int MODE_REQUIRE = 1;
    private static final int MODE_IMPORT = 99;

    private final TypeScriptServer server;
    private final JsonElement forPackages;
    private final JsonElement forProject;

    ModuleResolver(TypeScriptServer server, JsonObject projectOptions) {
        this.server = server;
        List<String> conditions = new ArrayList<>(List.of("node", "module-sync"));
        conditions.addAll(Json.strings(projectOptions.get("customConditions")));
        JsonObject options = Json.object("module", MODULE_PRESERVE, "moduleResolution", RESOLUTION_BUNDLER);
        options.add("customConditions", Json.of(conditions));
        List.of("allowJs", "resolveJsonModule", "noDtsResolution").forEach(option -> options.addProperty(option, true));
        forPackages = server.call("createModuleResolver", Json.object("compilerOptions", options));
        for (String option : List.of("paths", "pathsBasePath", "rootDirs")) {
            if (projectOptions.has(option)) options.add(option, projectOptions.get(option));
        }
        forProject = server.call("createModuleResolver", Json.object("compilerOptions", options));
    }

    /** The name of one of Node's own modules, without its prefix. */
    static Optional<String> builtin(String specifier) {
        if (specifier.startsWith(BUILTIN_PREFIX)) return Optional.of(specifier.substring(BUILTIN_PREFIX.length()));
        return Optional.of(specifier).filter(UNPREFIXED_BUILTINS::contains);
    }

    static boolean isPath(String specifier) {
        return specifier.matches("(?s)(\\.{0,2}/.*|\\.{1,2})");
    }

    Optional<Path> resolve(Path importer, Specifier specifier) {
        String text = specifier.text();
        // No file is named with a NUL or a lone surrogate, and neither Path nor the server takes one.
        if (text.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)) {
            return Optional.empty();
        }
        if (isPath(text)) {
            Path exact = importer.resolveSibling(text).normalize();
            if (Files.isRegularFile(exact)) return Optional.of(Project.realPath(exact));
        }
        JsonObject request = Json.object(
                "resolver",
                SourceFiles.isInPackage(importer) ? forPackages : forProject,
                "moduleName",
                text,
                "containingDirectory",
                SourceFiles.folderOf(importer),
                "resolutionMode",
                specifier.isRequired() ? MODE_REQUIRE : MODE_IMPORT);
        JsonObject answer = server.call("resolveModuleName", request).getAsJsonObject();
        return Optional.ofNullable(answer.get("resolvedModule"))
                .filter(JsonElement::isJsonObject)
                .map(module -> module.getAsJsonObject().get("resolvedFileName").getAsString())
                .map(name -> Project.realPath(preferCompiled(importer, Path.of(name))));
    }

    /** TypeScript picks a source over the JavaScript beside it, which is right only for the project's own. */
    private static Path preferCompiled(Path importer, Path found) {
        if (SourceFiles.isTypeScript(importer) && !SourceFiles.isInPackage(found)) return found;
        Path compiled = Path.of(found.toString().replaceFirst("\\.([cm]?)tsx?$", ".$1js"));
        return Files.isRegularFile(compiled) ? compiled : found;
    }
}
