package dev.nts.ir;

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

    /** Runs the work, and blames any fault in it on the function. */
    public static void within(IrFunction function, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException fault) {
            throw at(function.header().origin(), fault);
        }
    }

    public Origin origin() {
        return origin;
    }
}
