package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import dev.nts.kernel.system.OpenFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/**
 * A terminal. When reading stops, the next key may be meant for a child process. Java can call off a read only by
 * closing its channel, so reads go through a channel of their own.
 */
final class TerminalStream extends DescriptorStream {
    /** Null if the terminal is another user's, as after su. Its descriptor can be read all the same. */
    private volatile @Nullable FileChannel own;

    private boolean isRaw;

    TerminalStream(Loop loop, int descriptor, OpenFile file) {
        super(loop, descriptor, file);
    }

    @Override
    void prepareRead() {
        FileChannel channel = own;
        if (channel == null || !channel.isOpen()) Errno.perform(() -> own = FileChannel.open(file.path()));
    }

    @Override
    int readBlocking(ByteBuffer into) throws IOException {
        FileChannel channel = own;
        if (channel == null) return super.readBlocking(into);
        try {
            return Math.max(channel.read(into), 0);
        } catch (ClosedChannelException calledOff) {
            throw new Errno(Errno.EINTR);
        }
    }

    @Override
    void setReading(boolean isReading) throws IOException {
        super.setReading(isReading);
        if (!isReading) suspend();
    }

    @Override
    void suspend() {
        FileChannel channel = own;
        if (channel != null) Errno.perform(channel::close);
    }

    @Override
    void setOption(Option option, int value) throws IOException {
        if (option != Option.RAW_MODE) {
            super.setOption(option, value);
        } else if (isRaw != (value != 0)) {
            RawMode.set(file.path().toFile(), value != 0);
            isRaw = !isRaw;
        }
    }

    @Override
    void release() throws IOException {
        setReading(false);
        super.release();
    }
}
