package dev.nts.cli;

import dev.nts.build.Progress;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;

/** Prints how long each stage took. */
final class StageTimes implements Progress, AutoCloseable {
    private final PrintStream out;
    private String stage = "";
    private long started;

    StageTimes(PrintStream out) {
        this.out = out;
    }

    @Override
    public void begin(String next) {
        long now = System.nanoTime();
        if (!stage.isEmpty()) out.printf("%7d ms  %s%n", TimeUnit.NANOSECONDS.toMillis(now - started), stage);
        stage = next;
        started = now;
    }

    @Override
    public void note(String finding) {
        out.println(finding);
    }

    @Override
    public void close() {
        begin("");
    }
}
