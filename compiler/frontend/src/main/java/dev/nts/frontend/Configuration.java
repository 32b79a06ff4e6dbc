package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.snapshot.CompilerOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The options that a program is checked with, as the API spells them.
 *
 * @param files what the tsconfig.json includes
 * @param errors TypeScript's diagnostics about the tsconfig.json
 */
record Configuration(JsonObject options, List<Path> files, List<JsonObject> errors) {
    static final int MODULE_PRESERVE = 200;
    static final int RESOLUTION_BUNDLER = 100;
    static final int TARGET_ESNEXT = 99;

    private static final int TARGET_ES2022 = 9;
    private static final int DETECTION_FORCE = 3;
    /** "No inputs were found" and "The 'files' list is empty": the entry is input enough. */
    private static final List<Integer> NO_INPUTS = List.of(18002, 18003);
    /** These are about what tsc would write, and could only draw errors that do not concern us. */
    private static final List<String> OUTPUT_OPTIONS = List.of(
            "composite",
            "declaration",
            "declarationDir",
            "declarationMap",
            "emitDeclarationOnly",
            "incremental",
            "isolatedDeclarations",
            "rewriteRelativeImportExtensions",
            "tsBuildInfoFile");

    /** For a file with no tsconfig.json: strict, and lenient about how imports are spelled. */
    static Configuration defaults() {
        JsonObject options = Json.object(
                "strict",
                true,
                "target",
                TARGET_ESNEXT,
                "module",
                MODULE_PRESERVE,
                "moduleResolution",
                RESOLUTION_BUNDLER,
                "moduleDetection",
                DETECTION_FORCE,
                "lib",
                List.of("lib.esnext.d.ts"),
                "types",
                List.of("node"),
                "allowJs",
                true,
                "resolveJsonModule",
                true,
                "skipLibCheck",
                true);
        return new Configuration(options, List.of(), List.of());
    }

    /** Follows the references of a tsconfig.json that leaves the entry to one of them. */
    static Configuration read(TypeScriptServer server, Path config, Path entry) {
        JsonObject parsed = parse(server, config);
        Configuration nearest = of(parsed);
        if (nearest.files.contains(entry)) return nearest;
        return Json.objects(parsed.get("projectReferences")).stream()
                .map(reference -> Path.of(reference.get("path").getAsString()))
                .map(path -> Files.isDirectory(path) ? path.resolve(Project.CONFIG_NAME) : path)
                .filter(Files::isRegularFile)
                .map(path -> read(server, path))
                .filter(referenced -> referenced.files.contains(entry))
                .findFirst()
                .orElse(nearest);
    }

    static Configuration read(TypeScriptServer server, Path config) {
        return of(parse(server, config));
    }

    private static JsonObject parse(TypeScriptServer server, Path config) {
        return server.call("parseConfigFile", Json.object("file", config)).getAsJsonObject();
    }

    private static Configuration of(JsonObject parsed) {
        List<JsonObject> errors = Json.objects(parsed.get("errors")).stream()
                .filter(error -> !NO_INPUTS.contains(error.get("code").getAsInt()))
                .toList();
        return new Configuration(parsed.getAsJsonObject("options"), Json.paths(parsed.get("fileNames")), errors);
    }

    /** The options for checking alone, with our copy of Node's declarations behind the project's own. */
    JsonObject forChecking(Project project, Path fallbackTypeRoot) {
        JsonObject checking = options.deepCopy();
        OUTPUT_OPTIONS.forEach(checking::remove);
        checking.addProperty("noEmit", true);
        checking.addProperty("allowImportingTsExtensions", true);
        if (!SourceFiles.isTypeScript(project.entry())) checking.addProperty("allowJs", true);

        List<Path> typeRoots = new ArrayList<>(Json.paths(options.get("typeRoots")));
        if (!options.has("typeRoots")) {
            for (Path folder = project.root(); folder != null; folder = folder.getParent()) {
                typeRoots.add(folder.resolve("node_modules/@types"));
            }
        }
        typeRoots.add(fallbackTypeRoot);
        checking.add("typeRoots", Json.of(typeRoots));
        return checking;
    }

    /** Declaration files take effect without being imported. */
    List<Path> rootsFor(Path entry) {
        List<Path> roots = new ArrayList<>(List.of(entry));
        files.stream().filter(SourceFiles::isDeclarations).forEach(roots::add);
        return roots;
    }

    CompilerOptions semantics() {
        boolean hasClassFields = !options.has("target") || options.get("target").getAsInt() >= TARGET_ES2022;
        return new CompilerOptions(
                Json.flag(options, "useDefineForClassFields", hasClassFields),
                Json.flag(options, "verbatimModuleSyntax", false),
                Json.flag(options, "experimentalDecorators", false),
                Json.flag(options, "emitDecoratorMetadata", false));
    }
}
