package dev.nts.build;

/** Told what a build is doing. Each stage lasts until the next begins. */
@FunctionalInterface
public interface Progress {
    Progress SILENT = _ -> {};

    void begin(String stage);
}
