package dev.nts.build;

/** Told what a build is doing. Each stage lasts until the next begins. */
@FunctionalInterface
public interface Progress {
    Progress SILENT = _ -> {};

    void begin(String stage);

    /** How far the stage has got. May be called on any thread. */
    default void advance(int done, int total) {}

    /** Something that the stage found, for those who work on the compiler. */
    default void note(String finding) {}
}
