package dev.nts.kernel.io;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.Platform;
import dev.nts.kernel.Weak;
import dev.nts.kernel.system.Errno;
import dev.nts.kernel.system.SignalQueue;
import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One instance's loops, and the way to them. */
@Intrinsics
public final class Io implements Closeable {
    /** Gives what is not negative, or fails. */
    interface Call {
        int run(Loop loop) throws IOException;
    }

    /** The innermost. */
    private Loop loop = new Loop(new Handles(), null);

    private @Nullable Lookout lookout;
    private final Runnable onSignal;

    private Io() throws IOException {
        // Signals wait while an inner loop runs.
        Loop outermost = loop;
        onSignal = () -> outermost.post(() -> {});
        SignalQueue.subscribe(onSignal);
    }

    private static Io of(Instance instance) throws IOException {
        if (instance.io instanceof Io known) return known;
        Io io = new Io();
        instance.io = io;
        return io;
    }

    /**
     * The call's result, or a negative errno. Android's StrictMode forbids the main thread even those calls on a socket
     * that cannot block, so there another thread makes them meanwhile.
     */
    static int attempt(Instance instance, Call call) {
        Errno.Call withLoop = () -> call.run(of(instance).reclaim());
        if (!Platform.IS_ANDROID) return Errno.attempt(withLoop);
        return CompletableFuture.supplyAsync(() -> Errno.attempt(withLoop), Threads.WAITERS)
                .join();
    }

    private Loop reclaim() {
        if (lookout != null) lookout.recall();
        lookout = null;
        return loop;
    }

    public static boolean ioIsLinked() {
        return true;
    }

    public static void ioWait(Instance instance, double milliseconds) {
        if (milliseconds > 0) Weak.dropAbandoned(instance);
        attempt(instance, loop -> loop.await(milliseconds) ? 1 : 0);
    }

    public static boolean ioHandOver(Instance instance) {
        if (attempt(instance, loop -> loop.await(0) ? 1 : 0) != 0) return false;
        Io io = (Io) Objects.requireNonNull(instance.io);
        io.lookout = new Lookout(io.loop.selector, Objects.requireNonNull(instance.wake));
        return true;
    }

    public static boolean ioNextEvent(Instance instance, byte[] fields, byte[] data) {
        Event event = takeEvent(instance);
        if (event == null) return false;
        Bytes.storeInt32(fields, 0, event.kind.ordinal() + 1);
        Bytes.storeInt32(fields, Integer.BYTES, event.handle.id);
        Bytes.storeInt32(fields, 2 * Integer.BYTES, event.value);
        Bytes.storeInt32(fields, 3 * Integer.BYTES, event.extra);
        Bytes.fillWith(data, event.data);
        if (event.kind == Event.Kind.DONE) event.handle.close();
        return true;
    }

    /** Null if there is none for a handle that is still open. */
    private static @Nullable Event takeEvent(Instance instance) {
        Loop loop = ((Io) Objects.requireNonNull(instance.io)).loop;
        for (Event event = loop.poll(); event != null; event = loop.poll()) {
            if (!event.handle.isClosed()) return event;
            if (event.kind == Event.Kind.CONNECTION && event.value >= 0) ioClose(instance, event.value);
        }
        return null;
    }

    public static int ioUseInnerLoop(Instance instance, boolean isInner) {
        return attempt(instance, current -> {
            of(instance).loop = isInner ? new Loop(current.handles, current) : Objects.requireNonNull(current.outer);
            if (isInner) current.handles.forEachOf(current, Handle::suspend);
            else current.close();
            return 0;
        });
    }

    public static void ioClose(Instance instance, int handle) {
        attempt(instance, loop -> {
            loop.handles.get(handle, Handle.class).close();
            return 0;
        });
    }

    @Override
    public void close() throws IOException {
        SignalQueue.unsubscribe(onSignal);
        for (Loop each = reclaim(); each != null; each = each.outer) each.close();
    }
}
