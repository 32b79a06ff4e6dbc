package dev.nts.optimiser;

import dev.nts.analysis.RefusedException;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.Origin;
import java.util.function.Supplier;

/** A fault of the compiler in one pass. */
public final class PassFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String pass;
    private final transient Origin origin;

    private PassFailure(String pass, Origin origin, Throwable cause) {
        super(cause.getMessage() == null ? cause.toString() : cause.getMessage(), cause);
        this.pass = pass;
        this.origin = origin;
    }

    /** Runs the work, and blames any fault in it on the pass, and on this place unless it knows a better. */
    public static <T> T blame(String pass, Origin origin, Supplier<T> work) {
        try {
            return work.get();
        } catch (PassFailure | RefusedException passedOn) {
            throw passedOn;
        } catch (LocatedFault fault) {
            throw new PassFailure(pass, fault.origin(), fault);
        } catch (RuntimeException fault) {
            throw new PassFailure(pass, origin, fault);
        }
    }

    public String pass() {
        return pass;
    }

    public Origin origin() {
        return origin;
    }
}
