package dev.nts.kernel.interop;

import dev.nts.kernel.Exit;
import dev.nts.kernel.system.Output;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The way into an instance. A call from another thread is handed to the instance's own, and waits for it. If that
 * thread is itself blocked inside a Java call, as in {@code Thread.join}, neither could go on; the caller then runs the
 * call in its place, and the Java call cannot return until that is over.
 */
final class Gate {
    private static final long PATIENCE_MILLIS = 5;

    /** Any thread has this much stack. */
    private static final int BORROWED_BUDGET = 128 << 10;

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

    /** Held while the program's code is running. */
    private final ReentrantLock running = new ReentrantLock();

    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private volatile boolean closed;

    /** How many calls in either direction are under way. */
    private int depth;

    Gate(Bridge bridge, Loop loop) {
        this.bridge = bridge;
        this.loop = loop;
    }

    /** For a program that runs its own loop. */
    void takeForGood() {
        running.lock();
    }

    <T extends @Nullable Object> T enter(Supplier<T> work) {
        requireOpen();
        if (running.isHeldByCurrentThread()) return inside(work);
        if (Thread.currentThread() != thread) return handOver(work);
        running.lock();
        try {
            return inside(work);
        } finally {
            running.unlock();
        }
    }

    private <T extends @Nullable Object> T inside(Supplier<T> work) {
        try {
            depth++;
            try {
                return work.get();
            } finally {
                if (depth == 1 && !closed) bridge.call(Entry.CHECKPOINT);
                if (--depth == 0) loop.afterCall();
                Output.flushIfAny();
            }
        } catch (Exit exit) {
            close();
            loop.end(exit);
            throw new IllegalStateException(exit.getMessage());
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
                    return result.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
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
        if (thread.getState() == Thread.State.RUNNABLE || !running.tryLock()) return;
        int budget = bridge.instance.stack;
        try {
            bridge.instance.stack = Math.min(budget, BORROWED_BUDGET);
            if (depth > 0 && tasks.remove(task)) task.run();
        } finally {
            bridge.instance.stack = budget;
            running.unlock();
        }
    }

    /** From any thread. The task must enter the gate itself. */
    void post(Runnable task) {
        tasks.add(task);
        loop.wake();
    }

    boolean hasTasks() {
        return !tasks.isEmpty();
    }

    /** On the instance's thread: waits at most this long for a task, and runs those that are there. */
    boolean serve(double milliseconds) {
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
        // One that has taken the thread's place must finish before the thread goes on.
        boolean letsOthersIn = Thread.currentThread() == thread;
        depth++;
        if (letsOthersIn) running.unlock();
        try {
            return call.run();
        } finally {
            if (letsOthersIn) running.lock();
            depth--;
        }
    }

    /** Whether this thread is the one that is running the program, or a Java call of the program's. */
    boolean isInUseByThisThread() {
        return Thread.currentThread() == thread || running.isHeldByCurrentThread();
    }

    boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
        post(() -> {});
    }

    private void requireOpen() {
        if (closed) throw new IllegalStateException("the runtime instance is closed");
    }
}
