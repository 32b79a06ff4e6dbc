package dev.nts.kernel.io;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.nts.kernel.system.Errno;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;

/** Our end of a child's pipe. It goes one way, where Node's goes both. */
final class ChildPipe extends BlockingStream {
    /** A pipe has room for at least a page. */
    private static final int SURE_ROOM = 4096;

    final Path fifo;

    /** Whether we write, and the child reads. */
    final boolean isInput;

    /** Opens when nothing more will be read. */
    final CountDownLatch ended = new CountDownLatch(1);

    private final FileChannel channel;
    private int sureRoom = SURE_ROOM;

    private ChildPipe(Loop loop, Path fifo, boolean isInput, FileChannel channel) {
        super(loop);
        this.fifo = fifo;
        this.isInput = isInput;
        this.channel = channel;
    }

    /** The pipe must be held open. */
    static ChildPipe open(Loop loop, Path fifo, boolean isInput) throws IOException {
        return new ChildPipe(loop, fifo, isInput, FileChannel.open(fifo, isInput ? WRITE : READ));
    }

    /** Another writer may now fill it. */
    void share() {
        sureRoom = 0;
    }

    @Override
    int readBlocking(ByteBuffer into) throws IOException {
        return isInput ? 0 : Math.max(channel.read(into), 0);
    }

    @Override
    int writeBlocking(ByteBuffer bytes) throws IOException {
        return channel.write(bytes);
    }

    /** So a short input gets to the child even if the program then blocks or ends. */
    @Override
    void writeAtOnce(ByteBuffer bytes) throws IOException {
        if (!isInput) throw new Errno(Errno.ENOTSUP);
        sureRoom = Math.max(sureRoom - bytes.remaining(), 0);
        if (sureRoom > 0) pour(bytes, channel::write);
    }

    @Override
    void onEnd() {
        ended.countDown();
    }

    @Override
    void endOutput() throws IOException {
        if (isInput) channel.close();
    }

    @Override
    void release() throws IOException {
        ended.countDown();
        channel.close();
        Files.deleteIfExists(fifo);
    }
}
