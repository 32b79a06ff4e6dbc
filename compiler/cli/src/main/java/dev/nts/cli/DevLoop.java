package dev.nts.cli;

import dev.nts.build.InternalFault;
import dev.nts.build.Rebuilder;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds, runs, waits for a change, and starts over. Whatever goes wrong in a build, the last good one is left running. */
final class DevLoop {
    private static final int MOST_FILES_NAMED = 3;

    private final Supplier<Rebuilder.Built> build;
    private final Supplier<Set<Path>> inputs;
    private final SourceWatcher watcher;
    private final RunningProgram program;
    private @Nullable Path executable;
    private List<Diagnostic> warnings = List.of();
    private List<Diagnostic> errors = List.of();

    DevLoop(
            Supplier<Rebuilder.Built> build,
            Supplier<Set<Path>> inputs,
            SourceWatcher watcher,
            RunningProgram program) {
        this.build = build;
        this.inputs = inputs;
        this.watcher = watcher;
        this.program = program;
    }

    static void say(String message) {
        System.err.println("nts: " + message);
    }

    /** Only a signal ends it. */
    void run() throws IOException, InterruptedException {
        SortedSet<Path> changed = new TreeSet<>();
        while (true) {
            Instant start = Instant.now();
            rebuild(changed, start);
            changed = watcher.awaitChanges(inputs.get(), start);
        }
    }

    private void rebuild(SortedSet<Path> changed, Instant start) throws IOException, InterruptedException {
        try {
            succeed(build.get(), changed, start);
        } catch (DiagnosticException | InternalFault failure) {
            fail(failure, changed);
        }
    }

    private void succeed(Rebuilder.Built built, SortedSet<Path> changed, Instant start) throws InterruptedException {
        if (!built.warnings().equals(warnings)) System.err.print(Renderer.render(built.warnings()));
        boolean hadErrors = !errors.isEmpty();
        warnings = built.warnings();
        errors = List.of();
        if (built.executable().equals(executable)) {
            if (hadErrors) say(describe(changed) + "; no errors, and the program is as it was");
            return;
        }
        double seconds = Duration.between(start, Instant.now()).toMillis() / 1000.0;
        if (changed.isEmpty()) say(String.format(Locale.ROOT, "built in %.2f s; watching for changes", seconds));
        else say(String.format(Locale.ROOT, "%s; rebuilt in %.2f s, restarting", describe(changed), seconds));
        executable = built.executable();
        program.restart(built.executable());
    }

    /** A file that merely appeared beside the sources, and changed nothing, does not bring the same errors up again. */
    private void fail(RuntimeException failure, SortedSet<Path> changed) throws IOException {
        List<Diagnostic> found = Failures.diagnosticsOf(failure);
        if (found.equals(errors) && Collections.disjoint(changed, inputs.get())) return;
        errors = found;
        watcher.watchFoldersBeside(inputs.get());
        Failures.report(failure, List.of("dev"));
        String state = program.isRunning() ? "the last good build is still running" : "waiting for changes";
        say((changed.isEmpty() ? "" : describe(changed) + "; ") + "the build failed, and " + state);
    }

    private static String describe(SortedSet<Path> changed) {
        Path here = Path.of("").toAbsolutePath();
        String named = changed.stream()
                .limit(MOST_FILES_NAMED)
                .map(file -> (file.startsWith(here) ? here.relativize(file) : file)
                        + (Files.exists(file) ? " changed" : " is gone"))
                .collect(Collectors.joining(", "));
        int others = changed.size() - MOST_FILES_NAMED;
        return others > 0 ? named + ", and " + others + " more" : named;
    }
}
