package dev.nts.optimiser.regexp;

/** Abandons a pattern that uses something which only the interpreter has. */
final class LeftToInterpreter extends RuntimeException {
    private static final long serialVersionUID = 1;

    LeftToInterpreter() {
        super(null, null, false, false);
    }

    static void unless(boolean isSupported) {
        if (!isSupported) throw new LeftToInterpreter();
    }
}
