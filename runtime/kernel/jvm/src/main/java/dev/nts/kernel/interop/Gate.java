package dev.nts.kernel.interop;

import dev.nts.kernel.Exit;
import dev.nts.kernel.system.Output;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The way into an instance. A call from another thread is handed to the instance's own, and waits for it. If that
 * thread is itself blocked inside a Java call, as in {@code Thread.join}, neither could go on; the caller then runs the
 * call in its place, as a guest.
 */
final class Gate {
    /** What runs an instance between calls. */
    interface Loop {
        /** The program has ended. */
        void end(Exit exit);

        /** Any thread has added a task. */
        default void wake() {}

        /** The outermost call has returned, and may have set timers. */
        default void afterCall() {}
    }

    /** A call of Java code. */
    interface JavaCall {
        @Nullable
        Object run() throws Throwable;
    }

    private final Bridge bridge;
    private final Loop loop;
    private final Thread thread = Thread.currentThread();

    private final Turns turns;
    private final Set<Thread> guests = ConcurrentHashMap.newKeySet();
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private volatile boolean closed;

    /** How many calls of the program are under way. */
    private int depth;

    Gate(Bridge bridge, Loop loop) {
        this.bridge = bridge;
        this.loop = loop;
        turns = new Turns(bridge.instance);
    }

    /** For a program that runs its own loop. */
    void takeForGood() {
        turns.take();
        depth++;
    }

    <T extends @Nullable Object> T enter(Supplier<T> work) {
        requireOpen();
        if (turns.isMine()) return inside(work);
        if (!isInUseByThisThread()) return handOver(work);
        turns.take();
        try {
            return inside(work);
        } finally {
            turns.release();
        }
    }

    private <T extends @Nullable Object> T inside(Supplier<T> work) {
        depth++;
        try {
            return thenMicrotasks(work);
        } catch (Exit exit) {
            close();
            loop.end(exit);
            throw new IllegalStateException(exit.getMessage());
        } finally {
            if (--depth == 0) loop.afterCall();
            Output.flushIfAny();
        }
    }

    private <T extends @Nullable Object> T thenMicrotasks(Supplier<T> work) {
        try {
            return work.get();
        } catch (Exit exit) {
            closed = true;
            throw exit;
        } finally {
            if (depth == 1 && !closed) bridge.call(Entry.CHECKPOINT);
        }
    }

    private <T extends @Nullable Object> T handOver(Supplier<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Runnable task = () -> {
            try {
                result.complete(enter(work));
            } catch (Throwable failure) {
                result.completeExceptionally(new CompletionException(failure));
            }
        };
        post(task);
        boolean wasInterrupted = false;
        try {
            while (true) {
                try {
                    return result.get(Turns.PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException slow) {
                    runIfStuck(task);
                } catch (InterruptedException interrupted) {
                    wasInterrupted = true;
                } catch (ExecutionException failure) {
                    throw Bridge.<RuntimeException>unchecked(Objects.requireNonNull(failure.getCause()));
                }
            }
        } finally {
            if (wasInterrupted) Thread.currentThread().interrupt();
        }
    }

    private void runIfStuck(Runnable task) {
        if (closed && tasks.remove(task)) task.run();
        if (!turns.takeFrom(thread)) return;
        guests.add(Thread.currentThread());
        try {
            if (tasks.remove(task)) task.run();
        } finally {
            guests.remove(Thread.currentThread());
            turns.release();
            // The thread may have gone on to wait, and must see what the guest has queued.
            wake();
        }
    }

    /** From any thread. The task must enter the gate itself. */
    void post(Runnable task) {
        tasks.add(task);
        loop.wake();
    }

    /** From any thread. Has the instance take a turn. */
    void wake() {
        post(() -> {});
    }

    boolean hasTasks() {
        return !tasks.isEmpty();
    }

    /** On the instance's thread: waits at most this long for a task, and runs those that are there. */
    boolean serve(double milliseconds) {
        if (!turns.isMine()) return runTasks(milliseconds);
        // A program that runs its own loop is not under way while it waits.
        depth--;
        turns.release();
        try {
            return runTasks(milliseconds);
        } finally {
            turns.take();
            depth++;
        }
    }

    private boolean runTasks(double milliseconds) {
        try {
            Runnable task = tasks.poll((long) (milliseconds * 1e6), TimeUnit.NANOSECONDS);
            // Only these, so that a stream of calls does not starve the timers.
            for (int left = tasks.size(); task != null; task = left-- > 0 ? tasks.poll() : null) task.run();
        } catch (InterruptedException interrupted) {
            return false;
        }
        return true;
    }

    @Nullable
    Object leave(JavaCall call) throws Throwable {
        Output.flushIfAny();
        Turns.Absence absence = turns.depart();
        try {
            return call.run();
        } finally {
            turns.comeBack(absence);
        }
    }

    /** Whether this thread is the one that is running the program, or a Java call of the program's. */
    boolean isInUseByThisThread() {
        return Thread.currentThread() == thread || guests.contains(Thread.currentThread());
    }

    boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
        wake();
    }

    private void requireOpen() {
        if (closed) throw new IllegalStateException("the runtime instance is closed");
    }
}
