package dev.nts.metadata;

import com.google.gson.JsonObject;
import dev.nts.diagnostics.SourceText;
import dev.nts.frontend.ScriptReader;
import dev.nts.metadata.io.Inputs;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a NativeScript project keeps things. */
final class AppProject {
    static final String RULE_FILE = "native-api-usage.json";
    private static final List<String> CONFIGS = List.of("nativescript.config.ts", "nativescript.config.js");

    /** A production dependency whose package.json has a {@code nativescript} key. */
    record Plugin(String name, Path folder) {}

    final Path root;
    private final Platform platform;
    private final Path resources;

    private AppProject(Path root, Platform platform, ScriptReader reader) {
        this.root = root;
        this.platform = platform;
        this.resources = root.resolve(resourcesSetting(reader)).resolve(platform.resources);
    }

    /** The project around the bundle, or else around the working folder. */
    static @Nullable AppProject find(@Nullable Path bundle, Platform platform, ScriptReader reader) {
        for (Path start :
                Stream.of(bundle, Path.of("")).filter(Objects::nonNull).toList()) {
            for (Path folder = start.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
                if (isProject(folder)) return new AppProject(folder, platform, reader);
            }
        }
        return null;
    }

    /** A bundle has a copy of the project's package.json, but no packages beside it. */
    private static boolean isProject(Path folder) {
        if (CONFIGS.stream().anyMatch(name -> Files.isRegularFile(folder.resolve(name)))) return true;
        if (!Files.isRegularFile(folder.resolve("package.json"))) return false;
        return Files.isDirectory(folder.resolve("App_Resources"))
                || Files.isDirectory(folder.resolve("node_modules/@nativescript"));
    }

    private String resourcesSetting(ScriptReader reader) {
        List<String> found = new ArrayList<>();
        for (String name : CONFIGS) {
            Path config = root.resolve(name);
            if (!Files.isRegularFile(config)) continue;
            reader.read(config, new SourceText(name, Inputs.text(config)))
                    .root()
                    .walk(node -> {
                        if (!node.is(Kind.PROPERTY_ASSIGNMENT)
                                || !node.child(Role.NAME).text().equals("appResourcesPath")) return;
                        Node value = node.child(Role.INITIALIZER);
                        if (!value.is(Kind.STRING_LITERAL) && !value.is(Kind.NO_SUBSTITUTION_TEMPLATE_LITERAL)) {
                            throw Inputs.error(
                                    "appResourcesPath in " + name + " is computed, and nts does not run that file",
                                    "write it as a string");
                        }
                        found.add(value.text());
                    });
        }
        Stream.of("App_Resources", "app/App_Resources", "src/App_Resources")
                .filter(name -> Files.isDirectory(root.resolve(name)))
                .forEach(found::add);
        return found.isEmpty() ? "App_Resources" : found.getFirst();
    }

    Path resources() {
        return resources;
    }

    private Path nativeProject() {
        return root.resolve("platforms").resolve(platform.toString());
    }

    Path bundle() {
        Stream<Path> candidates = platform == Platform.ANDROID
                ? Stream.of(nativeProject().resolve("app/src/main/assets/app"))
                : Inputs.children(nativeProject()).stream().map(child -> child.resolve("app"));
        return candidates
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow(() -> Inputs.error(
                        "the project has no bundle for " + platform + " yet",
                        "run `ns prepare " + platform + " --release`, or name the bundle"));
    }

    /** What Gradle generated, or the Node-API runtime's package. The standard iOS runtime has none. */
    @Nullable
    Path metadata() {
        if (platform == Platform.ANDROID) {
            // After a release build the assets are trimmed, and the hook has put the whole aside.
            return Stream.of("app/build/whole-metadata", "app/src/main/assets/metadata")
                    .map(nativeProject()::resolve)
                    .filter(Files::isDirectory)
                    .findFirst()
                    .orElse(null);
        }
        return installed(root, "@nativescript/" + platform + "-node-api");
    }

    List<Path> typings() {
        Path runtime = platform == Platform.ANDROID ? null : metadata();
        Path own = runtime == null ? null : runtime.resolve("types");
        return Stream.of(own, platform == Platform.IOS ? installed(root, "@nativescript/types-ios") : null)
                .filter(Objects::nonNull)
                .filter(Files::isDirectory)
                .limit(1)
                .toList();
    }

    /** The folders whose manifests, layouts and property lists may name classes. */
    List<Path> resourceFolders(List<Plugin> plugins) {
        List<Path> folders = new ArrayList<>(List.of(resources));
        plugins.forEach(plugin -> folders.add(nativeFolder(plugin)));
        if (platform == Platform.ANDROID) {
            Stream.of("build-tools", "app/build/intermediates/merged_manifests")
                    .map(nativeProject()::resolve)
                    .forEach(folders::add);
        }
        return folders;
    }

    Path nativeFolder(Plugin plugin) {
        return plugin.folder().resolve("platforms").resolve(platform.toString());
    }

    /** Breadth first, so that of two copies of a plugin the shallower counts. */
    List<Plugin> plugins() {
        Map<String, Plugin> plugins = new LinkedHashMap<>();
        Set<Path> seen = new HashSet<>();
        var pending = new ArrayDeque<>(List.of(new Plugin("", root)));
        while (!pending.isEmpty()) {
            Plugin next = pending.remove();
            if (!Files.isRegularFile(next.folder().resolve("package.json"))) continue;
            JsonObject manifest = Inputs.json(next.folder().resolve("package.json"));
            if (!next.name().isEmpty() && manifest.has("nativescript")) plugins.putIfAbsent(next.name(), next);
            if (!(manifest.get("dependencies") instanceof JsonObject dependencies)) continue;
            for (String name : dependencies.keySet()) {
                Path folder = installed(Inputs.real(next.folder()), name);
                if (folder == null) folder = installed(root, name);
                if (folder != null && seen.add(Inputs.real(folder))) pending.add(new Plugin(name, folder));
            }
        }
        return List.copyOf(plugins.values());
    }

    private static @Nullable Path installed(Path from, String name) {
        for (Path folder = from; folder != null; folder = folder.getParent()) {
            Path candidate = folder.resolve("node_modules").resolve(name);
            if (Files.isDirectory(candidate)) return candidate;
        }
        return null;
    }
}
