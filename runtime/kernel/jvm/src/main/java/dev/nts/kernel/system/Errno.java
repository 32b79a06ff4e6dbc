package dev.nts.kernel.system;

import java.io.File;
import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.NotLinkException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A failure with Linux's number for it. */
@SuppressWarnings("serial")
public final class Errno extends IOException {
    public static final int EPERM = 1;
    public static final int ENOENT = 2;
    public static final int ESRCH = 3;
    public static final int EINTR = 4;
    public static final int EIO = 5;
    public static final int EBADF = 9;
    public static final int EACCES = 13;
    public static final int EEXIST = 17;
    public static final int ENOTDIR = 20;
    public static final int EISDIR = 21;
    public static final int EINVAL = 22;
    public static final int ENOTTY = 25;
    public static final int ESPIPE = 29;
    public static final int EPIPE = 32;
    public static final int ENOSYS = 38;
    public static final int ENOTEMPTY = 39;
    public static final int ELOOP = 40;
    public static final int ENOTSOCK = 88;
    public static final int ENOTSUP = 95;
    public static final int EAFNOSUPPORT = 97;
    public static final int EADDRINUSE = 98;
    public static final int ENOTCONN = 107;
    public static final int ECONNREFUSED = 111;
    public static final int EHOSTUNREACH = 113;
    public static final int ECANCELED = 125;

    /** Java has only the C library's words for most errors. */
    private static final Map<String, Integer> BY_TEXT = new LinkedHashMap<>();

    static {
        BY_TEXT.put("Operation not permitted", EPERM);
        BY_TEXT.put("No such file or directory", ENOENT);
        BY_TEXT.put("No such device or address", 6);
        BY_TEXT.put("Argument list too long", 7);
        BY_TEXT.put("Bad file descriptor", EBADF);
        BY_TEXT.put("Resource temporarily unavailable", 11);
        BY_TEXT.put("Permission denied", EACCES);
        BY_TEXT.put("Device or resource busy", 16);
        BY_TEXT.put("File exists", EEXIST);
        BY_TEXT.put("cross-device link", 18);
        BY_TEXT.put("Not a directory", ENOTDIR);
        BY_TEXT.put("Is a directory", EISDIR);
        BY_TEXT.put("Invalid argument", EINVAL);
        BY_TEXT.put("Too many open files", 24);
        BY_TEXT.put("Text file busy", 26);
        BY_TEXT.put("File too large", 27);
        BY_TEXT.put("No space left on device", 28);
        BY_TEXT.put("Illegal seek", ESPIPE);
        BY_TEXT.put("Read-only file system", 30);
        BY_TEXT.put("Too many links", 31);
        BY_TEXT.put("Broken pipe", EPIPE);
        BY_TEXT.put("File name too long", 36);
        BY_TEXT.put("Directory not empty", ENOTEMPTY);
        BY_TEXT.put("Too many levels of symbolic links", ELOOP);
        BY_TEXT.put("Unix domain path too long", EINVAL);
        BY_TEXT.put("Socket operation on non-socket", ENOTSOCK);
        BY_TEXT.put("Protocol family unavailable", EAFNOSUPPORT);
        BY_TEXT.put("Address already in use", EADDRINUSE);
        BY_TEXT.put("assign requested address", 99);
        BY_TEXT.put("Address not available", 99);
        BY_TEXT.put("Network is unreachable", 101);
        BY_TEXT.put("connection abort", 103);
        BY_TEXT.put("Connection reset", 104);
        BY_TEXT.put("not connected", ENOTCONN);
        BY_TEXT.put("timed out", 110);
        BY_TEXT.put("Disk quota exceeded", 122);
    }

    /** Something that gives a count or a descriptor, or fails. */
    public interface Call {
        int run() throws IOException;
    }

    /** Something that gives nothing, or fails. */
    public interface Action {
        void run() throws IOException;
    }

    private final int number;

    public Errno(int number) {
        this.number = number;
    }

    /** The call's result, or a negative errno. */
    public static int attempt(Call call) {
        try {
            return call.run();
        } catch (IOException failure) {
            return -of(failure);
        } catch (DirectoryIteratorException failure) {
            return -of(Objects.requireNonNull(failure.getCause()));
        } catch (NonReadableChannelException | NonWritableChannelException wrongWay) {
            return -EBADF;
        } catch (UnsupportedOperationException lacking) {
            return -ENOSYS;
        } catch (IllegalArgumentException invalid) {
            return -EINVAL;
        }
    }

    /** Zero, or a negative errno. */
    public static int perform(Action action) {
        return attempt(() -> {
            action.run();
            return 0;
        });
    }

    /** Newer JDKs report a file where a folder should be as if nothing were there. */
    private static boolean leadsThroughFile(@Nullable String path) {
        File above = path == null ? null : new File(path).getParentFile();
        while (above != null && !above.exists()) above = above.getParentFile();
        return above != null && !above.isDirectory();
    }

    public static int of(IOException failure) {
        if (failure instanceof Errno known) return known.number;
        if (failure instanceof NoSuchFileException absent) return leadsThroughFile(absent.getFile()) ? ENOTDIR : ENOENT;
        if (failure instanceof FileAlreadyExistsException) return EEXIST;
        if (failure instanceof AccessDeniedException) return EACCES;
        if (failure instanceof NotDirectoryException) return ENOTDIR;
        if (failure instanceof DirectoryNotEmptyException) return ENOTEMPTY;
        if (failure instanceof NotLinkException) return EINVAL;
        if (failure instanceof FileSystemLoopException) return ELOOP;
        if (failure instanceof ClosedChannelException) return EBADF;
        String text = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        for (Map.Entry<String, Integer> entry : BY_TEXT.entrySet()) {
            if (text != null && text.contains(entry.getKey())) return entry.getValue();
        }
        if (failure instanceof ConnectException) return ECONNREFUSED;
        if (failure instanceof BindException) return EADDRINUSE;
        return failure instanceof NoRouteToHostException ? EHOSTUNREACH : EIO;
    }
}
