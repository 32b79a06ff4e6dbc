package dev.nts.kernel.io;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.Platform;
import dev.nts.kernel.system.Errno;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.nio.channels.NetworkChannel;
import org.jspecify.annotations.Nullable;

/** The intrinsics for listening and connecting. */
@Intrinsics
public final class Sockets {
    private static final int IPV6_ONLY = 1;
    private static final int SHARE_PORT = 2;
    private static final int READABLE_BY_ALL = 4;
    private static final int WRITABLE_BY_ALL = 8;

    private Sockets() {}

    public static int ioListen(Instance instance, byte[] address, int port, int backlog, int flags) {
        return Io.attempt(instance, loop -> {
            Family family = familyOf(address, port);
            Listener listener = new Listener(loop, family.openServer(), family);
            return closeIfFailing(listener, () -> {
                if (family == Family.UNIX) {
                    UnixSockets.bind(listener, address, backlog);
                    UnixSockets.openToAll(address, (flags & READABLE_BY_ALL) != 0, (flags & WRITABLE_BY_ALL) != 0);
                } else {
                    bind(listener, Addresses.parse(Bytes.text(address), port), backlog, flags);
                }
                listener.start();
            });
        });
    }

    private static void bind(Listener listener, SocketAddress address, int backlog, int flags) throws IOException {
        if ((flags & SHARE_PORT) != 0 && !setIfSupported(listener.channel, "SO_REUSEPORT", true))
            throw new Errno(Errno.ENOTSUP);
        listener.isIpv6Only = (flags & IPV6_ONLY) != 0 && listener.family == Family.IPV6;
        listener.channel.bind(address, backlog);
    }

    public static int ioConnect(Instance instance, byte[] address, int port, byte[] from, int fromPort) {
        return Io.attempt(instance, loop -> {
            Family family = familyOf(address, port);
            SocketAddress peer =
                    family == Family.UNIX ? UnixSockets.addressOf(address) : Addresses.parse(Bytes.text(address), port);
            Connection connection = new Connection(loop, family.openSocket(), family);
            return closeIfFailing(connection, () -> {
                if (from[0] != 0) connection.channel.bind(Addresses.parse(Bytes.text(from), fromPort));
                else if (fromPort != 0) connection.channel.bind(new InetSocketAddress(fromPort));
                connection.connect(peer);
            });
        });
    }

    private static Family familyOf(byte[] address, int port) throws Errno {
        if (port >= 0) return Family.of(Bytes.text(address));
        if (Platform.IS_ANDROID) throw new Errno(Errno.ENOTSUP);
        return Family.UNIX;
    }

    private static int closeIfFailing(Handle handle, Errno.Action setUp) {
        int status = Errno.perform(setUp);
        if (status == 0) return handle.id;
        handle.close();
        return status;
    }

    /** For the options that only some systems, and some releases of Java, have. */
    @SuppressWarnings("unchecked")
    static <T> boolean setIfSupported(NetworkChannel channel, String name, T value) throws IOException {
        for (SocketOption<?> option : channel.supportedOptions()) {
            if (!option.name().equals(name)) continue;
            channel.setOption((SocketOption<T>) option, value);
            return true;
        }
        return false;
    }

    public static int ioAddress(Instance instance, int id, boolean ofPeer, byte[] result) {
        return Io.attempt(instance, loop -> {
            Handle handle = loop.handles.get(id, Handle.class);
            if (handle instanceof Listener listener)
                return describe(ofPeer ? null : listener.channel.getLocalAddress(), listener.family, result);
            if (!(handle instanceof Connection connection)) return -Errno.ENOTSOCK;
            if (!ofPeer) return describe(connection.channel.getLocalAddress(), connection.family, result);
            if (!connection.channel.isConnected()) return -Errno.ENOTCONN;
            return describe(connection.channel.getRemoteAddress(), connection.family, result);
        });
    }

    private static int describe(@Nullable SocketAddress address, Family family, byte[] result) {
        if (family == Family.UNIX) return -Errno.ENOTSOCK;
        if (!(address instanceof InetSocketAddress known)) return -Errno.ENOTCONN;
        Bytes.fillWith(result, Bytes.of(Addresses.format(known.getAddress(), family)));
        return known.getPort();
    }
}
