package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A connection, a pipe or a terminal. */
abstract class Stream extends Handle {
    /** In the order of their numbers. */
    enum Option {
        READING,
        NO_DELAY,
        KEEP_ALIVE,
        RAW_MODE,
        RESET_ON_CLOSE
    }

    /** Java copies all that it is asked to write into a native buffer, however little the system takes. */
    private static final int MOST_AT_ONCE = 256 << 10;

    /** Writes some of the bytes, and says how many. */
    interface Sink {
        int write(ByteBuffer bytes) throws IOException;
    }

    /** What is left of the write that is waiting. */
    @Nullable
    ByteBuffer unwritten;

    private boolean isShutDown;

    Stream(Loop loop) {
        super(loop);
    }

    abstract void setReading(boolean isReading) throws IOException;

    /** Only what cannot block. */
    abstract void writeAtOnce(ByteBuffer bytes) throws IOException;

    /** Must lead to {@link #finishWriting}. */
    abstract void startWriting(ByteBuffer bytes);

    abstract void endOutput() throws IOException;

    void setOption(Option option, int value) throws IOException {
        if (option == Option.READING) setReading(value != 0);
        if (option == Option.RAW_MODE) throw new Errno(Errno.ENOTTY);
        if (option == Option.RESET_ON_CLOSE) throw new Errno(Errno.EINVAL);
    }

    /** As a Buffer, since Android lacks ByteBuffer's own forms of this, and of {@code clear} and {@code flip}. */
    static void moveTo(Buffer buffer, int position) {
        buffer.position(position);
    }

    /** Until all is written, or the sink takes nothing. */
    static void pour(ByteBuffer bytes, Sink sink) throws IOException {
        for (int taken = 1; taken > 0 && bytes.hasRemaining(); ) {
            int count = Math.min(bytes.remaining(), MOST_AT_ONCE);
            taken = sink.write(ByteBuffer.wrap(bytes.array(), bytes.position(), count));
            moveTo(bytes, bytes.position() + taken);
        }
    }

    final int tryWrite(ByteBuffer bytes) throws IOException {
        if (isShutDown) throw new Errno(Errno.EPIPE);
        int start = bytes.position();
        writeAtOnce(bytes);
        return bytes.position() - start;
    }

    final void write(ByteBuffer bytes) throws Errno {
        if (isShutDown) throw new Errno(Errno.EPIPE);
        unwritten = bytes;
        startWriting(bytes);
    }

    final void finishWriting(int status) {
        unwritten = null;
        queue(Event.Kind.WRITTEN, status);
        if (isShutDown) finishShuttingDown();
    }

    final void shutDown() throws Errno {
        if (isShutDown) throw new Errno(Errno.ENOTCONN);
        isShutDown = true;
        if (unwritten == null) loop.beforeNextWait(this::finishShuttingDown);
    }

    private void finishShuttingDown() {
        if (!isClosed()) queue(Event.Kind.SHUT_DOWN, Errno.perform(this::endOutput));
    }
}
