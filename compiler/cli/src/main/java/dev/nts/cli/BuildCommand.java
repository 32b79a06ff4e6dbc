package dev.nts.cli;

import dev.nts.build.BuildOptions;
import dev.nts.build.Compiler;
import dev.nts.build.Form;
import dev.nts.build.Job;
import dev.nts.build.Packaging;
import dev.nts.build.Products;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Renderer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "build", sortOptions = false, description = "Build a program, or the products of nts.config.ts.")
final class BuildCommand implements Runnable {
    @Parameters(
            arity = "0..1",
            paramLabel = Subject.LABEL,
            description = "The program's entry file, a product or a package. The default is every product.")
    @Nullable
    String subject;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description =
                    "Where to write (default: FILE's name without its extension in this folder, or build/PRODUCT).")
    @Nullable
    Path output;

    @Option(
            names = "--emit",
            paramLabel = "FORM",
            description = "Stop early and print the snapshot, hir, mir or source, or write it to OUT.")
    @Nullable
    Form form;

    @Mixin
    BuildFlags flags = new BuildFlags();

    @Mixin
    AndroidFlags android = new AndroidFlags();

    @Override
    public void run() {
        switch (Subject.of(subject, "build")) {
            case Subject.File(Path entry) -> buildFile(entry);
            case Subject.Configured products -> buildProducts(products);
        }
    }

    private void buildProducts(Subject.Configured products) {
        if (form != null) throw refusal("--emit goes with a file, and not with a product", "name the entry file");
        List<Job> jobs = products.plan(flags.common, flags.request()).toBuild(android.packaging(), output);
        jobs.forEach(Job::requireToolchain);
        for (Job job : jobs) {
            Job.Built built = jobs.size() == 1 ? flags.common.withCompiler(job::build) : buildAmongOthers(job);
            System.err.print(Renderer.render(built.warnings()));
            built.files().forEach(file -> System.out.println(job.name() + ": " + file));
        }
    }

    private Job.Built buildAmongOthers(Job job) {
        try {
            return flags.common.withCompiler(job::build);
        } catch (DiagnosticException refused) {
            List<Diagnostic> errors = new ArrayList<>(refused.diagnostics());
            errors.set(0, errors.getFirst().withNote("while building " + job.description()));
            throw new DiagnosticException(errors);
        }
    }

    private void buildFile(Path entry) {
        if (!android.packaging().equals(Packaging.DEFAULTS))
            throw refusal(
                    "--release, --aab and the key's options are for an Android app",
                    "describe the app in " + Products.CONFIG_NAME + ", and name no file");
        BuildOptions options = flags.request().resolve();
        Form emitted = form;
        if (emitted != null) {
            String text = flags.common.withCompiler(compiler -> emit(compiler, entry, options, emitted));
            System.out.print(text);
            return;
        }
        Path built = output == null ? defaultOutput(entry, options) : output;
        List<Diagnostic> warnings = flags.common.withCompiler(compiler -> compiler.build(entry, options, built));
        System.err.print(Renderer.render(warnings));
    }

    /** Returns what is to be printed. */
    private String emit(Compiler compiler, Path entry, BuildOptions options, Form emitted) {
        if (output == null) return compiler.emit(entry, options, emitted);
        compiler.emit(entry, options, emitted, output);
        return "";
    }

    private static Path defaultOutput(Path entry, BuildOptions options) {
        String name = String.valueOf(entry.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
        return Path.of(options.fileName(name));
    }

    private static DiagnosticException refusal(String cause, String help) {
        return new DiagnosticException(Diagnostic.error(cause, help));
    }
}
