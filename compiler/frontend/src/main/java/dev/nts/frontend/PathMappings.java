package dev.nts.frontend;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the {@code paths} that apply to a file: as for a bundler, those of the nearest tsconfig.json. */
final class PathMappings {
    /** The options of one tsconfig.json that map specifiers to files. */
    record Mapping(JsonObject options) {
        static final Mapping NONE = new Mapping(new JsonObject());

        static Mapping of(JsonObject all) {
            var options = new JsonObject();
            for (String option : List.of("paths", "pathsBasePath", "rootDirs")) {
                if (all.has(option)) options.add(option, all.get(option));
            }
            return new Mapping(options);
        }

        boolean hasAlias(String specifier) {
            return !NodeResolver.isPath(specifier)
                    && options.get("paths") instanceof JsonObject paths
                    && paths.keySet().stream().anyMatch(alias -> fits(alias, specifier));
        }

        private static boolean fits(String alias, String specifier) {
            int star = alias.indexOf('*');
            return star < 0
                    ? alias.equals(specifier)
                    : specifier.startsWith(alias.substring(0, star)) && specifier.endsWith(alias.substring(star + 1));
        }
    }

    private final TypeScriptServer server;
    private final Project project;
    private final Packages packages;
    private final Mapping ofProject;
    private final Map<Path, Mapping> byFile = new HashMap<>();
    private final Map<Path, Configuration> configurations = new HashMap<>();

    PathMappings(TypeScriptServer server, JsonObject projectOptions, Project project, Packages packages) {
        this.server = server;
        this.project = project;
        this.packages = packages;
        this.ofProject = Mapping.of(projectOptions);
    }

    /** Your own code falls back on the project's, with which it is checked. */
    Mapping of(Lookup lookup) {
        if (project.isInstalled(lookup.importer())) return Mapping.NONE;
        Mapping nearest = byFile.computeIfAbsent(lookup.importer(), this::nearest);
        return nearest.hasAlias(lookup.specifier()) || packages.contain(lookup.importer()) ? nearest : ofProject;
    }

    /** Present if the file has aliases that are not the project's. */
    Optional<Mapping> foreignTo(Path file) {
        if (project.isInstalled(file)) return Optional.empty();
        return Optional.of(byFile.computeIfAbsent(file, this::nearest))
                .filter(mapping -> mapping.options().has("paths") && !mapping.equals(ofProject));
    }

    List<Path> filesRead() {
        return configurations.values().stream()
                .flatMap(configuration -> configuration.sources().stream())
                .toList();
    }

    private Mapping nearest(Path file) {
        Path config = SourceFiles.nearest(file, Project.CONFIG_NAME);
        if (config == null)
            return Workspace.tsconfigBaseFor(server, SourceFiles.folderOf(file))
                    .map(base -> Mapping.of(configurations
                            .computeIfAbsent(base, _ -> Configuration.read(server, base))
                            .options()))
                    .orElse(Mapping.NONE);
        if (config.equals(project.config())) return ofProject;
        return Mapping.of(configurations
                .computeIfAbsent(config, _ -> Configuration.read(server, config, file))
                .options());
    }
}
