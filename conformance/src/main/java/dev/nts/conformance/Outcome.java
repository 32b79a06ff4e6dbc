package dev.nts.conformance;

/** What came of a variant, or of a whole file. */
sealed interface Outcome {
    Outcome PASSED = new Passed();

    record Passed() implements Outcome {}

    record Failed(String message) implements Outcome {}

    record Excluded(Exclusion reason) implements Outcome {}

    /** A file passes if all its variants do, and a failure in scope is never hidden by one out of it. */
    default Outcome and(Outcome other) {
        return this instanceof Failed || other instanceof Passed ? this : other;
    }
}
