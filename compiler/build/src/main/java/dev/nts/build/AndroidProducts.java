package dev.nts.build;

import dev.nts.android.AndroidModule;
import dev.nts.android.AndroidTools;
import dev.nts.android.AppManifest;
import dev.nts.android.Packager;
import dev.nts.android.Resources;
import dev.nts.android.Scratch;
import dev.nts.android.SigningKey;
import dev.nts.backend.jvm.ClassFiles;
import dev.nts.frontend.ConfigValue;
import dev.nts.java.InteropClasses;
import dev.nts.snapshot.JavaUse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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

    /** What a product is packed with, once its resources are compiled and its sources read. */
    private record Parts(Pipeline pipeline, AndroidModule module, Packager packager, Scratch scratch) {}

    @FunctionalInterface
    private interface Work<T> {
        T run(Parts parts) throws IOException;
    }

    private record SdkLevels(int min, int target, int compile) {
        static SdkLevels of(ConfigValue settings) {
            int compile = settings.get("compileSdk").whole(USUAL_SDK, OLDEST_SDK, NEWEST_SDK);
            int min = settings.get("minSdk").whole(OLDEST_SDK, OLDEST_SDK, compile);
            return new SdkLevels(min, settings.get("targetSdk").whole(compile, min, compile), compile);
        }
    }

    /** Finds the mistakes that it takes no tools to find. */
    static void checkSettings(Product product) {
        ConfigValue settings = product.settings;
        idOf(product);
        SdkLevels.of(settings);
        versionCode(settings);
        product.folder(settings.get("resources"));
        product.folder(settings.get("assets"));
        product.file(settings.get("manifest"));
    }

    private static String idOf(Product product) {
        return product.packageName(product.type == ProductType.ANDROID_APP ? "id" : "package");
    }

    private static int versionCode(ConfigValue settings) {
        return settings.get("versionCode").whole(1, 1, LARGEST_VERSION_CODE);
    }

    static Path mappingOf(Path app) {
        return app.resolveSibling(app.getFileName() + ".mapping.txt");
    }

    Job.Built app(Packaging packaging, Path output) {
        SigningKey key = stages.run("opening the key store", () -> keyFor(packaging));
        return with(packaging.workFolder(), parts -> {
            Pipeline pipeline = parts.pipeline();
            Packager packager = parts.packager();
            var file = new OutputFile(output, inputsOf(pipeline, packaging));
            Packager.App app = describe(pipeline.forJvm(), parts.module(), packaging, key, parts.scratch());
            Path packed = packaging.bundle() ? packager.bundle(app) : packager.apk(app);
            Path mapping = mappingOf(output);
            if (packaging.release()) new OutputFile(mapping, pipeline.inputs()).copy(packager.mapping(), false);
            file.copy(packed, false);
            return new Job.Built(packaging.release() ? List.of(output, mapping) : List.of(output), pipeline.warnings());
        });
    }

    Job.Built library(Path output) {
        String packageName = idOf(product);
        return with(null, parts -> {
            var file = new OutputFile(output, parts.pipeline().inputs());
            JvmProgram program = parts.pipeline().forJvm();
            Path jar = writeJar(
                    program.libraryClasses(packageName, program.apiSources(packageName, product.className())),
                    program,
                    parts.scratch());
            String own = JvmProgram.internalTo(packageName);
            String rules = KeepRules.of(program, own, own + ".classes")
                    + "-keep class %1$s.R, %1$s.R$* { *; }\n".formatted(packageName);
            file.copy(parts.packager().library(jar, rules), false);
            return new Job.Built(List.of(output), parts.pipeline().warnings());
        });
    }

    /** For work that packs nothing. */
    <T> T inspect(Function<Pipeline, T> work) {
        return with(null, parts -> work.apply(parts.pipeline()));
    }

    private <T> T with(@Nullable Path workFolder, Work<T> work) {
        boolean isLibrary = product.type == ProductType.ANDROID_LIBRARY;
        return stages.run("packing for Android", () -> {
            try (Scratch scratch = scratch(workFolder)) {
                AndroidModule module = module(idOf(product));
                var resources = new Resources(tools, module, scratch);
                var packager = new Packager(tools, module, resources, scratch);
                List<Path> packed = new ArrayList<>();
                List<Path> provided = new ArrayList<>(List.of(module.platform()));
                // The app that uses a library makes the library's class R.
                identifiers(resources, module, isLibrary, scratch).ifPresent((isLibrary ? provided : packed)::add);
                packed.addAll(options.classPath());
                return compiler.with(
                        product.entry(),
                        options.withClassPath(packed),
                        isLibrary ? JavaUse.Role.LIBRARY : JavaUse.Role.APP,
                        provided,
                        pipeline -> stages.run(
                                "packing for Android", () -> work.run(new Parts(pipeline, module, packager, scratch))));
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
        return SigningKey.debug(System.getenv());
    }

    private AndroidModule module(String id) throws IOException {
        SdkLevels levels = SdkLevels.of(settings);
        int compileSdk = levels.compile();
        Path resources = product.folder(settings.get("resources"));
        Path assets = product.folder(settings.get("assets"));
        Path platform = tools.platform(compileSdk)
                .orElseThrow(() -> settings.get("compileSdk")
                        .error(
                                "the platform android-" + compileSdk + " is not installed",
                                "install it in an Android SDK that ANDROID_HOME names, or use " + USUAL_SDK
                                        + ", which needs none"));
        return new AndroidModule(id, levels.min(), levels.target(), platform, resources, assets, texts("permissions"));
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
                versionCode(settings),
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
