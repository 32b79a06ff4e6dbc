package dev.nts.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one process that {@code nts dev} has running, with the user's own streams and environment. */
final class RunningProgram implements AutoCloseable {
    /** How long a program has to end after SIGTERM. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private static final Duration CENSUS_INTERVAL = Duration.ofMillis(200);

    private final Set<ProcessHandle> family = ConcurrentHashMap.newKeySet();
    private final boolean isJar;
    private final List<String> arguments;
    private final Consumer<String> say;
    private volatile @Nullable Process process;
    private boolean isClosed;

    RunningProgram(boolean isJar, List<String> arguments, Consumer<String> say) {
        this.isJar = isJar;
        this.arguments = arguments;
        this.say = say;
        Shutdown.first(this::close);
    }

    boolean isRunning() {
        return process instanceof Process running && running.isAlive();
    }

    /** The old one has ended, and so let go of its ports, before the new one starts. */
    synchronized void restart(Path executable) {
        stop();
        if (isClosed) return;
        try {
            Process started = command(executable).start();
            process = started;
            Thread.ofVirtual().start(() -> followFamily(started));
            var _ = started.onExit().thenRun(() -> {
                if (started.equals(process))
                    say.accept("the program exited with " + started.exitValue() + "; waiting for changes");
            });
        } catch (IOException failure) {
            say.accept("cannot start the program: " + failure.getMessage());
        }
    }

    /** Once the program has ended, its children can no longer be found through it. */
    private void followFamily(Process started) {
        try {
            do {
                started.descendants().forEach(family::add);
                family.removeIf(member -> !member.isAlive());
            } while (!started.waitFor(CENSUS_INTERVAL));
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private ProcessBuilder command(Path executable) {
        List<String> words = new ArrayList<>();
        if (isJar) words.addAll(List.of(System.getProperty("nts.java"), "-jar"));
        words.add(executable.toString());
        words.addAll(arguments);
        ProcessBuilder command = new ProcessBuilder(words).inheritIO();
        // The launcher sets this for the compiler, and passes on what it was.
        command.environment().compute("LC_ALL", (_, _) -> System.getProperty("nts.locale"));
        return command;
    }

    private void stop() {
        Process running = process;
        process = null;
        if (running == null) return;
        family.add(running.toHandle());
        running.descendants().forEach(family::add);
        family.forEach(ProcessHandle::destroy);
        running.onExit()
                .completeOnTimeout(running, GRACE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        running.descendants().forEach(family::add);
        family.forEach(ProcessHandle::destroyForcibly);
        running.onExit().join();
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        stop();
    }
}
