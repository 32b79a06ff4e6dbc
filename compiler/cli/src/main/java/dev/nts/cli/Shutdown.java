package dev.nts.cli;

/** What happens when the compiler ends, of itself or by a signal. */
final class Shutdown {
    private static volatile Runnable first = () -> {};

    private Shutdown() {}

    /** A signal sent to this process alone would otherwise leave TypeScript and the C compiler running. */
    static void install() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            first.run();
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
        }));
    }

    /** Java runs its hooks at once, so one that must come before ours cannot be another. */
    static void first(Runnable action) {
        first = action;
    }
}
