package dev.nts.analysis;

import dev.nts.ir.Origin;

/** A fault of the compiler, with the place in the source that it was working on. */
public final class LocatedFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Origin origin;

    private LocatedFault(Origin origin, RuntimeException cause) {
        super(cause.toString(), cause);
        this.origin = origin;
    }

    /** Keeps the innermost place. */
    public static LocatedFault at(Origin origin, RuntimeException cause) {
        return cause instanceof LocatedFault located ? located : new LocatedFault(origin, cause);
    }

    public Origin origin() {
        return origin;
    }
}
