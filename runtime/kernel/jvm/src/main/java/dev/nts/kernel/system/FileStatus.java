package dev.nts.kernel.system;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Intrinsics;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is recorded about a file. */
@Intrinsics
public final class FileStatus {
    private static final int FIELDS = 18;
    private static final int BLOCK_SIZE = 4096;
    private static final int SECTOR_SIZE = 512;
    private static final int IS_FILE = 0100000;
    private static final int IS_DIRECTORY = 0040000;
    private static final int IS_LINK = 0120000;

    private FileStatus() {}

    private static Path target(int descriptor, byte[] path) throws Errno {
        return descriptor < 0 ? PathNames.resolve(path) : Descriptors.get(descriptor).path;
    }

    private static LinkOption[] following(boolean follow) {
        return follow ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
    }

    public static int fileStatus(int descriptor, byte[] path, boolean follow, byte[] result) {
        return Errno.attempt(() -> {
            Path file = target(descriptor, path);
            boolean isUnlinked = descriptor >= 0 && !Files.exists(file);
            Map<String, Object> status = isUnlinked ? unlinked(descriptor) : read(file, follow || descriptor >= 0);
            return Bytes.fillWith(result, encode(status));
        });
    }

    private static Map<String, Object> unlinked(int descriptor) throws IOException {
        Map<String, Object> status = new HashMap<>();
        status.put("mode", IS_FILE | Modes.OWNER_READ_WRITE);
        status.put("size", Descriptors.get(descriptor).size());
        return status;
    }

    static Map<String, Object> read(Path path, boolean follow) throws IOException {
        if (path.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            String wanted =
                    "unix:dev,mode,nlink,uid,gid,rdev,ino,size,lastAccessTime,lastModifiedTime,ctime,creationTime";
            return Files.readAttributes(path, wanted, following(follow));
        }
        Map<String, Object> status = new HashMap<>(Files.readAttributes(path, "*", following(follow)));
        boolean isLink = Boolean.TRUE.equals(status.get("isSymbolicLink"));
        status.put("mode", isLink ? IS_LINK | 0777 : Files.isDirectory(path) ? IS_DIRECTORY | 0777 : IS_FILE | 0666);
        status.put("nlink", 1);
        status.put("ctime", Objects.requireNonNull(status.get("lastModifiedTime")));
        return status;
    }

    /** Java tells neither the size of a block nor how many a file has, so those are the usual ones. */
    private static byte[] encode(Map<String, Object> status) {
        ByteBuffer fields = ByteBuffer.allocate(FIELDS * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (String name : new String[] {"dev", "mode", "nlink", "uid", "gid", "rdev"})
            fields.putLong(number(status, name));
        long size = number(status, "size");
        fields.putLong(BLOCK_SIZE).putLong(number(status, "ino")).putLong(size);
        fields.putLong((size + BLOCK_SIZE - 1) / BLOCK_SIZE * (BLOCK_SIZE / SECTOR_SIZE));
        for (String name : new String[] {"lastAccessTime", "lastModifiedTime", "ctime", "creationTime"}) {
            Instant time = status.get(name) instanceof FileTime known ? known.toInstant() : Instant.EPOCH;
            fields.putLong(time.getEpochSecond()).putLong(time.getNano());
        }
        return fields.array();
    }

    static long number(Map<String, Object> status, String name) {
        Object value = status.get(name);
        if (value instanceof Integer narrow) return Integer.toUnsignedLong(narrow);
        return value instanceof Long wide ? wide : 0;
    }

    public static int checkAccess(byte[] path, int mode) {
        List<AccessMode> wanted = new ArrayList<>();
        if ((mode & 4) != 0) wanted.add(AccessMode.READ);
        if ((mode & 2) != 0) wanted.add(AccessMode.WRITE);
        if ((mode & 1) != 0) wanted.add(AccessMode.EXECUTE);
        return Errno.perform(() -> {
            Path file = PathNames.resolve(path);
            file.getFileSystem().provider().checkAccess(file, wanted.toArray(new AccessMode[0]));
        });
    }

    public static int changeMode(int descriptor, byte[] path, int mode) {
        return Errno.perform(() -> Modes.set(target(descriptor, path), mode));
    }

    public static int changeOwner(int descriptor, byte[] path, boolean follow, int user, int group) {
        return Errno.perform(() -> {
            Path file = target(descriptor, path);
            Files.setAttribute(file, "unix:uid", user, following(follow));
            Files.setAttribute(file, "unix:gid", group, following(follow));
        });
    }

    public static int changeTimes(int descriptor, byte[] path, boolean follow, double accessed, double modified) {
        return Errno.perform(() -> {
            Path file = target(descriptor, path);
            Files.getFileAttributeView(file, BasicFileAttributeView.class, following(follow))
                    .setTimes(timeOf(modified), timeOf(accessed), null);
            touchIfEarly(file, follow ? "-ca" : "-cha", accessed);
            touchIfEarly(file, follow ? "-cm" : "-chm", modified);
        });
    }

    /** Java sets a time before 1970 that is not a whole second to 1970 itself. */
    private static void touchIfEarly(Path file, String flags, double seconds) throws IOException {
        if (!(seconds < 0) || seconds == Math.rint(seconds)) return;
        if (!Commands.succeeds("touch", flags, "-d", String.format(Locale.ROOT, "@%.6f", seconds), file.toString()))
            throw new Errno(Errno.EINVAL);
    }

    /** Like Node, this keeps whole microseconds, and takes NaN for "as it is" and infinity for "now". */
    private static @Nullable FileTime timeOf(double seconds) {
        if (Double.isNaN(seconds)) return null;
        if (Double.isInfinite(seconds)) return FileTime.from(Instant.now());
        return FileTime.from(Instant.ofEpochSecond((long) seconds, (long) (seconds % 1 * 1e9) / 1000 * 1000));
    }
}
