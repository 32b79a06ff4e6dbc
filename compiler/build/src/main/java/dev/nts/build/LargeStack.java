package dev.nts.build;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs work that recurses as deeply as the frontend lets a program nest. */
final class LargeStack {
    /** Address space, of which only the pages that get used cost memory. */
    private static final long BYTES = 1L << 30;

    private LargeStack() {}

    static <T> T call(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(
                            work,
                            task -> Thread.ofPlatform()
                                    .name("compiler")
                                    .stackSize(BYTES)
                                    .start(task))
                    .join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof RuntimeException cause) throw cause;
            throw failure;
        }
    }
}
