package dev.nts.backend.c;

/**
 * One file of C, which includes only the kernel's headers.
 *
 * @param name a file name, for people; it does not affect the object
 */
public record Unit(String name, String source, Effort effort) {
    /** How hard the C compiler should try. */
    public enum Effort {
        NONE("-O0"),
        SOME("-O1"),
        FULL("-O2");

        private final String flag;

        Effort(String flag) {
            this.flag = flag;
        }

        String flag() {
            return flag;
        }
    }
}
