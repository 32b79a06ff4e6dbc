package dev.nts.conformance;

import java.util.Locale;

/** One of the ways in which a test has to pass. */
record Variant(TestFile test, Mode mode) {
    /** How the test's text is taken. */
    enum Mode {
        SLOPPY,
        STRICT,
        MODULE
    }

    Metadata metadata() {
        return test.metadata();
    }

    String source() {
        return mode == Mode.STRICT ? "\"use strict\";\n" + test.source() : test.source();
    }

    String modeName() {
        return mode.name().toLowerCase(Locale.ROOT);
    }
}
