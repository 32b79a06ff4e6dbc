package dev.nts.build;

import dev.nts.backend.jvm.ClassFiles;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.ConfigReader;
import dev.nts.frontend.ConfigValue;
import dev.nts.snapshot.JavaUse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the products of an nts.config.ts. */
public final class Products {
    public static final String CONFIG_NAME = "nts.config.ts";

    /** @param files the product first, and then what goes with it */
    public record Built(String name, List<Path> files, List<Diagnostic> warnings) {}

    private final Compiler compiler;
    private final Map<String, Product> products = new LinkedHashMap<>();
    private final ConfigValue config;

    public Products(Compiler compiler, Path file) {
        this.compiler = compiler;
        Installation installation = compiler.installation();
        config = compiler.stages()
                .run(
                        "reading the configuration",
                        () -> ConfigReader.read(
                                installation.typescript(), installation.configTypes(), file, System.getenv()));
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        config.get("products")
                .members()
                .forEach((name, settings) -> products.put(name, new Product(name, settings, folder)));
        if (products.isEmpty())
            throw config.get("products")
                    .error("there are no products", "add one, such as `app: app.jvm({ entry: \"main.ts\" })`");
    }

    /** The configuration in the working directory or above it, named as from there. */
    public static Optional<Path> findConfig() {
        Path here = Path.of("").toAbsolutePath();
        return Stream.iterate(here, Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve(CONFIG_NAME))
                .filter(Files::isRegularFile)
                .map(here::relativize)
                .findFirst();
    }

    /** @param name null for all of them */
    public List<Built> build(
            @Nullable String name, Supplier<BuildRequest> flags, Packaging packaging, @Nullable Path output) {
        List<Product> chosen = name == null ? List.copyOf(products.values()) : List.of(named(name));
        if (output != null && chosen.size() > 1)
            throw new DiagnosticException(Diagnostic.error(
                    "-o names one file, and there are " + chosen.size() + " products",
                    "name one of " + products.keySet()));
        if (!packaging.equals(Packaging.DEFAULTS)
                && chosen.stream().noneMatch(product -> product.kind().equals("app.android"))) {
            throw new DiagnosticException(Diagnostic.error(
                    "--release, --aab and the key's options are for an Android app", "leave them out"));
        }
        return chosen.stream()
                .map(product -> build(product, optionsFor(product, flags.get()), packaging, output))
                .toList();
    }

    private static BuildOptions optionsFor(Product product, BuildRequest flags) {
        if (product.kind().equals("app.native")) return flags.resolve();
        Host host = switch (product.kind()) {
            case "app.jvm" -> Host.PROCESS;
            case "app.android" -> Host.ANDROID;
            default -> Host.JAVA_PROGRAM;
        };
        return flags.onJvm(host).classPath(product.classPath()).resolve();
    }

    private Product named(String name) {
        Product product = products.get(name);
        if (product == null)
            throw new DiagnosticException(Diagnostic.error(
                    "'" + name + "' is neither a file nor a product",
                    "the products are " + String.join(", ", products.keySet())));
        return product;
    }

    private Built build(Product product, BuildOptions options, Packaging packaging, @Nullable Path output) {
        var android = new AndroidProducts(compiler, product, options);
        return switch (product.kind()) {
            case "app.native" ->
                program(product, options, Objects.requireNonNullElse(output, product.defaultOutput("")));
            case "app.jvm" ->
                program(product, options, Objects.requireNonNullElse(output, product.defaultOutput(".jar")));
            case "library.jvm" ->
                library(product, options, Objects.requireNonNullElse(output, product.defaultOutput(".jar")));
            case "app.android" ->
                android.app(
                        packaging,
                        Objects.requireNonNullElse(
                                output, product.defaultOutput(packaging.bundle() ? ".aab" : ".apk")));
            case "library.android" ->
                android.library(Objects.requireNonNullElse(output, product.defaultOutput(".aar")));
            default ->
                throw product.settings.error("this is not a product", "make it with a function of `app` or `library`");
        };
    }

    private Built program(Product product, BuildOptions options, Path output) {
        return new Built(product.name, List.of(output), compiler.build(product.entry(), options, output));
    }

    private Built library(Product product, BuildOptions options, Path output) {
        String packageName = product.packageName("package");
        String className = product.className();
        Path sources =
                output.resolveSibling(String.valueOf(output.getFileName()).replaceFirst("(\\.jar)?$", "-sources.jar"));
        return compiler.with(product.entry(), options, JavaUse.Role.LIBRARY, List.of(), pipeline -> {
            var jar = new OutputFile(output, pipeline.inputs());
            var sourcesJar = new OutputFile(sources, pipeline.inputs());
            JvmProgram program = pipeline.forJvm();
            Map<String, String> api = program.apiSources(packageName, className);
            ClassFiles classes = program.libraryClasses(packageName, api);
            jar.produce(file ->
                    MergedJar.write(file, Map.of("Automatic-Module-Name", packageName), classes, program.packed()));
            sourcesJar.produce(file -> JarWriter.writeTexts(file, api));
            return new Built(product.name, List.of(output, sources), pipeline.warnings());
        });
    }
}
