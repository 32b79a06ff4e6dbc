package dev.nts.build;

import dev.nts.backend.jvm.ClassFiles;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Toolchain;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.JavaUse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** One build of a product: for one target, and of a C library in one linkage. Its settings have been checked. */
public final class Job {
    /** @param files the product first, and then what goes with it */
    public record Built(List<Path> files, List<Diagnostic> warnings) {}

    final Product product;

    private final Path output;
    private final BuildOptions options;
    private final Packaging packaging;

    Job(Product product, BuildOptions options, Packaging packaging, Path output) {
        this.product = product;
        this.options = options;
        this.packaging = packaging;
        this.output = output;
    }

    /** As the command line names the product. */
    public String name() {
        return product.label;
    }

    /** The name, and what tells this build from the product's others. */
    public String description() {
        String linkage = options.product().isLibrary() ? " as a " + Words.of(options.product()) : "";
        return name()
                + linkage
                + (options.target() == Target.HOST
                        ? ""
                        : " for " + options.target().triple());
    }

    /** Refuses a native build whose C compiler is not installed. */
    public void requireToolchain() {
        if (!options.targetsJvm()) Toolchain.require(System.getenv(), options.target());
    }

    public Built build(Compiler compiler) {
        return switch (product.type) {
            case NATIVE_APP, NATIVE_LIBRARY, JVM_APP ->
                new Built(List.of(output), compiler.build(product.entry(), options, output));
            case JVM_LIBRARY -> with(compiler, this::writeJvmLibrary);
            case ANDROID_APP -> android(compiler).app(packaging, output);
            case ANDROID_LIBRARY -> android(compiler).library(output);
        };
    }

    public Compiler.Checked check(Compiler compiler) {
        return with(compiler, pipeline -> new Compiler.Checked(pipeline.check(), pipeline.warnings()));
    }

    public String explain(Compiler compiler, boolean packages, boolean json) {
        return with(compiler, pipeline -> pipeline.explain(new Compiler.ExplainOptions(options, packages, json)));
    }

    public Path entry() {
        return product.entry();
    }

    public Path output() {
        return output;
    }

    public BuildOptions options() {
        return options;
    }

    private <T> T with(Compiler compiler, Function<Pipeline, T> work) {
        return switch (product.type) {
            case NATIVE_APP, NATIVE_LIBRARY, JVM_APP ->
                compiler.with(product.entry(), options, JavaUse.Role.PROGRAM, List.of(), work);
            case JVM_LIBRARY -> compiler.with(product.entry(), options, JavaUse.Role.LIBRARY, List.of(), work);
            case ANDROID_APP, ANDROID_LIBRARY -> android(compiler).inspect(work);
        };
    }

    private AndroidProducts android(Compiler compiler) {
        return new AndroidProducts(compiler, product, options);
    }

    /** Every file that the build writes. */
    List<Path> outputs() {
        return switch (product.type) {
            case NATIVE_APP, JVM_APP, ANDROID_LIBRARY -> List.of(output);
            case NATIVE_LIBRARY ->
                Stream.concat(Stream.of(output), CLibrary.filesBeside(output).stream())
                        .toList();
            case JVM_LIBRARY -> List.of(output, sourcesJar());
            case ANDROID_APP ->
                packaging.release() ? List.of(output, AndroidProducts.mappingOf(output)) : List.of(output);
        };
    }

    /** Refuses now what would otherwise stop the build after other products were made. */
    void checkOutputs() {
        if (options.product().isLibrary()) CLibrary.checkName(output, options);
        try {
            outputs().forEach(file -> new OutputFile(file, List.of(product.entry())));
        } catch (DiagnosticException refused) {
            throw product.outputSetting()
                    .error(refused.diagnostics().getFirst().cause(), "choose another file with `output` or -o");
        }
    }

    private Path sourcesJar() {
        return output.resolveSibling(String.valueOf(output.getFileName()).replaceFirst("(\\.jar)?$", "-sources.jar"));
    }

    private Built writeJvmLibrary(Pipeline pipeline) {
        String packageName = product.packageName("package");
        var jar = new OutputFile(output, pipeline.inputs());
        var sourcesJar = new OutputFile(sourcesJar(), pipeline.inputs());
        JvmProgram program = pipeline.forJvm();
        Map<String, String> api = program.apiSources(packageName, product.className());
        ClassFiles classes = program.libraryClasses(packageName, api);
        jar.produce(
                file -> MergedJar.write(file, Map.of("Automatic-Module-Name", packageName), classes, program.packed()));
        sourcesJar.produce(file -> JarWriter.writeTexts(file, api));
        return new Built(outputs(), pipeline.warnings());
    }
}
