package dev.nts.kernel.io;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The process's threads for waiting. They are daemons, since only the event loop keeps a program alive. */
final class Threads {
    /** As many as libuv has. */
    private static final int WORKER_COUNT = 4;

    private static final long IDLE_SECONDS = 60;

    /** For work that should end soon, and may queue. */
    static final Executor WORKERS = newWorkers();

    /** For what may wait for ever, and so needs a thread to itself. */
    static final Executor WAITERS = Executors.newCachedThreadPool(Threads::newDaemon);

    private Threads() {}

    private static Executor newWorkers() {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                WORKER_COUNT,
                WORKER_COUNT,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Threads::newDaemon);
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    private static Thread newDaemon(Runnable work) {
        Thread thread = new Thread(work, "nts io");
        thread.setDaemon(true);
        return thread;
    }
}
