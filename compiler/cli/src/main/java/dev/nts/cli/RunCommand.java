package dev.nts.cli;

import dev.nts.build.BuildOptions;
import dev.nts.build.Job;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.Renderer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/**
 * Builds a program and hands it to the launcher, which becomes it. So the program has the user's signals,
 * streams, environment and arguments exactly, and no JVM waits beside it.
 */
@Command(name = "run", sortOptions = false, description = "Build a program, or find it in the cache, and run it.")
final class RunCommand implements Callable<Integer> {
    /** Tells the launcher that standard output holds the number of ARGS and the executable's path. */
    private static final int HAND_OVER = 100;

    private static final int HAND_OVER_JAR = 101;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = Subject.LABEL,
            description = "The program's entry file, or a product. The default is the project's only program.")
    @Nullable
    String subject;

    @Parameters(index = "1..*", paramLabel = "ARGS", description = "For the program: all that follows its name.")
    List<String> arguments = new ArrayList<>();

    @Mixin
    BuildFlags flags = new BuildFlags();

    @Override
    public Integer call() {
        return switch (Subject.of(subject, "run")) {
            case Subject.File(Path entry) -> handOver(entry, flags.request().resolveToRun());
            case Subject.Configured products -> {
                Job job = products.plan(flags.common, flags.request()).toRun();
                yield handOver(job.entry(), job.options());
            }
        };
    }

    private int handOver(Path entry, BuildOptions options) {
        List<Diagnostic> warnings = new ArrayList<>();
        Path executable =
                flags.common.withCompiler(compiler -> compiler.cachedExecutable(entry, options, warnings::addAll));
        System.err.print(Renderer.render(warnings));
        System.out.println(arguments.size() + " " + executable);
        return options.targetsJvm() ? HAND_OVER_JAR : HAND_OVER;
    }
}
