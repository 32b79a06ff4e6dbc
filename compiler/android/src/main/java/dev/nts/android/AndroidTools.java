package dev.nts.android;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds each of Android's tools in the user's SDK, or else fetches its makers' Maven artifact. */
public final class AndroidTools {
    private static final String BUILD_TOOLS = "com.android.tools.build";
    private static final MavenArtifacts.Artifact R8 =
            new MavenArtifacts.Artifact("com.android.tools", "r8", "9.5.29", "", false);
    private static final MavenArtifacts.Artifact APKSIG =
            new MavenArtifacts.Artifact(BUILD_TOOLS, "apksig", "9.0.1", "", false);
    private static final MavenArtifacts.Artifact BUNDLETOOL =
            new MavenArtifacts.Artifact(BUILD_TOOLS, "bundletool", "1.18.2", "", true);
    private static final MavenArtifacts.Artifact AAPT2 = new MavenArtifacts.Artifact(
            BUILD_TOOLS,
            "aapt2",
            "9.5.3-16666295",
            System.getProperty("os.name").startsWith("Mac") ? "osx" : "linux",
            false);

    /** Google publishes the platform only in the SDK. This is the framework as Robolectric builds it from Android's sources. */
    private static final Map<Integer, String> FRAMEWORKS = Map.of(35, "15-robolectric-14663667-2");

    /** Older build tools cannot read the classes of Java 17. */
    private static final int OLDEST_BUILD_TOOLS = 34;

    private final MavenArtifacts maven;
    private final @Nullable Path sdk;

    /** @param store where fetched tools are kept */
    public AndroidTools(Path store, Map<String, String> environment) {
        maven = new MavenArtifacts(store, environment);
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        sdk = Stream.concat(
                        Stream.of("ANDROID_HOME", "ANDROID_SDK_ROOT")
                                .map(name -> environment.getOrDefault(name, ""))
                                .filter(path -> !path.isEmpty())
                                .map(Path::of),
                        Stream.of(home.resolve("Android/Sdk"), home.resolve("Library/Android/sdk")))
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(null);
    }

    /** Empty if neither the SDK nor Maven has that level. */
    public Optional<Path> platform(int level) throws IOException {
        Optional<Path> installed = installedPlatform(level);
        if (installed.isPresent() || !FRAMEWORKS.containsKey(level)) return installed;
        return Optional.of(maven.jarsOf(framework(level)).getFirst());
    }

    private static MavenArtifacts.Artifact framework(int level) {
        return new MavenArtifacts.Artifact(
                "org.robolectric", "android-all", Objects.requireNonNull(FRAMEWORKS.get(level)), "", false);
    }

    private Optional<Path> installedPlatform(int level) {
        return Optional.ofNullable(sdk)
                .map(root -> root.resolve("platforms/android-" + level + "/android.jar"))
                .filter(Files::isRegularFile);
    }

    Path aapt2() throws IOException {
        Optional<Path> installed = inBuildTools("aapt2");
        if (installed.isPresent()) return installed.get();
        Path jar = maven.jarsOf(AAPT2).getFirst();
        Path program = jar.resolveSibling("aapt2");
        if (Files.isExecutable(program)) return program;
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                var scratch = new Scratch(maven.folderOf(AAPT2))) {
            Path copy = Files.copy(zip.getPath("aapt2"), scratch.resolve("aapt2"));
            Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString("rwxr-xr-x"));
            return Files.move(copy, program, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    List<Path> r8() throws IOException {
        return installedOr("lib/d8.jar", R8);
    }

    List<Path> apksig() throws IOException {
        return installedOr("lib/apksigner.jar", APKSIG);
    }

    List<Path> bundletool() throws IOException {
        return maven.jarsOf(BUNDLETOOL);
    }

    private List<Path> installedOr(String file, MavenArtifacts.Artifact artifact) throws IOException {
        Optional<Path> installed = inBuildTools(file);
        return installed.isPresent() ? List.of(installed.get()) : maven.jarsOf(artifact);
    }

    private Optional<Path> inBuildTools(String file) {
        File[] versions = sdk == null
                ? null
                : sdk.resolve("build-tools").toFile().listFiles((_, name) -> name.matches("\\d{1,3}(\\.\\d{1,3})*"));
        return Stream.of(versions == null ? new File[0] : versions)
                .filter(folder -> numbersOf(folder)[0] >= OLDEST_BUILD_TOOLS && new File(folder, file).isFile())
                .max(Comparator.comparing(AndroidTools::numbersOf, Arrays::compare))
                .map(folder -> folder.toPath().resolve(file));
    }

    private static int[] numbersOf(File version) {
        return Stream.of(version.getName().split("\\.", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    /** Where each tool would come from. This fetches nothing. */
    public Map<String, String> describe(int level) {
        Map<String, String> sources = new LinkedHashMap<>();
        sources.put(
                "Android SDK",
                sdk == null ? "none, so its tools come from Maven; ANDROID_HOME names one" : sdk.toString());
        sources.put("platform", describe(installedPlatform(level), framework(level)));
        sources.put("aapt2", describe(inBuildTools("aapt2"), AAPT2));
        sources.put("D8 and R8", describe(inBuildTools("lib/d8.jar"), R8));
        sources.put("APK signer", describe(inBuildTools("lib/apksigner.jar"), APKSIG));
        sources.put("bundletool", describe(Optional.empty(), BUNDLETOOL));
        return sources;
    }

    private String describe(Optional<Path> installed, MavenArtifacts.Artifact artifact) {
        return installed
                .map(Path::toString)
                .orElse(artifact
                        + (Files.isDirectory(maven.folderOf(artifact))
                                ? ", fetched"
                                : ", which a build will fetch with mvn"));
    }
}
