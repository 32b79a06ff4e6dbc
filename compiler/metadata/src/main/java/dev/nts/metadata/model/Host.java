package dev.nts.metadata.model;

import dev.nts.metadata.bundle.Usage;
import dev.nts.metadata.io.Outputs;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that is particular to one runtime and its metadata. */
public interface Host {
    /** The size of one output, before and after, in bytes. */
    record Size(String what, long before, long after) {}

    /** What is to be written: the entries, and what led to them. */
    record Result(BitSet kept, Usage usage, List<Rule> keep, List<Rule> drop) {}

    Catalog catalog();

    /** The files and folders that must not be written to. */
    List<Path> inputs();

    /** What the runtime looks up by itself. */
    List<Rule> needs();

    /** Where the host is unsure of a match, it errs towards keeping. */
    IntStream matches(Rule rule, boolean isToKeep);

    /** The native names in a string of the bundle. */
    Stream<String> namesInString(String text);

    /** The files, among these folders, in which an app names classes for the system to load. */
    List<Path> resourcesIn(Path folder);

    /** The names that a word of such a file may stand for. */
    Stream<String> namesInResource(String word);

    /** Whether a blacklist that takes away what a kept entry refers to is an error, and not merely overruled. */
    boolean failsOnNeededExclusion();

    /** Whether the runtime works out the members of an object whose class has no metadata. */
    default boolean reflectsOnMissingClasses() {
        return false;
    }

    /** Whether a plugin's native code, if the catalog lacks it, would be filtered out unseen. */
    default boolean filtersUnlistedCode() {
        return false;
    }

    /** The first size is the metadata's. */
    List<Size> write(Result result, Outputs outputs);
}
