package dev.nts.frontend;

import dev.nts.snapshot.Placement.Trait;
import dev.nts.snapshot.Resolution;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells each file that computes a specifier what it needs in order to search the finished program as Node would. */
record UnknownSpecifiers(
        Project project, Map<Path, GraphFile> files, ModuleResolver resolver, PackageManifests manifests) {
    /** Ends a key that no specifier can be. {@code runtime/host/modules/exports.ts} reads those. */
    private static final String MARK = "\0";

    void prepare() {
        List<String> names = files.values().stream()
                .flatMap(file -> Stream.concat(file.imports.keySet().stream(), file.requires.keySet().stream()))
                .filter(name -> !NodeResolver.isPath(name) && SourceFiles.canBeName(name))
                .distinct()
                .toList();
        Map<String, Resolution> misleading = null;
        for (GraphFile file : files.values()) {
            if (file.traits.contains(Trait.REQUIRES_ANY)) {
                if (misleading == null) misleading = misleadingSpellings(file);
                file.requires.putAll(misleading);
                addKnownPackages(file, names, true);
            }
            if (file.traits.contains(Trait.IMPORTS_ANY)) addKnownPackages(file, names, false);
        }
    }

    /**
     * Keeps a running program from searching the files of a package that has {@code exports}, and lets it tell a path
     * that is not exported from one that is not there.
     */
    static void markExports(Map<String, Resolution> table, ExportedNames exports) {
        var manifest = new Resolution.Located(exports.manifest().file().toString());
        table.put(exports.name() + MARK, manifest);
        exports.starts().forEach(start -> table.put(start + MARK, manifest));
        exports.exact().forEach(name -> table.put(name + MARK + MARK, manifest));
    }

    /** A specifier that is not known may be any name of a file in a package that another file loads. */
    private void addKnownPackages(GraphFile file, List<String> names, boolean isRequired) {
        List<String> candidates = new ArrayList<>(names);
        names.stream()
                .flatMap(name -> NodeResolver.packageName(name).stream())
                .distinct()
                .flatMap(name -> ExportedNames.of(file.path, name, manifests).stream())
                .forEach(exports -> {
                    candidates.addAll(namesInProgram(exports));
                    markExports(file.resolutions(isRequired), exports);
                });
        for (String name : candidates) {
            Resolution found = locate(file, name, isRequired);
            if (found instanceof Resolution.Located(String location) && files.containsKey(Path.of(location))) {
                file.resolutions(isRequired).put(name, new Resolution.Source(project.nameOf(Path.of(location))));
            } else if (found instanceof Resolution.Unresolved unresolved
                    && unresolved.thrown().code().equals(PackageMaps.NOT_EXPORTED)) {
                file.resolutions(isRequired).put(name, found);
            }
        }
    }

    private List<String> namesInProgram(ExportedNames exports) {
        Path folder = Project.realPath(exports.manifest().folder());
        Stream<String> matching = files.keySet().stream()
                .filter(file -> file.startsWith(folder))
                .flatMap(file -> exports.matching(folder.relativize(file)).stream());
        return Stream.concat(exports.exact().stream(), matching).toList();
    }

    private Resolution locate(GraphFile file, String specifier, boolean isRequired) {
        return resolver.resolve(new Lookup(file.path, specifier, isRequired));
    }

    /**
     * A running program completes a path with an extension or `/index` by looking among its own files. These
     * are the paths for which Node finds another file first, or follows a package.json.
     */
    private Map<String, Resolution> misleadingSpellings(GraphFile asker) {
        Map<String, Resolution> misleading = new HashMap<>();
        for (Path file : files.keySet()) {
            String stem = file.toString().replaceFirst("\\.js(on)?$", "");
            String folder = stem.replaceFirst("/index$", "");
            for (String spelling : folder.equals(stem) ? List.of(stem) : List.of(stem, folder, folder + "/")) {
                if (!(locate(asker, spelling, true) instanceof Resolution.Located(String location))) continue;
                Path found = Path.of(location);
                if (found.equals(file)) continue;
                misleading.put(
                        spelling,
                        files.containsKey(found)
                                ? new Resolution.Source(project.nameOf(found))
                                : Resolution.notFound(spelling, notLinked(spelling)));
            }
        }
        return misleading;
    }

    private static Resolution.NodeError notLinked(String path) {
        return new Resolution.NodeError(
                "Error", Resolution.NodeError.NOT_FOUND.code(), "Cannot find module '" + path + "'", List.of());
    }
}
