package dev.nts.kernel.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Platform;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * Paths as bytes. Java spells a path in the locale's encoding, which may have no room for it, but takes the escapes
 * of a URI for bytes as they are. Java cannot change its directory either, so relative paths start from ours.
 */
public final class PathNames {
    static volatile Path directory = Paths.get("").toAbsolutePath();

    private PathNames() {}

    /** @param path ends with a zero */
    public static Path resolve(byte[] path) throws Errno {
        if (path[0] == 0) throw new Errno(Errno.ENOENT);
        Path resolved = directory.resolve(asWritten(path));
        // A Path drops a last slash, which asks for a directory.
        boolean wantsDirectory = path[Bytes.findByte(path, 0, path.length, 0) - 1] == '/';
        if (wantsDirectory && Files.isRegularFile(resolved)) throw new Errno(Errno.ENOTDIR);
        return resolved;
    }

    static Path asWritten(byte[] path) {
        int length = Bytes.findByte(path, 0, path.length, 0);
        String text = new String(path, 0, length, UTF_8);
        if (Platform.IS_ANDROID || isAscii(text) || File.separatorChar != '/') return Paths.get(text);
        StringBuilder uri = new StringBuilder("file:///");
        for (int i = 0; i < length; i++) {
            if (path[i] != '/') uri.append(String.format("%%%02x", path[i]));
            else if (uri.charAt(uri.length() - 1) != '/') uri.append('/');
        }
        Path absolute = Paths.get(URI.create(uri.toString()));
        return path[0] == '/' ? absolute : absolute.subpath(0, absolute.getNameCount());
    }

    public static byte[] bytesOf(Path path) {
        String text = path.toString();
        if (Platform.IS_ANDROID || isAscii(text) || File.separatorChar != '/') return text.getBytes(UTF_8);
        String escaped = Paths.get("/").resolve(path).toUri().getRawPath();
        int end = escaped.endsWith("/") ? escaped.length() - 1 : escaped.length();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int at = path.isAbsolute() ? 0 : 1; at < end; at += escaped.charAt(at) == '%' ? 3 : 1) {
            char next = escaped.charAt(at);
            bytes.write(next == '%' ? Integer.parseInt(escaped.substring(at + 1, at + 3), 16) : next);
        }
        return bytes.toByteArray();
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) return false;
        }
        return true;
    }
}
