package dev.nts.cli;

import dev.nts.build.BuildOptions;
import dev.nts.build.BuildRequest;
import dev.nts.build.Job;
import dev.nts.build.Progress;
import dev.nts.build.Rebuilder;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.Project;
import dev.nts.optimiser.link.Goal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "dev",
        sortOptions = false,
        description = "Run a program, and rebuild and restart it whenever its sources change.")
final class DevCommand implements Runnable {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = Subject.LABEL,
            description = "The program's entry file, or a product. The default is the project's only program.")
    @Nullable
    String subject;

    @Parameters(index = "1..*", paramLabel = "ARGS", description = "For the program: all that follows its name.")
    List<String> arguments = new ArrayList<>();

    @Option(names = "--optimise", description = "Optimise each build, which takes much longer. The default is -O0.")
    boolean optimise;

    @Mixin
    BuildFlags flags = new BuildFlags();

    @Override
    public void run() {
        BuildRequest request = flags.request();
        if (!optimise && !flags.small) request.optimiseFor(Goal.NOTHING);
        switch (Subject.of(subject, "dev")) {
            case Subject.File(Path entry) -> develop(entry, request.resolveToRun());
            case Subject.Configured products -> {
                Job job = products.plan(flags.common, request).toRun();
                develop(job.entry(), job.options());
            }
        }
    }

    /** The status line is not used, since the program shares the terminal. */
    private void develop(Path entry, BuildOptions options) {
        // A mistyped name is an error, and not a file to wait for.
        Project.of(entry);
        StageTimes times = flags.common.times ? new StageTimes(System.err) : null;
        try (var rebuilder =
                        new Rebuilder(CommonFlags.compiler(times == null ? Progress.SILENT : times), entry, options);
                var watcher = new SourceWatcher();
                var program = new RunningProgram(options.targetsJvm(), arguments, DevLoop::say)) {
            new DevLoop(
                            () -> {
                                try (times) {
                                    return rebuilder.build();
                                }
                            },
                            rebuilder::inputs,
                            watcher,
                            program)
                    .run();
        } catch (IOException failure) {
            throw new DiagnosticException(Diagnostic.error(
                    "cannot watch the sources: " + failure.getMessage(),
                    "on Linux, raise fs.inotify.max_user_watches or max_user_instances"));
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
