package dev.nts.kernel.system;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a descriptor stands for. */
public final class OpenFile {
    /** How many descriptors are standard streams. */
    public static final int STANDARD_COUNT = 3;

    private static final int TYPE_MASK = 0170000;
    private static final int IS_PIPE = 0010000;
    private static final int IS_SOCKET = 0140000;

    /** Where it was opened. Java can ask a file's status only by a path. */
    volatile Path path;

    private final @Nullable FileChannel reader;
    private final @Nullable FileChannel writer;

    /** Whether a child process may have added to it. */
    private volatile boolean isShared;

    /** A directory has neither channel. */
    OpenFile(Path path, @Nullable FileChannel reader, @Nullable FileChannel writer) {
        this.path = path;
        this.reader = reader;
        this.writer = writer;
    }

    public static OpenFile of(int descriptor) throws Errno {
        return Descriptors.get(descriptor);
    }

    public Path path() {
        return path;
    }

    public boolean isPipeOrSocket() throws IOException {
        long type = FileStatus.number(FileStatus.read(path, true), "mode") & TYPE_MASK;
        return type == IS_PIPE || type == IS_SOCKET;
    }

    public boolean isWritable() {
        return writer != null;
    }

    /**
     * A child is to open the file again, and so will have a position of its own: at the start to read, and at the end to
     * write. This fails unless ours is the same, and from now on keeps ours after what the child writes.
     */
    public void shareByPath(boolean isForReading) throws IOException {
        FileChannel channel = isForReading || writer == null ? reader : writer;
        if (channel == null) throw new Errno(Errno.EBADF);
        if (!Files.exists(path)) throw new Errno(Errno.ENOTSUP);
        if (!Files.isRegularFile(path)) return;
        boolean isAdding = !isForReading && writer != null;
        if (!isShared && channel.position() != (isAdding ? channel.size() : 0)) throw new Errno(Errno.ENOTSUP);
        isShared |= isAdding;
    }

    public int read(ByteBuffer into, double position) throws IOException {
        if (reader == null) throw new Errno(writer == null ? Errno.EISDIR : Errno.EBADF);
        return Math.max(position < 0 ? reader.read(into) : reader.read(into, (long) position), 0);
    }

    public int write(ByteBuffer from, double position) throws IOException {
        if (writer == null) throw new Errno(Errno.EBADF);
        if (isShared) writer.position(writer.size());
        int written = position < 0 ? writer.write(from) : writer.write(from, (long) position);
        // Java cannot both read and append through one channel, and the system would have one position.
        if (position < 0 && reader != null && reader != writer) reader.position(reader.size());
        return written;
    }

    /** Minus one for a directory. */
    long size() throws IOException {
        FileChannel either = reader != null ? reader : writer;
        return either == null ? -1 : either.size();
    }

    void resize(long size) throws IOException {
        if (writer == null) throw new Errno(Errno.EINVAL);
        if (size > writer.size()) {
            writer.write(ByteBuffer.allocate(1), size - 1);
            return;
        }
        long position = writer.position();
        writer.truncate(size);
        writer.position(position);
    }

    void sync() throws IOException {
        if (writer != null) writer.force(true);
    }

    void close() throws IOException {
        if (reader != null) reader.close();
        if (writer != null) writer.close();
    }
}
