package dev.nts.build;

import dev.nts.android.AndroidModule;
import dev.nts.android.AndroidTools;
import dev.nts.android.AppManifest;
import dev.nts.android.Packager;
import dev.nts.android.Resources;
import dev.nts.android.Scratch;
import dev.nts.android.SigningKey;
import dev.nts.backend.jvm.ClassFiles;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.ConfigValue;
import dev.nts.java.InteropClasses;
import dev.nts.snapshot.JavaUse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds an Android app or library. */
final class AndroidProducts {
    static final int USUAL_SDK = 35;

    private static final int OLDEST_SDK = 26;
    private static final int NEWEST_SDK = 99;
    private static final int LARGEST_VERSION_CODE = 2_100_000_000;

    /** It is the one class of the kernel that needs a newer Android, and the kernel does without it. */
    private static final String NOT_FOR_ANDROID = "dev/nts/kernel/LittleEndianHandles";

    private final Compiler compiler;
    private final Product product;
    private final ConfigValue settings;
    private final BuildOptions options;
    private final Stages stages;
    private final AndroidTools tools;

    AndroidProducts(Compiler compiler, Product product, BuildOptions options) {
        this.compiler = compiler;
        this.product = product;
        this.options = options;
        settings = product.settings;
        stages = compiler.stages();
        tools = toolsIn(compiler.cache());
    }

    static AndroidTools toolsIn(Cache cache) {
        return new AndroidTools(cache.tools(), System.getenv());
    }

    Products.Built app(Packaging packaging, Path output) {
        String id = product.packageName("id");
        Path entry = product.entry();
        SigningKey key = stages.run("opening the key store", () -> keyFor(packaging));
        return stages.run("packing for Android", () -> {
            try (Scratch scratch = scratch(packaging.workFolder())) {
                AndroidModule module = module(id);
                var resources = new Resources(tools, module, scratch);
                List<Path> jars = Stream.concat(
                                identifiers(resources, module, false, scratch).stream(), product.classPath().stream())
                        .toList();
                return compiler.with(
                        entry,
                        options.withClassPath(jars),
                        JavaUse.Role.APP,
                        List.of(module.platform()),
                        pipeline -> stages.run("packing for Android", () -> {
                            var packager = new Packager(tools, module, resources, scratch);
                            var file = new OutputFile(output, inputsOf(pipeline, packaging));
                            Packager.App app = describe(pipeline.forJvm(), module, packaging, key, scratch);
                            Path packed = packaging.bundle() ? packager.bundle(app) : packager.apk(app);
                            Path mapping = output.resolveSibling(output.getFileName() + ".mapping.txt");
                            if (packaging.release())
                                new OutputFile(mapping, pipeline.inputs()).copy(packager.mapping(), false);
                            file.copy(packed, false);
                            return new Products.Built(
                                    product.name,
                                    packaging.release() ? List.of(output, mapping) : List.of(output),
                                    pipeline.warnings());
                        }));
            }
        });
    }

    Products.Built library(Path output) {
        String packageName = product.packageName("package");
        String className = product.className();
        return stages.run("packing for Android", () -> {
            try (Scratch scratch = scratch(null)) {
                AndroidModule module = module(packageName);
                var resources = new Resources(tools, module, scratch);
                // The app that uses the library makes its class R.
                List<Path> provided = Stream.concat(
                                Stream.of(module.platform()), identifiers(resources, module, true, scratch).stream())
                        .toList();
                return compiler.with(
                        product.entry(),
                        options,
                        JavaUse.Role.LIBRARY,
                        provided,
                        pipeline -> stages.run("packing for Android", () -> {
                            var file = new OutputFile(output, pipeline.inputs());
                            JvmProgram program = pipeline.forJvm();
                            Path jar = writeJar(
                                    program.libraryClasses(packageName, program.apiSources(packageName, className)),
                                    program,
                                    scratch);
                            String own = JvmProgram.internalTo(packageName);
                            String rules = KeepRules.of(program, own, own + ".classes")
                                    + "-keep class %1$s.R, %1$s.R$* { *; }\n".formatted(packageName);
                            file.copy(new Packager(tools, module, resources, scratch).library(jar, rules), false);
                            return new Products.Built(product.name, List.of(output), pipeline.warnings());
                        }));
            }
        });
    }

    private List<Path> inputsOf(Pipeline pipeline, Packaging packaging) {
        Stream<Path> own = Stream.concat(
                Stream.ofNullable(packaging.keyStore()), Stream.ofNullable(product.file(settings.get("manifest"))));
        return Stream.concat(pipeline.inputs().stream(), own).toList();
    }

    private static Scratch scratch(@Nullable Path kept) throws IOException {
        return kept == null ? new Scratch(Path.of(System.getProperty("java.io.tmpdir"))) : Scratch.keptIn(kept);
    }

    private static SigningKey keyFor(Packaging packaging) throws IOException {
        if (packaging.keyStore() != null)
            return SigningKey.open(packaging.keyStore(), packaging.keyAlias(), System.getenv());
        if (!packaging.release() && packaging.keyAlias() == null) return SigningKey.debug(System.getenv());
        throw new DiagnosticException(Diagnostic.error(
                "a release, and --key-store-alias, need --key-store-path",
                "make a key with `keytool -genkeypair -keyalg RSA -validity 10000 -keystore release.p12`"));
    }

