package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Resolution;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The checker knows only the project's {@code paths}, so it is told what those of other tsconfig.json files name. */
final class ForeignAliases {
    private final TypeScriptServer server;
    private final Project project;
    private final PathMappings mappings;
    private final ModuleResolver resolver;
    private final Set<Path> seen = new HashSet<>();
    private final Set<JsonObject> entries = new LinkedHashSet<>();

    private ForeignAliases(TypeScriptServer server, JsonObject options, Project project) {
        this.server = server;
        this.project = project;
        this.mappings = new PathMappings(server, options, project, new Packages(project));
        this.resolver = new ModuleResolver(server, options, new PackageManifests(), project, mappings);
    }

    static TypeScriptProgram applyTo(TypeScriptProgram program, TypeScriptServer server, Project project) {
        return new ForeignAliases(server, program.options(), project).complete(program);
    }

    /** Each round may bring in files with more aliases. */
    private TypeScriptProgram complete(TypeScriptProgram program) {
        int known = entries.size();
        for (Path file : program.files()) {
            if (SourceFiles.isJson(file) || !seen.add(file)) continue;
            mappings.foreignTo(file).ifPresent(mapping -> addAliases(program, file, mapping));
        }
        if (entries.size() == known) return program;
        JsonObject resolutions = Json.object("fallback", "resolve", "entries", List.copyOf(entries));
        JsonElement checkersResolver = server.call(
                "createModuleResolver",
                Json.object("compilerOptions", program.options(), "moduleResolutions", resolutions));
        program.release();
        return complete(program.resolvingWith(checkersResolver));
    }

    /** Any string that fits an alias will do: the checker asks only about those that it takes for specifiers. */
    private void addAliases(TypeScriptProgram program, Path file, PathMappings.Mapping mapping) {
        TreeDecoder.decode(program.tree(file), file, project.nameOf(file))
                .root()
                .walk(node -> {
                    if (node.is(Kind.STRING_LITERAL)
                            && mapping.hasAlias(node.text())
                            && resolver.resolve(new Lookup(file, node.text(), false))
                                    instanceof Resolution.Located(String found)
                            && !project.isInstalled(Path.of(found))) {
                        entries.add(Json.object(
                                "moduleName", node.text(),
                                "containingDirectory", SourceFiles.folderOf(file),
                                "result", Json.object("resolvedFileName", found)));
                    }
                });
    }
}
