package dev.nts.cli;

import dev.nts.build.Progress;
import java.io.PrintStream;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;

/** Shows on a terminal what a long build is doing, and leaves no trace. A quick build shows nothing. */
final class StatusLine implements Progress, AutoCloseable {
    private static final long DELAY_MILLIS = 1000;
    private static final long REDRAW_MILLIS = 250;
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintStream terminal;
    private final Timer timer = new Timer("status line", true);
    private final long started = System.nanoTime();
    private String stage = "";
    private String count = "";
    private boolean drawn;
    private boolean closed;

    StatusLine(PrintStream terminal) {
        this.terminal = terminal;
        TimerTask redraw = new TimerTask() {
            @Override
            public void run() {
                draw();
            }
        };
        timer.schedule(redraw, DELAY_MILLIS, REDRAW_MILLIS);
    }

    @Override
    public synchronized void begin(String next) {
        stage = next;
        count = "";
    }

    @Override
    public synchronized void advance(int done, int total) {
        count = " " + done + "/" + total;
    }

    private synchronized void draw() {
        if (closed) return;
        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started);
        terminal.print(ERASE_LINE + "building: " + stage + count + " (" + seconds + " s)");
        terminal.flush();
        drawn = true;
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.cancel();
        if (drawn) terminal.print(ERASE_LINE);
        terminal.flush();
    }
}
