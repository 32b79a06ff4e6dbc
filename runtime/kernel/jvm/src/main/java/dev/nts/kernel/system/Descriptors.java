package dev.nts.kernel.system;

import dev.nts.kernel.Intrinsics;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Open files, by numbers of our own. */
@Intrinsics
public final class Descriptors {
    private static final int ACCESS_MODE = 3;
    private static final int READ_ONLY = 0;
    private static final int WRITE_ONLY = 1;
    private static final int CREATE = 0x40;
    private static final int EXCLUSIVE = 0x80;
    private static final int TRUNCATE = 0x200;
    private static final int APPEND = 0x400;
    private static final int DATA_SYNC = 0x1000;
    private static final int DIRECTORY = 0x10000;
    private static final int NO_FOLLOW = 0x20000;

    /** A channel copies through a native buffer of the size that it is asked for, and keeps it. */
    private static final int MOST_AT_ONCE = 1 << 20;

    private static final List<String> STANDARD = Arrays.asList("/dev/stdin", "/dev/stdout", "/dev/stderr");
    private static final Pattern NUMBERED = Pattern.compile("/dev/fd/(\\d{1,9})");
    private static final Map<Integer, OpenFile> OPEN = new HashMap<>();

    static {
        OPEN.put(0, new OpenFile(Paths.get(STANDARD.get(0)), standardInput().getChannel(), null));
        OPEN.put(
                1,
                new OpenFile(Paths.get(STANDARD.get(1)), null, new FileOutputStream(FileDescriptor.out).getChannel()));
        OPEN.put(
                2,
                new OpenFile(Paths.get(STANDARD.get(2)), null, new FileOutputStream(FileDescriptor.err).getChannel()));
    }

    private Descriptors() {}

    /** If Java is started with it closed, the file of Java's own classes takes its place. */
    private static FileInputStream standardInput() {
        try {
            Path classes = Paths.get(System.getProperty("java.home"), "lib", "modules");
            boolean wasClosed = Files.isSameFile(Paths.get(STANDARD.get(0)), classes);
            return wasClosed ? new FileInputStream("/dev/null") : new FileInputStream(FileDescriptor.in);
        } catch (IOException noSuchFiles) {
            return new FileInputStream(FileDescriptor.in);
        }
    }

    private static synchronized @Nullable OpenFile find(int descriptor) {
        return OPEN.get(descriptor);
    }

    static OpenFile get(int descriptor) throws Errno {
        OpenFile file = find(descriptor);
        if (file == null) throw new Errno(Errno.EBADF);
        return file;
    }

    private static synchronized int add(OpenFile file) {
        int descriptor = 0;
        while (OPEN.containsKey(descriptor)) descriptor++;
        OPEN.put(descriptor, file);
        return descriptor;
    }

    private static synchronized OpenFile remove(int descriptor) throws Errno {
        OpenFile file = get(descriptor);
        OPEN.remove(descriptor);
        return file;
    }

    static synchronized void noteRename(Path from, Path to) {
        for (OpenFile file : OPEN.values()) {
            if (file.path.startsWith(from)) file.path = to.resolve(from.relativize(file.path));
        }
    }

    public static int openFile(byte[] path, int flags, int mode) {
        return Errno.attempt(() -> add(open(behind(PathNames.resolve(path)), flags, mode)));
    }

    /** The system does not know our numbers, so a name for one of them stands for the path that it was opened by. */
    private static Path behind(Path path) throws Errno {
        int standard = STANDARD.indexOf(path.toString());
        if (standard >= 0) return get(standard).path;
        Matcher numbered = NUMBERED.matcher(path.toString());
        OpenFile ours = numbered.matches() ? find(Integer.parseInt(numbered.group(1))) : null;
        return ours == null ? path : ours.path;
    }

    private static OpenFile open(Path path, int flags, int mode) throws IOException {
        if ((flags & NO_FOLLOW) != 0 && Files.isSymbolicLink(path)) throw new Errno(Errno.ELOOP);
        boolean exists = Files.exists(path);
        boolean mustBeNew = (flags & (CREATE | EXCLUSIVE)) == (CREATE | EXCLUSIVE);
        if (mustBeNew || (!exists && (flags & CREATE) != 0)) create(path, mode, mustBeNew);
        if (Files.isDirectory(path)) {
            if ((flags & (ACCESS_MODE | CREATE)) != READ_ONLY) throw new Errno(Errno.EISDIR);
            return new OpenFile(path, null, null);
        }
        if (exists && (flags & DIRECTORY) != 0) throw new Errno(Errno.ENOTDIR);
        // To a watcher, emptying what has just been made would be a change.
        OpenFile file = openChannels(path, exists ? flags : flags & ~TRUNCATE);
        if (!exists) Modes.setInitial(path, mode);
        return file;
    }

    private static void create(Path path, int mode, boolean mustBeNew) throws IOException {
        Set<OpenOption> options = new HashSet<>();
        options.add(StandardOpenOption.WRITE);
        options.add(mustBeNew ? StandardOpenOption.CREATE_NEW : StandardOpenOption.CREATE);
        // Its owner must be able to open it again; others never get more than was asked for.
        FileChannel.open(path, options, Modes.atCreation(mode | Modes.OWNER_READ_WRITE))
                .close();
    }

    private static OpenFile openChannels(Path path, int flags) throws IOException {
        int access = flags & ACCESS_MODE;
        if (access == READ_ONLY) return new OpenFile(path, FileChannel.open(path), null);
        boolean appends = (flags & APPEND) != 0;
        Set<StandardOpenOption> options = EnumSet.of(appends ? StandardOpenOption.APPEND : StandardOpenOption.WRITE);
        if (access != WRITE_ONLY && !appends) options.add(StandardOpenOption.READ);
        if ((flags & TRUNCATE) != 0 && !appends) options.add(StandardOpenOption.TRUNCATE_EXISTING);
        if ((flags & DATA_SYNC) != 0) options.add(StandardOpenOption.SYNC);
        FileChannel writer = FileChannel.open(path, options);
        if ((flags & TRUNCATE) != 0 && appends) writer.truncate(0);
        if (access == WRITE_ONLY) return new OpenFile(path, null, writer);
        return new OpenFile(path, appends ? FileChannel.open(path) : writer, writer);
    }

    public static int closeFile(int descriptor) {
        return Errno.perform(() -> remove(descriptor).close());
    }

    public static int readSome(int descriptor, byte[] bytes, int start, int count, double position) {
        return Errno.attempt(() -> inSteps(
                count,
                (done, step) -> get(descriptor)
                        .read(ByteBuffer.wrap(bytes, start + done, step), position < 0 ? -1 : position + done)));
    }

    public static int writeSome(int descriptor, byte[] bytes, int start, int count, double position) {
        return Errno.attempt(() -> inSteps(
                count,
                (done, step) -> get(descriptor)
                        .write(ByteBuffer.wrap(bytes, start + done, step), position < 0 ? -1 : position + done)));
    }

    private interface Transfer {
        int move(int done, int step) throws IOException;
    }

    private static int inSteps(int count, Transfer transfer) throws IOException {
        int done = 0;
        int moved;
        do {
            moved = transfer.move(done, Math.min(count - done, MOST_AT_ONCE));
            done += moved;
        } while (moved == MOST_AT_ONCE && done < count);
        return done;
    }

    public static int resizeFile(int descriptor, double size) {
        return Errno.perform(() -> get(descriptor).resize((long) size));
    }

    public static int syncFile(int descriptor) {
        return Errno.perform(() -> get(descriptor).sync());
    }
}
