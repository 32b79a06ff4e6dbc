package dev.nts.kernel.system;

import java.io.File;
import java.io.IOException;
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
final class Errno extends IOException {
    static final int EPERM = 1;
    static final int ENOENT = 2;
    static final int ESRCH = 3;
    static final int EIO = 5;
    static final int EBADF = 9;
    static final int EACCES = 13;
    static final int EEXIST = 17;
    static final int ENOTDIR = 20;
    static final int EISDIR = 21;
    static final int EINVAL = 22;
    static final int ESPIPE = 29;
    static final int ENOSYS = 38;
    static final int ENOTEMPTY = 39;
    static final int ELOOP = 40;

    /** Java has only the C library's words for most errors. */
    private static final Map<String, Integer> BY_TEXT = new LinkedHashMap<>();

    static {
        BY_TEXT.put("Operation not permitted", EPERM);
        BY_TEXT.put("No such file or directory", ENOENT);
        BY_TEXT.put("No such device or address", 6);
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
        BY_TEXT.put("Broken pipe", 32);
        BY_TEXT.put("File name too long", 36);
        BY_TEXT.put("Directory not empty", ENOTEMPTY);
        BY_TEXT.put("Too many levels of symbolic links", ELOOP);
        BY_TEXT.put("Disk quota exceeded", 122);
    }

    /** Something that gives a count or a descriptor, or fails. */
    interface Call {
        int run() throws IOException;
    }

    /** Something that gives nothing, or fails. */
    interface Action {
        void run() throws IOException;
    }

    private final int number;

    Errno(int number) {
        this.number = number;
    }

    /** The call's result, or a negative errno. */
    static int attempt(Call call) {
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
    static int perform(Action action) {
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

    static int of(IOException failure) {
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
        return EIO;
    }
}
