package dev.nts.kernel.io;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one watch service of a loop. Linux allows a user only about a hundred. */
final class FolderWatch {
    private final Loop loop;

    /** Java has one key for a folder, however often it is registered. */
    private final Map<WatchKey, List<Watcher>> watchers = new HashMap<>();

    private @Nullable WatchService service;

    FolderWatch(Loop loop) {
        this.loop = loop;
    }

    WatchKey keyFor(Path folder) throws IOException {
        if (service == null) {
            WatchService started = folder.getFileSystem().newWatchService();
            Threads.WAITERS.execute(() -> forwardUntilClosed(started));
            service = started;
        }
        return folder.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
    }

    void add(Watcher watcher) {
        watchers.computeIfAbsent(watcher.key, unused -> new ArrayList<>()).add(watcher);
    }

    void remove(Watcher watcher) {
        List<Watcher> sharers = watchers.get(watcher.key);
        if (sharers == null || !sharers.remove(watcher) || !sharers.isEmpty()) return;
        watchers.remove(watcher.key);
        watcher.key.cancel();
    }

    /** Events are taken at once, since Java drops those of a key past 512. */
    private void forwardUntilClosed(WatchService source) {
        try {
            while (true) {
                WatchKey key = source.take();
                List<WatchEvent<?>> events = new ArrayList<>(key.pollEvents());
                boolean isGone = !key.reset();
                if (isGone) events.addAll(key.pollEvents());
                loop.post(() -> deliver(key, events, isGone));
            }
        } catch (ClosedWatchServiceException | InterruptedException closed) {
            // The loop has ended.
        }
    }

    private void deliver(WatchKey key, List<WatchEvent<?>> events, boolean isGone) {
        List<Watcher> sharers = watchers.get(key);
        if (sharers == null) return;
        for (WatchEvent<?> event : events) {
            if (!(event.context() instanceof Path name)) continue;
            for (Watcher watcher : sharers) watcher.onEntry(name, event.kind().equals(ENTRY_MODIFY));
        }
        if (isGone) sharers.forEach(Watcher::onFolderGone);
    }

    void close() throws IOException {
        if (service != null) service.close();
    }
}
