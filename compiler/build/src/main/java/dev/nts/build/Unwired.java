package dev.nts.build;

/** Stands where a stage that is still being written will be called. */
final class Unwired {
    private Unwired() {}

    static <T> T stage() {
        throw new UnsupportedOperationException("this stage is not wired in");
    }
}
