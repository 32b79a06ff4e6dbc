package dev.nts.kernel.interop;

import dev.nts.kernel.Platform;
import dev.nts.kernel.Program;
import dev.nts.kernel.system.Errno;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** An instance of a compiled library, on a thread of its own. Its generated API calls this. */
public final class Library implements AutoCloseable {
    private static final double IDLE_MILLIS = 1e9;

    /** Android cannot load a class twice, so there a library has one instance at a time. */
    private static final Set<String> IN_USE = Collections.synchronizedSet(new HashSet<>());

    private final CompletableFuture<Bridge> connected = new CompletableFuture<>();
    private final Thread thread;
    private final Bridge bridge;
    private final Script exports;

    /** Returns when the library's modules have been evaluated, and throws what they throw. */
    public Library(Class<?> api, String packageName) {
        if (Platform.IS_ANDROID && !IN_USE.add(packageName))
            throw new IllegalStateException("close the other instance first: Android allows one");
        thread = Program.newThread(() -> run(api, packageName), "nts " + api.getSimpleName());
        thread.setDaemon(true);
        thread.start();
        bridge = outcomeOf(connected);
        exports = (Script) outcomeOf(bridge.exports);
    }

    private static <T> T outcomeOf(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException failure) {
            throw Bridge.<RuntimeException>unchecked(Objects.requireNonNull(failure.getCause()));
        }
    }

    private void run(Class<?> api, String packageName) {
        try {
            ClassLoader loader =
                    Platform.IS_ANDROID ? api.getClassLoader() : new InstanceLoader(api.getClassLoader(), packageName);
            Program program = (Program) Class.forName(packageName + ".Main", true, loader)
                    .getConstructor()
                    .newInstance();
            Bridge own = new Bridge(program, exit -> {});
            connected.complete(own);
            serve(own, program);
        } catch (ReflectiveOperationException | LinkageError failure) {
            connected.completeExceptionally(failure);
        } finally {
            IN_USE.remove(packageName);
        }
    }

    private static void serve(Bridge bridge, Program program) {
        Throwable end = new IllegalStateException("the runtime instance is closed");
        try {
            Embedding.start(bridge, program, Program.OWN_THREAD_BUDGET);
            while (!bridge.gate.isClosed() && !bridge.exports.isCompletedExceptionally()) {
                double wait = Embedding.turn(bridge);
                if (wait < 0 && !bridge.exports.isDone() && bridge.awaited == 0)
                    throw new IllegalStateException("a top-level await never settles");
                if (!bridge.exports.isCompletedExceptionally()) bridge.gate.serve(wait < 0 ? IDLE_MILLIS : wait);
            }
        } catch (RuntimeException | Error failure) {
            end = failure;
        }
        bridge.gate.close();
        if (bridge.instance.io != null) Errno.perform(bridge.instance.io::close);
        bridge.exports.completeExceptionally(end);
        bridge.session.abandon(end);
    }

    public Script exports() {
        return exports;
    }

    /** Sockets close, timers and unsettled promises are dropped, and their futures fail. A call that is under way finishes first. */
    @Override
    public void close() {
        bridge.gate.close();
        try {
            if (Thread.currentThread() != thread) thread.join();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
