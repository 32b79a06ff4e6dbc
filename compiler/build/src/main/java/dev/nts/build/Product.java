package dev.nts.build;

import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.ConfigValue;
import dev.nts.frontend.Project;
import dev.nts.java.ClassPath;
import dev.nts.optimiser.link.Goal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** One product of nts.config.ts. Each setting is checked as it is read, and a mistake is reported at its line. */
final class Product {
    final String name;

    /** The name, after its package's if it is seen from a workspace's root. */
    final String label;

    final ProductType type;
    final ConfigValue settings;

    private final Path folder;

    Product(String prefix, String name, ConfigValue settings, Path folder) {
        this.name = fileName(name, settings);
        this.label = prefix + name;
        this.settings = settings;
        this.folder = folder;
        this.type = Stream.of(ProductType.values())
                .filter(each ->
                        each.function.equals(settings.get(ConfigValue.KIND).text("")))
                .findFirst()
                .orElseThrow(
                        () -> settings.error("this is not a product", "make it with a function of `app` or `library`"));
        settings.allowOnly(type.options());
    }

    static String labels(List<Product> products) {
        return products.stream().map(product -> product.label).collect(Collectors.joining(", "));
    }

    private static String fileName(String name, ConfigValue blamed) {
        if (name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*")) return name;
        throw blamed.error("'" + name + "' cannot name a product's file", "use letters, digits, - and _");
    }

    Path entry() {
        return Objects.requireNonNull(file(required("entry")));
    }

    /** Reads the settings that a build would come to only later. */
    void checkSettings() {
        try {
            var _ = Project.of(entry());
        } catch (DiagnosticException refused) {
            throw new DiagnosticException(
                    refused.diagnostics().getFirst().at(required("entry").place()));
        }
        if (type.host == Host.JAVA_PROGRAM) {
            packageName("package");
            className();
        }
        if (type == ProductType.ANDROID_APP || type == ProductType.ANDROID_LIBRARY) AndroidProducts.checkSettings(this);
    }

    boolean canBe(ProductKind kind) {
        return type == (kind.isLibrary() ? ProductType.NATIVE_LIBRARY : ProductType.NATIVE_APP);
    }

    /** One for each build that the settings ask for. */
    List<BuildRequest> requests() {
        List<BuildRequest> requests = type.isNative()
                ? new NativeSettings(settings).requests(type)
                : List.of(BuildRequest.forJvm(type.host).classPath(classPath()));
        requests.forEach(request -> request.optimiseFor(goal(settings.get("optimise"))));
        return requests;
    }

    private static Goal goal(ConfigValue setting) {
        if (!setting.isText()) return setting.flag(true) ? Goal.SPEED : Goal.NOTHING;
        if (setting.text("").equals("size")) return Goal.SIZE;
        throw setting.error("'" + setting.text("") + "' is not one of the choices", "use true, false or \"size\"");
    }

    /** Each target but this machine gets a folder, since the files of several have one name. */
    Path output(BuildOptions options, Packaging packaging) {
        ConfigValue outDir = settings.get("outDir");
        if (settings.get("output").isPresent()) return namedOutput();
        Path base = outDir.isPresent() ? outDir.pathFrom(folder) : folder.resolve("build");
        Path own = options.target() == Target.HOST
                ? base
                : base.resolve(options.target().triple());
        return own.resolve(
                switch (type) {
                    case NATIVE_APP, JVM_APP, JVM_LIBRARY -> options.fileName(name);
                    case NATIVE_LIBRARY ->
                        options.fileName(fileName(settings.get("name").text(name), settings.get("name")));
                    case ANDROID_APP -> name + (packaging.bundle() ? ".aab" : ".apk");
                    case ANDROID_LIBRARY -> name + ".aar";
                });
    }

    private Path namedOutput() {
        ConfigValue output = settings.get("output");
        if (output.text("").isEmpty() || output.text("").endsWith("/"))
            throw output.error("`output` names a file, and this is a folder", "use `outDir` for a folder");
        for (String key : type == ProductType.NATIVE_LIBRARY ? List.of("outDir", "name") : List.of("outDir")) {
            if (settings.get(key).isPresent())
                throw settings.get(key)
                        .error("`output` already gives the file's folder and name", "keep one of the two");
        }
        return output.pathFrom(folder);
    }

    /** Where a mistake about the output is reported. */
    ConfigValue outputSetting() {
        return settings.get(settings.get("output").isPresent() ? "output" : "outDir");
    }

    private List<Path> classPath() {
        List<Path> jars = new ArrayList<>();
        for (ConfigValue setting : settings.get("classPath").elements()) {
            if (setting.text("").endsWith(".aar"))
                throw setting.error(
                        "an AAR cannot be on the class path",
                        "if it has no resources, use the classes.jar that is inside it");
            Path jar = Objects.requireNonNull(file(setting));
            try {
                new ClassPath(List.of(jar)).close();
            } catch (DiagnosticException unreadable) {
                throw new DiagnosticException(
                        unreadable.diagnostics().getFirst().at(setting.place()));
            }
            jars.add(jar);
        }
        return jars;
    }

    @Nullable
    Path file(ConfigValue setting) {
        return path(setting, Files::isRegularFile, "file");
    }

    @Nullable
    Path folder(ConfigValue setting) {
        return path(setting, Files::isDirectory, "folder");
    }

    private @Nullable Path path(ConfigValue setting, Predicate<Path> exists, String sort) {
        if (!setting.isPresent()) return null;
        Path path = setting.pathFrom(folder);
        if (!exists.test(path))
            throw setting.error("there is no " + sort + " '" + path + "'", "paths are relative to nts.config.ts");
        return path;
    }

    ConfigValue required(String key) {
        if (!settings.get(key).isPresent()) throw settings.error("this product has no `" + key + "`", "add it");
        return settings.get(key);
    }

    /** Android wants two parts at least, in ASCII. */
    String packageName(String key) {
        String text = required(key).text("");
        if (!text.matches("[a-zA-Z]\\w*(\\.[a-zA-Z]\\w*)+")
                || !SourceVersion.isName(text)
                || text.startsWith("java.")) {
            throw required(key)
                    .error(
                            "'" + text + "' cannot be a Java package",
                            "write one such as com.example.notes, with two parts or more and no keyword of Java");
        }
        return text;
    }

    String className() {
        String usual = Stream.of(name.split("[-_.]+", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        String text = settings.get("className").text(usual);
        if (!SourceVersion.isIdentifier(text) || !Character.isUpperCase(text.charAt(0))) {
            throw settings.get("className")
                    .error(
                            "'" + text + "' cannot be the name of the API's class",
                            "set `className` to one that starts with a capital");
        }
        return text;
    }
}
