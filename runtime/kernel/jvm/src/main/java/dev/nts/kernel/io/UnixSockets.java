package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import dev.nts.kernel.system.PathNames;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Sockets that have a path. Android must never load this. */
final class UnixSockets {
    private UnixSockets() {}

    /** An address has room for little more than 100 bytes, so a relative path stays relative where that is shorter. */
    static SocketAddress addressOf(byte[] path) throws Errno {
        if (path[0] == 0) throw new Errno(Errno.EINVAL);
        Path absolute = PathNames.resolve(path);
        Path relative = Paths.get("").toAbsolutePath().relativize(absolute);
        boolean staysRelative = path[0] != '/'
                && relative.toString().length() < absolute.toString().length();
        return UnixDomainSocketAddress.of(staysRelative ? relative : absolute);
    }

    static void bind(Listener listener, byte[] path, int backlog) throws Errno {
        int status = Errno.perform(() -> listener.channel.bind(addressOf(path), backlog));
        // libuv says this of a missing folder, as Windows would.
        if (status < 0) throw new Errno(status == -Errno.ENOENT ? Errno.EACCES : -status);
        listener.file = PathNames.resolve(path);
    }

    static void openToAll(byte[] path, boolean toRead, boolean toWrite) throws IOException {
        if (!toRead && !toWrite) return;
        Path file = PathNames.resolve(path);
        Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
        if (toRead) permissions.addAll(PosixFilePermissions.fromString("r--r--r--"));
        if (toWrite) permissions.addAll(PosixFilePermissions.fromString("-w--w--w-"));
        Files.setPosixFilePermissions(file, permissions);
    }
}
