package dev.nts.frontend;

import dev.nts.snapshot.JavaUse;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;

/** The Java classes that a program is built against. */
public interface JavaPlatform {
    /** The first line of every file of declarations that nts writes. */
    String MARK = "// Declarations of Java classes, written by `nts bind java`.";

    /** What the product is to Java; a program that turns out not to use Java is nothing to it. */
    JavaUse.Role role();

    /** The simple names of the public classes at the top level of a package. */
    List<String> classesIn(String packageName);

    /** A file that declares these packages, and all that they refer to. */
    Path declarations(SortedSet<String> packages);

    /** Other overloads that would do as well as the chosen ones, with null at these positions. */
    List<String> rivals(JavaUse.Call call, Set<Integer> nulls);
}
