package dev.nts.build;

import static dev.nts.build.BackendChoice.C;
import static dev.nts.build.BackendChoice.JVM;
import static dev.nts.build.BackendChoice.LLVM;

import java.util.List;

/** What compiled code runs inside, and so who owns its event loop. It follows from the product. */
public enum Host {
    /** A process of its own, which runs the loop until nothing is pending, as Node does. */
    PROCESS("a program", LLVM, C),
    /** Likewise, in a JVM whose classes the program may import. */
    JVM_PROCESS("a jar", JVM),
    /** A program that links the code and calls its C API. */
    C_PROGRAM("a C library", LLVM, C),
    /** A Java program or Android app that calls the code's Java API. */
    JAVA_PROGRAM("a Java library", JVM),
    /** Android itself, which constructs the app's classes and runs the loop. */
    ANDROID("an Android app", JVM);

    private final String guest;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    private final List<BackendChoice> backends;

    Host(String guest, BackendChoice... backends) {
        this.guest = guest;
        this.backends = List.of(backends);
    }

    /** What a message calls the product that runs in this host. */
    String guest() {
        return guest;
    }

    boolean ownsProcess() {
        return this == PROCESS || this == JVM_PROCESS;
    }

    List<BackendChoice> backends() {
        return backends;
    }
}
