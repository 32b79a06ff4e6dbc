package dev.nts.kernel.io;

import dev.nts.kernel.system.Descriptors;
import dev.nts.kernel.system.Errno;
import dev.nts.kernel.system.OpenFile;
import dev.nts.kernel.system.Terminals;
import java.io.IOException;
import java.nio.ByteBuffer;

/** A descriptor that leads to a pipe or a socket, as standard input may. */
class DescriptorStream extends BlockingStream {
    final OpenFile file;
    final int descriptor;

    DescriptorStream(Loop loop, int descriptor, OpenFile file) {
        super(loop);
        this.descriptor = descriptor;
        this.file = file;
    }

    static DescriptorStream open(Loop loop, int descriptor) throws IOException {
        OpenFile file = OpenFile.of(descriptor);
        if (Terminals.isTerminal(descriptor)) return new TerminalStream(loop, descriptor, file);
        if (!file.isPipeOrSocket()) throw new Errno(Errno.EINVAL);
        return new DescriptorStream(loop, descriptor, file);
    }

    @Override
    int readBlocking(ByteBuffer into) throws IOException {
        return file.read(into, -1);
    }

    @Override
    int writeBlocking(ByteBuffer bytes) throws IOException {
        return file.write(bytes, -1);
    }

    /** As in Node, writes to the standard streams block, so that an exit loses none. */
    @Override
    void writeAtOnce(ByteBuffer bytes) throws IOException {
        if (descriptor < OpenFile.STANDARD_COUNT) pour(bytes, this::writeBlocking);
    }

    @Override
    void endOutput() throws IOException {
        throw new Errno(Errno.ENOTSOCK);
    }

    @Override
    void release() throws IOException {
        if (descriptor >= OpenFile.STANDARD_COUNT) Descriptors.closeFile(descriptor);
    }
}
