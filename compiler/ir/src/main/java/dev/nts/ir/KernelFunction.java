package dev.nts.ir;

import java.util.List;
import java.util.Optional;

/** An intrinsic as {@code kernel.d.ts} declares it. Every target's kernel implements it under this name. */
public record KernelFunction(String name, List<Type> parameters, Type result, Effect effect) {
    /** Starts the name of a function that the build supplies for one program, in a unit of C. */
    public static final String FOREIGN = "foreign_";

    /** No header declares such a function, so a back end does. */
    public boolean isForeign() {
        return name.startsWith(FOREIGN) || capability().isPresent();
    }

    public Optional<Capability> capability() {
        return Capability.ofIntrinsic(name);
    }

    /** What a call may do, from least to most. */
    public enum Effect {
        PURE,
        READS,
        /** Makes a new object and changes no other; may collect, and is removable when unused. */
        ALLOCATES,
        /** Changes the contents of buffers, or the world outside. */
        WRITES,
        /** Changes an object's shape or inline slots. */
        STORES,
        /** Changes a buffer's contents and its length. */
        RESIZES,
        /** Runs compiled code, so may do anything, and throw. */
        CALLS
    }
}
