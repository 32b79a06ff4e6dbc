package dev.nts.cli;

import dev.nts.build.Compiler;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Show what stays dynamic, boxed or guarded, and what makes the executable large.")
final class ExplainCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The program's entry file.")
    Path entry = Path.of("");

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
        var options = new Compiler.ExplainOptions(
                target.request().checkTypes(!noCheck).resolve(), packages, json);
        String report = flags.withCompiler(compiler -> compiler.explain(entry, options));
        System.out.print(report);
    }
}
