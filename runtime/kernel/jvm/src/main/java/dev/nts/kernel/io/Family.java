package dev.nts.kernel.io;

import dev.nts.kernel.Platform;
import dev.nts.kernel.system.Errno;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;

/** The kinds of socket. Android opens only one, which serves both versions of IP. */
enum Family {
    IPV4,
    IPV6,
    UNIX;

    static Family of(String ip) {
        return ip.indexOf(':') >= 0 ? IPV6 : IPV4;
    }

    SocketChannel openSocket() throws IOException {
        try {
            return Platform.IS_ANDROID ? SocketChannel.open() : SocketChannel.open(protocol());
        } catch (UnsupportedOperationException lacking) {
            throw new Errno(Errno.EAFNOSUPPORT);
        }
    }

    ServerSocketChannel openServer() throws IOException {
        try {
            return Platform.IS_ANDROID ? ServerSocketChannel.open() : ServerSocketChannel.open(protocol());
        } catch (UnsupportedOperationException lacking) {
            throw new Errno(Errno.EAFNOSUPPORT);
        }
    }

    private StandardProtocolFamily protocol() {
        if (this == UNIX) return StandardProtocolFamily.UNIX;
        return this == IPV4 ? StandardProtocolFamily.INET : StandardProtocolFamily.INET6;
    }
}
