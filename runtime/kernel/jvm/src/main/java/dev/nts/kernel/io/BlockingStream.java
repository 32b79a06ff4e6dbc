package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A stream that no selector takes, so that each read and write has a thread. A read starts only when the program has
 * dealt with the last and still wants more. It would otherwise take input that is meant for a child process.
 */
abstract class BlockingStream extends Stream {
    private final ByteBuffer room = ByteBuffer.allocate(Event.MOST_DATA);
    private boolean isReading;
    private boolean isReadUnderWay;

    /** The outcome of a read that ended after reading had been stopped. */
    private @Nullable Integer kept;

    BlockingStream(Loop loop) {
        super(loop);
    }

    /** On another thread. Gives zero at the end, and fails with EINTR if it was called off. */
    abstract int readBlocking(ByteBuffer into) throws IOException;

    /** On another thread. */
    abstract int writeBlocking(ByteBuffer bytes) throws IOException;

    /** A thread is about to read. */
    void prepareRead() {}

    void onEnd() {}

    @Override
    void setReading(boolean isReading) throws IOException {
        this.isReading = isReading;
        if (isReading) loop.beforeNextWait(this::readOn);
    }

    private void readOn() {
        if (!isReading || isReadUnderWay || isClosed()) return;
        if (kept != null) {
            onRead(kept);
            return;
        }
        isReadUnderWay = true;
        moveTo(room, 0);
        prepareRead();
        Threads.WAITERS.execute(() -> {
            int count = Errno.attempt(() -> readBlocking(room));
            loop.post(() -> onRead(count));
        });
    }

    private void onRead(int count) {
        isReadUnderWay = false;
        kept = isReading ? null : Integer.valueOf(count);
        if (!isReading) return;
        if (count > 0) {
            queue(Event.Kind.DATA, count, 0, Arrays.copyOf(room.array(), count));
            loop.beforeNextWait(this::readOn);
        } else if (count == -Errno.EINTR) {
            readOn();
        } else {
            isReading = false;
            queue(Event.Kind.END, count);
            onEnd();
        }
    }

    @Override
    void writeAtOnce(ByteBuffer bytes) throws IOException {}

    @Override
    void startWriting(ByteBuffer bytes) {
        Threads.WAITERS.execute(() -> {
            int status = Errno.perform(() -> pour(bytes, this::writeBlocking));
            loop.post(() -> finishWriting(status));
        });
    }
}
