package dev.nts.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A JVM in which {@link JarDriver} runs the tests of a jar. One that a test hangs or ends is replaced. */
final class JarProcess implements AutoCloseable {
    private static final int MOST_LINES = 10_000;

    /** The limit is on wall time here, which the JIT and other jobs take some of. */
    private static final int WAITING_MULTIPLE = 4;

    private final Path jar;
    private @Nullable Process process;
    private BlockingQueue<String> printed = new LinkedBlockingQueue<>();

    JarProcess(Path jar) {
        this.jar = jar;
    }

    Execution run(List<String> arguments, Duration limit) throws IOException {
        if (process == null) process = start();
        process.outputWriter(UTF_8)
                .append(String.join("\t", arguments))
                .append('\n')
                .flush();
        long deadline = System.nanoTime() + limit.multipliedBy(WAITING_MULTIPLE).toNanos();
        List<String> lines = new ArrayList<>();
        for (String line = next(deadline); line != null; line = next(deadline)) {
            if (line.startsWith(JarDriver.ENDED)) {
                int code = Integer.parseInt(line.substring(JarDriver.ENDED.length()));
                if (code != 0) close();
                return new Execution(lines, code, false);
            }
            if (lines.size() < MOST_LINES && !line.isEmpty()) lines.add(line);
        }
        close();
        return new Execution(List.of(), 0, true);
    }

    private @Nullable String next(long deadline) throws IOException {
        try {
            return System.nanoTime() > deadline
                    ? null
                    : printed.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while a test was running");
        }
    }

    private Process start() throws IOException {
        String driver = Path.of(URI.create(JarDriver.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                .toString();
        var builder = new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                jar + File.pathSeparator + driver,
                JarDriver.class.getName());
        builder.redirectErrorStream(true).environment().put("TZ", "UTC");
        Process started = builder.start();
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        printed = lines;
        Thread.ofVirtual().start(() -> relay(started, lines));
        return started;
    }

    private static void relay(Process from, BlockingQueue<String> to) {
        try {
            from.inputReader(UTF_8).lines().forEach(to::add);
        } catch (UncheckedIOException killed) {
            to.add(killed.toString());
        }
        to.add(JarDriver.ENDED + 1);
    }

    @Override
    public void close() {
        if (process != null) process.destroyForcibly();
        process = null;
    }
}
