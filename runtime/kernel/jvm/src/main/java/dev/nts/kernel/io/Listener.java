package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.StandardSocketOptions;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A socket that accepts connections. */
final class Listener extends Handle {
    final ServerSocketChannel channel;
    final Family family;

    /** Java cannot tell the system so. We reset what comes over IPv4 instead. */
    boolean isIpv6Only;

    /** Of a Unix-domain socket, once it is bound. */
    @Nullable
    Path file;

    Listener(Loop loop, ServerSocketChannel channel, Family family) {
        super(loop);
        this.channel = channel;
        this.family = family;
    }

    void start() throws IOException {
        loop.register(channel, SelectionKey.OP_ACCEPT, this);
    }

    @Override
    void onReady(int operations) {
        int status = Errno.perform(this::accept);
        if (status < 0) queue(Event.Kind.CONNECTION, status);
    }

    private void accept() throws IOException {
        SocketChannel accepted = channel.accept();
        if (accepted == null) return;
        if (isIpv6Only && accepted.socket().getInetAddress() instanceof Inet4Address) {
            accepted.setOption(StandardSocketOptions.SO_LINGER, 0).close();
            return;
        }
        queue(Event.Kind.CONNECTION, new Connection(loop, accepted, family).id);
    }

    @Override
    void release() throws IOException {
        channel.close();
        // Until the selector has seen that, the port is still taken.
        loop.selector.selectNow();
        if (file != null) Files.deleteIfExists(file);
    }
}
