package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import java.nio.channels.Selector;
import java.util.concurrent.CompletableFuture;

/** Watches a selector while the program's thread waits in another's loop, and wakes that. It serves no channel itself. */
final class Lookout {
    private final Selector selector;
    private final CompletableFuture<Void> watch;
    private volatile boolean isRecalled;

    Lookout(Selector selector, Runnable wake) {
        this.selector = selector;
        watch = CompletableFuture.runAsync(() -> watch(wake), Threads.WAITERS);
    }

    private void watch(Runnable wake) {
        Errno.attempt(selector::select);
        // What is ready stays so, and the loop finds it again.
        selector.selectedKeys().clear();
        if (!isRecalled) wake.run();
    }

    /** Returns once the selector is free. */
    void recall() {
        isRecalled = true;
        if (!watch.isDone()) selector.wakeup();
        watch.join();
    }
}
