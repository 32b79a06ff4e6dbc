package dev.nts.cli;

import dev.nts.build.BuildOptions;
import dev.nts.build.Compiler;
import dev.nts.build.Job;
import dev.nts.build.Mistakes;
import dev.nts.diagnostics.Renderer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Report type errors and what cannot be compiled, without building.")
final class CheckCommand implements Runnable {
    @Parameters(
            arity = "0..1",
            paramLabel = Subject.LABEL,
            description = "The program's entry file, a product or a package. The default is every product.")
    @Nullable
    String subject;

    @Mixin
    TargetFlags target = new TargetFlags();

    @Mixin
    CommonFlags flags = new CommonFlags();

    @Override
    public void run() {
        switch (Subject.of(subject, "check")) {
            case Subject.File(Path entry) -> {
                BuildOptions options = target.request().resolve();
                report("", flags.withCompiler(compiler -> compiler.check(entry, options)));
            }
            case Subject.Configured products ->
                Mistakes.forEach(products.plan(flags, target.request()).toCheck(), this::check);
        }
    }

    private void check(Job job) {
        report(job.description() + ": ", flags.withCompiler(job::check));
    }

    private static void report(String prefix, Compiler.Checked checked) {
        System.err.print(Renderer.render(checked.warnings()));
        int modules = checked.modules();
        System.out.println(prefix + "no errors in " + modules + (modules == 1 ? " module" : " modules"));
    }
}