    private AndroidModule module(String id) throws IOException {
        int compileSdk = settings.get("compileSdk").whole(USUAL_SDK, OLDEST_SDK, NEWEST_SDK);
        int minSdk = settings.get("minSdk").whole(OLDEST_SDK, OLDEST_SDK, compileSdk);
        int targetSdk = settings.get("targetSdk").whole(compileSdk, minSdk, compileSdk);
        Path resources = product.folder(settings.get("resources"));
        Path assets = product.folder(settings.get("assets"));
        Path platform = tools.platform(compileSdk)
                .orElseThrow(() -> settings.get("compileSdk")
                        .error(
                                "the platform android-" + compileSdk + " is not installed",
                                "install it in an Android SDK that ANDROID_HOME names, or use " + USUAL_SDK
                                        + ", which needs none"));
        return new AndroidModule(id, minSdk, targetSdk, platform, resources, assets, texts("permissions"));
    }

    private List<String> texts(String key) {
        return settings.get(key).elements().stream().map(each -> each.text("")).toList();
    }

    /** A jar with the class R, if there are resources. */
    private static Optional<Path> identifiers(
            Resources resources, AndroidModule module, boolean isLibrary, Scratch scratch) throws IOException {
        if (module.resources() == null) return Optional.empty();
        try (var jar = new JarWriter(scratch.resolve("R.jar"))) {
            jar.add(JavaCompilation.compile(resources.identifiers(isLibrary), List.of()));
        }
        return Optional.of(scratch.resolve("R.jar"));
    }

    private Packager.App describe(
            JvmProgram program, AndroidModule module, Packaging packaging, SigningKey key, Scratch scratch)
            throws IOException {
        AppManifest manifest = manifest(program, module);
        return new Packager.App(
                writeJar(program.classes(JvmStages.PROGRAM_PACKAGE, module.id()), program, scratch),
                manifest,
                settings.get("versionCode").whole(1, 1, LARGEST_VERSION_CODE),
                settings.get("versionName").text("1.0"),
                packaging.release() ? KeepRules.of(program, JvmStages.PROGRAM_PACKAGE, module.id()) : null,
                texts("arch"),
                key);
    }

    private static Path writeJar(ClassFiles classes, JvmProgram program, Scratch scratch) throws IOException {
        classes.remove(NOT_FOR_ANDROID);
        MergedJar.write(scratch.resolve("classes.jar"), Map.of(), classes, program.packed());
        return scratch.resolve("classes.jar");
    }

    private AppManifest manifest(JvmProgram program, AndroidModule module) throws IOException {
        Path own = product.file(settings.get("manifest"));
        AppManifest manifest = own != null ? AppManifest.read(own, module) : AppManifest.empty(module);
        manifest.setLabel(settings.get("name").text(own != null ? "" : product.name));
        manifest.setApplication("icon", settings.get("icon").text(""));
        manifest.setApplication(
                "theme",
                settings.get("theme").text(own != null ? "" : "@android:style/Theme.DeviceDefault.Light.NoActionBar"));
        if (own != null) return manifest;
        List<String> activities = heirsOf("android.app.Activity", program, module);
        String launcher = launcherAmong(activities, module);
        activities.forEach(name -> manifest.addComponent("activity", name, name.equals(launcher)));
        heirsOf("android.app.Service", program, module).forEach(name -> manifest.addComponent("service", name, false));
        List<String> applications = heirsOf("android.app.Application", program, module);
        if (!applications.isEmpty()) manifest.setApplication("name", applications.getLast());
        return manifest;
    }

    private static List<String> heirsOf(String ancestor, JvmProgram program, AndroidModule module) {
        List<String> names = InteropClasses.heirNames(program.use(), module.id());
        List<JavaUse.Heir> heirs = program.use().heirs();
        return IntStream.range(0, heirs.size())
                .filter(i -> !heirs.get(i).isAbstract()
                        && program.java()
                                .hierarchy()
                                .isSubtype(heirs.get(i).supertypes().getFirst(), ancestor))
                .mapToObj(names::get)
                .toList();
    }

    private String launcherAmong(List<String> activities, AndroidModule module) {
        ConfigValue chosen = settings.get("activity");
        if (activities.isEmpty())
            throw product.required("entry")
                    .error(
                            "this app has no Activity",
                            "define a class that extends Activity, from \"java:android.app\"");
        if (!chosen.isPresent() && activities.size() == 1) return activities.getFirst();
        String name = module.id() + "." + chosen.text("MainActivity");
        if (activities.contains(name)) return name;
        String all = activities.stream()
                .map(each -> each.substring(module.id().length() + 1))
                .collect(Collectors.joining(", "));
        throw chosen.error(
                chosen.isPresent()
                        ? "the app has no such Activity"
                        : "the app has several activities, and none is MainActivity",
                "set `activity` to one of " + all);
    }
}
