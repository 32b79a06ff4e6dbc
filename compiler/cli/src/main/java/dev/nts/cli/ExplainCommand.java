package dev.nts.cli;

import dev.nts.build.BuildRequest;
import dev.nts.build.Compiler;
import dev.nts.build.Job;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Show what stays dynamic, boxed or guarded, and what makes the executable large.")
final class ExplainCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = Subject.LABEL, description = "The program's entry file, or a product.")
    @Nullable
    String subject;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(names = "--packages", description = "Also show what is found in packages.")
    boolean packages;

    @Option(names = "--no-check", description = "Go on despite type errors.")
    boolean noCheck;

    @Mixin
    TargetFlags target = new TargetFlags();

    @Mixin
    CommonFlags flags = new CommonFlags();

    @Override
    public void run() {
        BuildRequest request = target.request().checkTypes(!noCheck);
        String report = switch (Subject.of(subject, "explain")) {
            case Subject.File(Path entry) -> {
                var options = new Compiler.ExplainOptions(request.resolve(), packages, json);
                yield flags.withCompiler(compiler -> compiler.explain(entry, options));
            }
            case Subject.Configured products -> {
                Job job = products.plan(flags, request).toExplain();
                yield flags.withCompiler(compiler -> job.explain(compiler, packages, json));
            }
        };
        System.out.print(report);
    }
}
