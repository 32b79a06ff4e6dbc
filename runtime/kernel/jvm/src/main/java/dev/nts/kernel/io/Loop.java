package dev.nts.kernel.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Waits for some handles, and queues their events. The program takes all of those before the next wait. */
final class Loop {
    private static final double LONGEST_WAIT_MILLIS = 1e9;

    final Handles handles;
    final @Nullable Loop outer;
    final Selector selector = Selector.open();
    final FolderWatch folders = new FolderWatch(this);

    /** Every socket reads into this. Java would copy through a direct buffer anyway. */
    final ByteBuffer room = ByteBuffer.allocateDirect(Event.MOST_DATA);

    private final Queue<Event> events = new ArrayDeque<>();
    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> beforeWait = new ArrayDeque<>();

    Loop(Handles handles, @Nullable Loop outer) throws IOException {
        this.handles = handles;
        this.outer = outer;
    }

    SelectionKey register(SelectableChannel channel, int operations, Handle handle) throws IOException {
        return channel.configureBlocking(false).register(selector, operations, handle);
    }

    void queue(Event event) {
        events.add(event);
    }

    @Nullable
    Event poll() {
        return events.poll();
    }

    /** From any thread. Ends a wait, in which the work is then run. */
    synchronized void post(Runnable work) {
        if (!selector.isOpen()) return;
        posted.add(work);
        selector.wakeup();
    }

    /** Runs the work once the program has dealt with the events so far. */
    void beforeNextWait(Runnable work) {
        beforeWait.add(work);
    }

    /** False if there was nothing but the passing of time. */
    boolean await(double milliseconds) throws IOException {
        if (!events.isEmpty()) return true;
        for (int left = beforeWait.size(); left > 0; left--) beforeWait.remove().run();
        boolean mayWait = milliseconds > 0 && events.isEmpty() && posted.isEmpty();
        if (mayWait) selector.select((long) Math.ceil(Math.min(milliseconds, LONGEST_WAIT_MILLIS)));
        else selector.selectNow();
        serveReadyChannels();
        return runPosted() || !events.isEmpty();
    }

    private void serveReadyChannels() {
        for (SelectionKey key : selector.selectedKeys()) {
            if (key.isValid()) ((Handle) key.attachment()).onReady(key.readyOps() & key.interestOps());
        }
        selector.selectedKeys().clear();
    }

    /** Only what is there now, so that a busy thread does not starve the program. */
    private boolean runPosted() {
        int count = posted.size();
        for (int i = 0; i < count; i++) posted.remove().run();
        return count > 0;
    }

    synchronized void close() throws IOException {
        handles.forEachOf(this, Handle::close);
        folders.close();
        selector.close();
    }
}
