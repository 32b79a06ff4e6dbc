package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The {@code workspace} of the nts.config.ts at a monorepo's root. All paths are real ones. */
public final class Workspace {
    public static final String KEY = "workspace";

    /** @param name from its package.json, or empty */
    public record Member(Path folder, String name) {
        public Path config() {
            return folder.resolve(ConfigReader.FILE_NAME);
        }
    }

    private final Path home;
    private final Path root;
    private final ConfigValue settings;
    private final @Nullable Path tsconfigBase;

    public Workspace(Path config, ConfigValue settings) {
        settings.allowOnly(List.of("root", "tsconfigBase", "packages"));
        this.settings = settings;
        home = Project.realPath(SourceFiles.folderOf(config.toAbsolutePath()));
        ConfigValue rootSetting = settings.get("root");
        if (!Files.isDirectory(rootSetting.pathFrom(home)))
            throw rootSetting.error(
                    "there is no folder '" + rootSetting.text("") + "'", "`root` is relative to nts.config.ts");
        root = inside(rootSetting.pathFrom(home), rootSetting);
        ConfigValue base = settings.get("tsconfigBase");
        if (base.isPresent() && !Files.isRegularFile(base.pathFrom(root)))
            throw base.error("there is no file '" + base.text("") + "'", "it is relative to the workspace's root");
        tsconfigBase = base.isPresent() ? Project.realPath(base.pathFrom(root)) : null;
    }

    /**
     * The base of the compiler options for a folder's files. Every command looks for it, so that a file means the
     * same whether it is named itself, as a product, or from the root.
     */
    static Optional<Path> tsconfigBaseFor(TypeScriptServer server, Path folder) {
        // The folder of the nearest configuration, which has to be a package if it is not the root.
        Path owner = null;
        for (Path above = folder; above != null; above = above.getParent()) {
            Path config = above.resolve(ConfigReader.FILE_NAME);
            if (!Files.isRegularFile(config)) continue;
            Workspace workspace = declaredIn(server, config);
            if (workspace != null
                    && (owner == null || workspace.folders(new ArrayList<>()).containsKey(owner)))
                return Optional.ofNullable(workspace.tsconfigBase);
            if (owner == null) owner = above;
        }
        return Optional.empty();
    }

    private static @Nullable Workspace declaredIn(TypeScriptServer server, Path config) {
        // A configuration imports no data, so one without the word need not be parsed.
        if (!SourceFiles.read(config).contains(KEY)) return null;
        ConfigValue settings = ConfigReader.readUnchecked(server, config).get(KEY);
        return settings.isPresent() ? new Workspace(config, settings) : null;
    }

    /** The packages other than the root itself, in the order of their patterns. */
    public List<Member> members() {
        List<Diagnostic> mistakes = new ArrayList<>();
        Map<Path, ConfigValue> folders = folders(mistakes);
        folders.remove(home);
        var manifests = new PackageManifests();
        List<Member> members = new ArrayList<>();
        folders.forEach((folder, pattern) -> {
            PackageManifests.Manifest manifest = manifests.in(folder);
            var member = new Member(folder, manifest == null ? "" : manifest.text("name"));
            if (Files.isRegularFile(member.config())) members.add(member);
            else mistakes.add(lacksConfig(folder, pattern));
        });
        DiagnosticException.throwIfAny(mistakes);
        return members;
    }

    private Diagnostic lacksConfig(Path folder, ConfigValue pattern) {
        Path name = root.relativize(folder);
        return Diagnostic.error(
                pattern.place(),
                "the package " + name + " has no " + ConfigReader.FILE_NAME,
                "add one, or if the package is only imported, leave it out with the pattern \"!" + name + "\"");
    }

    /** Each package's folder, with the pattern that brought it in. */
    private Map<Path, ConfigValue> folders(List<Diagnostic> mistakes) {
        List<ConfigValue> patterns = settings.get("packages").elements();
        if (patterns.isEmpty())
            throw settings.get("packages").error("this workspace lists no packages", "add one, such as \"packages/*\"");
        Map<Path, ConfigValue> folders = new LinkedHashMap<>();
        for (ConfigValue pattern : patterns) {
            String text = pattern.text("");
            if (text.startsWith("!")) {
                matches(text.substring(1), pattern).forEach(folder -> folders.remove(Project.realPath(folder)));
                continue;
            }
            List<Path> found = matches(text, pattern);
            found.forEach(folder -> folders.putIfAbsent(inside(folder, pattern), pattern));
            if (found.isEmpty()) {
                mistakes.add(
                        Diagnostic.error(
                                pattern.place(),
                                "'" + text + "' matches no package",
                                "a package is a folder with a package.json or an nts.config.ts, named from the workspace's root"));
            }
        }
        return folders;
    }

    private List<Path> matches(String glob, ConfigValue pattern) {
        try {
            return FolderPattern.expand(root, glob).stream()
                    .filter(folder -> Files.isRegularFile(folder.resolve(ConfigReader.FILE_NAME))
                            || Files.isRegularFile(folder.resolve(PackageManifests.NAME)))
                    .toList();
        } catch (PatternSyntaxException malformed) {
            throw pattern.error(
                    "this is not a pattern: " + malformed.getDescription(),
                    "between its slashes, a pattern may have *, **, ?, [a-z] and {a,b}");
        }
    }

    private Path inside(Path folder, ConfigValue blamed) {
        Path real = Project.realPath(folder);
        if (real.startsWith(home)) return real;
        throw blamed.error(
                "'" + real + "' is outside the folder of this file",
                "a package finds its workspace by looking upwards, so put nts.config.ts above them all");
    }
}
