package dev.nts.kernel.io;

import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.system.PathNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes to a file, or to the entries of a folder. Java watches only folders, so for a file we watch the one above. */
@Intrinsics
public final class Watcher extends Handle {
    private static final int RENAMED = 1;
    private static final int CHANGED = 2;

    final WatchKey key;

    /** The entry that is watched, or null for all. */
    private final @Nullable Path only;

    private Watcher(Loop loop, WatchKey key, @Nullable Path only) {
        super(loop);
        this.key = key;
        this.only = only;
    }

    public static int ioWatch(Instance instance, byte[] path) {
        return Io.attempt(instance, loop -> {
            Path real = PathNames.resolve(path).toRealPath();
            boolean isFolder = Files.isDirectory(real);
            WatchKey key = loop.folders.keyFor(isFolder ? real : Objects.requireNonNull(real.getParent()));
            Watcher watcher = new Watcher(loop, key, isFolder ? null : real.getFileName());
            loop.folders.add(watcher);
            return watcher.id;
        });
    }

    void onEntry(Path name, boolean isModified) {
        if (only == null || only.equals(name)) report(isModified ? CHANGED : RENAMED, name);
    }

    void onFolderGone() {
        Path name = ((Path) key.watchable()).getFileName();
        if (only == null && name != null) report(RENAMED, name);
    }

    private void report(int what, Path name) {
        byte[] bytes = PathNames.bytesOf(name);
        queue(Event.Kind.CHANGED, what, bytes.length, bytes);
    }

    @Override
    void release() {
        loop.folders.remove(this);
    }
}
