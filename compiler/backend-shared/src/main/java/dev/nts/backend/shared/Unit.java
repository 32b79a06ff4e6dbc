package dev.nts.backend.shared;

/**
 * One file for the C compiler. It includes nothing but the kernel's headers.
 *
 * @param name a file name, for people; it does not affect the object
 */
public record Unit(String name, Language language, String source, Effort effort) {
    /** What a unit is written in. */
    public enum Language {
        C("c", ".c", "//"),
        LLVM("ir", ".ll", ";");

        private final String flag;
        private final String extension;
        private final String comment;

        Language(String flag, String extension, String comment) {
            this.extension = extension;
            this.flag = flag;
            this.comment = comment;
        }

        String flag() {
            return flag;
        }

        String extension() {
            return extension;
        }
    }

    /** The source under its name, for people. */
    public String listing() {
        return language.comment + " " + name + "\n" + source;
    }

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
