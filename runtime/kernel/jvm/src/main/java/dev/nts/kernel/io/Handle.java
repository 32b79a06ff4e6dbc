package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import java.io.IOException;

/** Something that the program knows by a number, and that has events. */
abstract class Handle {
    final Loop loop;
    final int id;
    private boolean isClosed;

    Handle(Loop loop) {
        this.loop = loop;
        id = loop.handles.add(this);
    }

    /** Gives back what it holds of the system's. */
    abstract void release() throws IOException;

    /** The selector has found these operations ready, though that may have been before the program last ran. */
    void onReady(int operations) {}

    /** Its loop is to stand still while an inner one runs. */
    void suspend() {}

    final boolean isClosed() {
        return isClosed;
    }

    final void close() {
        if (isClosed) return;
        isClosed = true;
        loop.handles.remove(id);
        // As in libuv, there is nobody to tell of a failure.
        Errno.perform(this::release);
    }

    final void queue(Event.Kind kind, int value) {
        queue(kind, value, 0, Event.NO_DATA);
    }

    final void queue(Event.Kind kind, int value, int extra, byte[] data) {
        loop.queue(new Event(kind, this, value, extra, data));
    }
}
