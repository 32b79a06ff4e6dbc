package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An instance's open handles, by their numbers. */
final class Handles {
    private final List<@Nullable Handle> byId = new ArrayList<>();
    private final Deque<Integer> freeIds = new ArrayDeque<>();

    int add(Handle handle) {
        if (freeIds.isEmpty()) {
            byId.add(handle);
            return byId.size() - 1;
        }
        int id = freeIds.pop();
        byId.set(id, handle);
        return id;
    }

    void remove(int id) {
        byId.set(id, null);
        freeIds.push(id);
    }

    <T extends Handle> T get(int id, Class<T> type) throws Errno {
        Handle handle = byId.get(id);
        if (!type.isInstance(handle)) throw new Errno(Errno.EBADF);
        return type.cast(handle);
    }

    void forEachOf(Loop loop, Consumer<Handle> action) {
        for (Handle handle : byId) {
            if (handle != null && handle.loop == loop) action.accept(handle);
        }
    }
}
