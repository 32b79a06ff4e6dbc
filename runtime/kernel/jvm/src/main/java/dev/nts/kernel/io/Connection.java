package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;

/** A socket that is connected, or is to be. */
final class Connection extends Stream {
    final SocketChannel channel;
    final Family family;
    private final SelectionKey key;
    private boolean isReading;

    /** From the call of connect until its event. */
    private boolean isConnecting;

    Connection(Loop loop, SocketChannel channel, Family family) throws IOException {
        super(loop);
        this.channel = channel;
        this.family = family;
        key = loop.register(channel, 0, this);
    }

    /** As in libuv, a refusal is told by the event, even if it is known at once. */
    void connect(SocketAddress peer) throws Errno {
        isConnecting = true;
        int status = Errno.perform(() -> channel.connect(peer));
        if (status < 0 && status != -Errno.ECONNREFUSED && family != Family.UNIX) throw new Errno(-status);
        if (status < 0 || channel.isConnected()) loop.beforeNextWait(() -> finishConnecting(status));
        else key.interestOps(SelectionKey.OP_CONNECT);
    }

    private void finishConnecting(int status) {
        isConnecting = false;
        queue(Event.Kind.CONNECTED, status);
        if (status < 0 && unwritten != null) finishWriting(-Errno.ECANCELED);
        updateInterest();
    }

    /** Java closes a channel that fails to connect. */
    private void updateInterest() {
        if (isConnecting || !key.isValid()) return;
        key.interestOps((isReading ? SelectionKey.OP_READ : 0) | (unwritten != null ? SelectionKey.OP_WRITE : 0));
    }

    @Override
    void onReady(int operations) {
        if ((operations & SelectionKey.OP_CONNECT) != 0) {
            int status = Errno.perform(channel::finishConnect);
            if (status < 0 || channel.isConnected()) finishConnecting(status);
        }
        if ((operations & SelectionKey.OP_READ) != 0) read();
        if ((operations & SelectionKey.OP_WRITE) != 0 && unwritten != null) writeMore(unwritten);
    }

    /** Once for each wait, so that a fast peer cannot get far ahead of a reader that is about to pause. */
    private void read() {
        ByteBuffer room = loop.room;
        moveTo(room, 0);
        try {
            if (channel.read(room) < 0) endInput(0);
        } catch (IOException failure) {
            endInput(-Errno.of(failure));
        }
        if (room.position() == 0) return;
        byte[] data = new byte[room.position()];
        moveTo(room, 0);
        room.get(data);
        queue(Event.Kind.DATA, data.length, 0, data);
    }

    private void endInput(int status) {
        setReading(false);
        queue(Event.Kind.END, status);
    }

    private void writeMore(ByteBuffer bytes) {
        int status = Errno.perform(() -> writeAtOnce(bytes));
        if (status == 0 && bytes.hasRemaining()) return;
        finishWriting(status);
        updateInterest();
    }

    @Override
    void setReading(boolean isReading) {
        this.isReading = isReading;
        updateInterest();
    }

    @Override
    void writeAtOnce(ByteBuffer bytes) throws IOException {
        if (!isConnecting) pour(bytes, channel::write);
    }

    @Override
    void startWriting(ByteBuffer bytes) {
        updateInterest();
    }

    @Override
    void endOutput() throws IOException {
        if (!channel.isConnected()) throw new Errno(Errno.ENOTCONN);
        channel.shutdownOutput();
    }

    @Override
    void setOption(Option option, int value) throws IOException {
        if (family == Family.UNIX) super.setOption(option, value);
        else if (option == Option.NO_DELAY) channel.setOption(StandardSocketOptions.TCP_NODELAY, value != 0);
        else if (option == Option.KEEP_ALIVE) keepAlive(value);
        else if (option == Option.RESET_ON_CLOSE) channel.setOption(StandardSocketOptions.SO_LINGER, 0);
        else super.setOption(option, value);
    }

    private void keepAlive(int seconds) throws IOException {
        channel.setOption(StandardSocketOptions.SO_KEEPALIVE, seconds >= 0);
        if (seconds > 0) Sockets.setIfSupported(channel, "TCP_KEEPIDLE", seconds);
    }

    @Override
    void release() throws IOException {
        channel.close();
    }
}
