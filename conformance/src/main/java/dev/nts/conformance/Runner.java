package dev.nts.conformance;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Gatherers;

/** Runs tests in batches, several at a time. */
record Runner(Suite suite, Engine engine, int batchSize, int jobs) {
    /** The lowering recurses as deeply as a test nests. Only the pages that get used cost memory. */
    private static final long STACK_BYTES = 1L << 30;

    /** Hears of each batch as it ends, on the caller's thread. */
    interface Listener {
        void finished(Map<String, Outcome> outcomes) throws IOException;
    }

    void run(List<String> tests, Listener listener) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(
                jobs, Thread.ofPlatform().stackSize(STACK_BYTES).factory());
        try {
            var done = new ExecutorCompletionService<Map<String, Outcome>>(pool);
            List<List<String>> batches =
                    tests.stream().gather(Gatherers.windowFixed(batchSize)).toList();
            for (List<String> batch : batches) {
                var _ = done.submit(() -> runBatch(batch));
            }
            for (int i = 0; i < batches.size(); i++) listener.finished(next(done));
        } finally {
            pool.shutdownNow();
            pool.close();
        }
    }

    private static <T> T next(CompletionService<T> done) throws IOException {
        try {
            return done.take().get();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RuntimeException cause) throw cause;
            throw new IOException(failure.getCause());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IOException(interrupted);
        }
    }

    private Map<String, Outcome> runBatch(List<String> tests) throws IOException {
        Map<String, Outcome> byFile = new HashMap<>();
        List<Variant> variants = new ArrayList<>();
        for (String path : tests) {
            TestFile test = suite.read(path);
            Exclusion.of(test)
                    .ifPresentOrElse(
                            reason -> byFile.put(path, new Outcome.Excluded(reason)),
                            () -> variants.addAll(test.variants()));
        }
        List<Outcome> outcomes = variants.isEmpty() ? List.of() : engine.run(variants);
        for (int i = 0; i < variants.size(); i++) {
            byFile.merge(variants.get(i).test().path(), labelled(variants.get(i), outcomes.get(i)), Outcome::and);
        }
        return byFile;
    }

    private static Outcome labelled(Variant variant, Outcome outcome) {
        return outcome instanceof Outcome.Failed(String message)
                ? new Outcome.Failed("[" + variant.modeName() + "] " + message)
                : outcome;
    }
}
