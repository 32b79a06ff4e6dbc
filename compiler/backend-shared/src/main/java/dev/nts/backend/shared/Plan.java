package dev.nts.backend.shared;

/** How a program is cut into units. */
public enum Plan {
    /** As few units as may be, all optimised. */
    TOGETHER,
    /**
     * For the prebuilt library, and a program that has it. A unit's text depends only on its own
     * functions and on what they name, so that an edit leaves most units as they were.
     */
    LIBRARY_APART,
    /** Likewise, and the program's own code is compiled as quickly as may be. */
    UNOPTIMISED
}
