package dev.nts.android;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Makes an APK, an AAB or an AAR in a scratch folder. */
public final class Packager {
    /** An entry's time would make two builds differ. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /**
     * @param jar all of the app's classes, and the other files of its class path
     * @param rules for R8; null for a debug build
     * @param architectures those whose native libraries are kept; empty for all
     */
    public record App(
            Path jar,
            AppManifest manifest,
            int versionCode,
            String versionName,
            @Nullable String rules,
            List<String> architectures,
            SigningKey key) {}

    private final AndroidTools tools;
    private final AndroidModule module;
    private final Resources resources;
    private final Scratch scratch;

    public Packager(AndroidTools tools, AndroidModule module, Resources resources, Scratch scratch) {
        this.tools = tools;
        this.module = module;
        this.resources = resources;
        this.scratch = scratch;
    }

    /** R8's, after a release build. */
    public Path mapping() {
        return scratch.resolve("mapping.txt");
    }

    public Path apk(App app) throws IOException {
        Path linked = link(app, List.of());
        Path unsigned = Files.copy(linked, scratch.resolve("unsigned.apk"), StandardCopyOption.REPLACE_EXISTING);
        Map<String, byte[]> added = new TreeMap<>(dex(app));
        added.putAll(otherFiles(app));
        // This keeps as they are the entries that aapt2 left uncompressed.
        try (FileSystem zip = FileSystems.newFileSystem(unsigned)) {
            for (Map.Entry<String, byte[]> file : added.entrySet()) {
                Path path = zip.getPath("/", file.getKey());
                if (Files.exists(path)) continue;
                Files.createDirectories(Objects.requireNonNull(path.getParent()));
                Files.setLastModifiedTime(
                        Files.write(path, file.getValue()),
                        FileTime.from(TIME.atZone(ZoneId.systemDefault()).toInstant()));
            }
        }
        Path signed = scratch.resolve("app.apk");
        Signer.signApk(tools.apksig(), app.key(), unsigned, signed);
        return signed;
    }

    public Path bundle(App app) throws IOException {
        Map<String, byte[]> base = new TreeMap<>();
        read(link(app, List.of("--proto-format")))
                .forEach((name, bytes) ->
                        base.put(name.equals("AndroidManifest.xml") ? "manifest/" + name : name, bytes));
        dex(app).forEach((name, bytes) -> base.put("dex/" + name, bytes));
        otherFiles(app).forEach((name, bytes) -> base.put(name.startsWith("lib/") ? name : "root/" + name, bytes));
        Path unsigned = scratch.resolve("unsigned.aab");
        List<String> command = Tool.java(tools.bundletool(), "com.android.tools.build.bundletool.BundleToolMain");
        command.addAll(
                List.of("build-bundle", "--overwrite", "--modules=" + write("base.zip", base), "--output=" + unsigned));
        if (app.rules() != null)
            command.add("--metadata-file=com.android.tools.build.obfuscation/proguard.map:" + mapping());
        Tool.run("bundletool", command, "correct the manifest, or the files of the class path that it names");
        Path signed = scratch.resolve("app.aab");
        Signer.signBundle(app.key(), unsigned, signed);
        return signed;
    }

    /** @param rules for the R8 of the app that uses it */
    public Path library(Path jar, String rules) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        files.put(
                "AndroidManifest.xml",
                Files.readAllBytes(AppManifest.empty(module).write(scratch.resolve("AndroidManifest.xml"))));
        files.put("classes.jar", Files.readAllBytes(jar));
        files.put("proguard.txt", rules.getBytes(UTF_8));
        files.put("R.txt", Files.exists(resources.symbols()) ? Files.readAllBytes(resources.symbols()) : new byte[0]);
        addFolder(files, "res/", module.resources());
        addFolder(files, "assets/", module.assets());
        return write("library.aar", files);
    }

    private Path link(App app, List<String> format) {
        List<String> options = new ArrayList<>(format);
        options.addAll(
                List.of("--version-code", Integer.toString(app.versionCode()), "--version-name", app.versionName()));
        options.addAll(
                List.of("--replace-version", "--proguard", resourceRules().toString()));
        if (app.rules() == null) options.add("--debug-mode");
        return resources.link(app.manifest(), "resources.apk", options);
    }

    /** They keep the classes that only the manifest or a layout names. */
    private Path resourceRules() {
        return scratch.resolve("resources.pro");
    }

    private Map<String, byte[]> dex(App app) throws IOException {
        var dexer = new Dexer(tools, module, scratch);
        return read(
                app.rules() == null
                        ? dexer.debug(app.jar())
                        : dexer.release(app.jar(), app.rules() + Files.readString(resourceRules()), mapping()));
    }

    private static Map<String, byte[]> otherFiles(App app) throws IOException {
        Map<String, byte[]> files = read(app.jar());
        files.keySet()
                .removeIf(name -> name.endsWith(".class")
                        || name.equals(JarFile.MANIFEST_NAME)
                        || name.contains("..")
                        || isForOtherProcessor(name, app));
        return files;
    }

    private static boolean isForOtherProcessor(String name, App app) {
        return name.startsWith("lib/")
                && !app.architectures().isEmpty()
                && app.architectures().stream().noneMatch(each -> name.startsWith("lib/" + each + "/"));
    }

    private static void addFolder(Map<String, byte[]> files, String prefix, @Nullable Path folder) throws IOException {
        if (folder == null) return;
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                String name = prefix + folder.relativize(file);
                // aapt2 leaves hidden files out of an app.
                if (!name.contains("/.")) files.put(name, Files.readAllBytes(file));
            }
        }
    }

    private static Map<String, byte[]> read(Path archive) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (var zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory())
                    files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return files;
    }

    private Path write(String name, Map<String, byte[]> files) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(scratch.resolve(name)))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                var entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(TIME);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return scratch.resolve(name);
    }
}
