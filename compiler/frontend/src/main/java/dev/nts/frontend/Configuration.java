package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.CompilerOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The options that a program is checked with, as the API spells them.
 *
 * @param files what the tsconfig.json includes
 * @param errors TypeScript's diagnostics about the tsconfig.json
 * @param sources the tsconfig.json and the files that it extends
 */
record Configuration(JsonObject options, List<Path> files, List<JsonObject> errors, Set<Path> sources) {
    private static final int TARGET_ES2022 = 9;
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
            "outDir",
            "rewriteRelativeImportExtensions",
            "rootDir",
            "tsBuildInfoFile");

    /** For a file with no tsconfig.json: strict, and lenient about how imports are spelled. */
    private static final String DEFAULTS = """
            {
              "files": [],
              "compilerOptions": {
                "strict": true,
                "target": "esnext",
                "lib": ["esnext"],
                "types": ["node"],
                "module": "preserve",
                "moduleDetection": "force",
                "verbatimModuleSyntax": true,
                "allowJs": true,
                "jsx": "react-jsx",
                "skipLibCheck": true
              }
            }
            """;

    static Configuration builtIn(TypeScriptServer server, Path folder) {
        return of(parseJson(server, JsonParser.parseString(DEFAULTS), folder), Set.of());
    }

    /** For the files of a folder with no tsconfig.json: a workspace's base, if there is one, goes over our options. */
    static Configuration defaults(TypeScriptServer server, Path folder) {
        Configuration builtIn = builtIn(server, folder);
        Path base = Workspace.tsconfigBaseFor(server, folder).orElse(null);
        if (base == null) return builtIn;
        Configuration inherited = extending(server, List.of(base), folder);
        var errors = new TypeScriptErrors(Path::toString, List.of());
        DiagnosticException.throwIfAny(
                inherited.errors.stream().map(errors::configurationError).toList());
        JsonObject options = builtIn.options.deepCopy();
        options.asMap().putAll(inherited.options.asMap());
        return new Configuration(options, inherited.files, List.of(), inherited.sources);
    }

    /** The entry's tsconfig.json, as if the first thing that it extends were the base of the entry's workspace. */
    static Configuration read(TypeScriptServer server, Path config, Path entry) {
        Source own = applyingTo(server, config, entry);
        return Workspace.tsconfigBaseFor(server, SourceFiles.folderOf(entry))
                .filter(base -> own.configuration.errors.isEmpty() && !own.configuration.sources.contains(base))
                .map(base -> extending(server, List.of(base, own.file), SourceFiles.folderOf(own.file)))
                .orElse(own.configuration);
    }

    private record Source(Path file, Configuration configuration) {}

    /** Follows the references of a tsconfig.json that leaves the entry to one of them. */
    private static Source applyingTo(TypeScriptServer server, Path config, Path entry) {
        JsonObject parsed = parse(server, config);
        var nearest = new Source(config, of(parsed, sources(server, config)));
        if (nearest.configuration.files.contains(entry)) return nearest;
        return Json.objects(parsed.get("projectReferences")).stream()
                .map(reference -> Path.of(reference.get("path").getAsString()))
                .map(path -> Files.isDirectory(path) ? path.resolve(Project.CONFIG_NAME) : path)
                .filter(Files::isRegularFile)
                .map(path -> new Source(path, read(server, path)))
                .filter(referenced -> referenced.configuration.files.contains(entry))
                .findFirst()
                .orElse(nearest);
    }

    /** What a tsconfig.json in the folder would be that said nothing but `extends`. */
    private static Configuration extending(TypeScriptServer server, List<Path> bases, Path folder) {
        Set<Path> sources = new HashSet<>();
        bases.forEach(base -> sources.addAll(sources(server, base)));
        return of(parseJson(server, Json.object("extends", bases), folder), sources);
    }

    private static JsonObject parseJson(TypeScriptServer server, JsonElement json, Path folder) {
        return server.call("parseJsonConfigFileContent", Json.object("json", json, "configDirectory", folder))
                .getAsJsonObject();
    }

    static Configuration read(TypeScriptServer server, Path config) {
        return of(parse(server, config), sources(server, config));
    }

    private static JsonObject parse(TypeScriptServer server, Path config) {
        return server.call("parseConfigFile", Json.object("file", config)).getAsJsonObject();
    }

    /** TypeScript does not say which files it read, so this follows `extends` again, by relative paths. */
    private static Set<Path> sources(TypeScriptServer server, Path config) {
        Set<Path> found = new HashSet<>();
        var pending = new ArrayDeque<>(List.of(config));
        while (!pending.isEmpty()) {
            Path file = pending.pop();
            if (!Files.isRegularFile(file) || !found.add(Project.realPath(file))) continue;
            for (String base : bases(server, file)) {
                pending.addAll(List.of(file.resolveSibling(base), file.resolveSibling(base + ".json")));
            }
        }
        return found;
    }

    private static List<String> bases(TypeScriptServer server, Path config) {
        JsonElement json = server.call("readConfigFile", Json.object("file", config))
                .getAsJsonObject()
                .get("config");
        JsonElement bases = json instanceof JsonObject object ? object.get("extends") : null;
        if (bases == null) return List.of();
        return (bases.isJsonArray() ? Json.elements(bases) : List.of(bases))
                .stream()
                        .filter(JsonElement::isJsonPrimitive)
                        .map(JsonElement::getAsString)
                        .toList();
    }

    private static Configuration of(JsonObject parsed, Set<Path> sources) {
        List<JsonObject> errors = Json.objects(parsed.get("errors")).stream()
                .filter(error -> !NO_INPUTS.contains(error.get("code").getAsInt()))
                .toList();
        return new Configuration(
                parsed.getAsJsonObject("options"), Json.paths(parsed.get("fileNames")), errors, sources);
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
        files.stream()
                .filter(file -> SourceFiles.isDeclarations(file) && !JavaImports.isBindings(file))
                .forEach(roots::add);
        return roots;
    }

    CompilerOptions semantics(boolean keepsImports) {
        boolean hasClassFields = !options.has("target") || options.get("target").getAsInt() >= TARGET_ES2022;
        return new CompilerOptions(
                Json.flag(options, "useDefineForClassFields", hasClassFields),
                keepsImports,
                Json.flag(options, "experimentalDecorators", false),
                Json.flag(options, "emitDecoratorMetadata", false));
    }
}
