package dev.nts.conformance;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** What one process printed, and how it ended. */
record Execution(List<String> lines, int exitCode, boolean timedOut) {
    private static final int MOST_OUTPUT_BYTES = 1 << 20;
    private static final Duration POLL = Duration.ofMillis(100);

    /** The limit is on processor time, so that a busy machine fails nothing. This multiple of it ends a sleeper. */
    private static final int WAITING_MULTIPLE = 12;

    /** @param output a file for what it prints */
    static Execution of(List<String> command, Path output, Duration limit) throws IOException {
        var builder = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        builder.environment().put("TZ", "UTC");
        Process process = builder.start();
        try {
            if (!endsWithin(process, limit)) return new Execution(List.of(), 0, true);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while a test was running");
        } finally {
            process.destroyForcibly();
        }
        try (InputStream printed = Files.newInputStream(output)) {
            String text = new String(printed.readNBytes(MOST_OUTPUT_BYTES), StandardCharsets.UTF_8);
            return new Execution(text.lines().toList(), process.exitValue(), false);
        }
    }

    private static boolean endsWithin(Process process, Duration limit) throws InterruptedException {
        for (long polls = limit.multipliedBy(WAITING_MULTIPLE).dividedBy(POLL); polls > 0; polls--) {
            if (process.waitFor(POLL.toMillis(), TimeUnit.MILLISECONDS)) return true;
            if (process.info().totalCpuDuration().orElse(Duration.ZERO).compareTo(limit) > 0) break;
        }
        return false;
    }

    boolean endedInOrder() {
        return !timedOut && exitCode == 0;
    }

    /** The rest of the first line that starts so. */
    Optional<String> after(String prefix) {
        return lines.stream()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .findFirst();
    }
}
