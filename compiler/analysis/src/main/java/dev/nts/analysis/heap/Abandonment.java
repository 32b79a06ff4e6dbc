package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Constant;

/**
 * Watches for the signs that a program can reach and replace nearly any built-in, and then abandons the
 * analysis early, rather than when its budget runs out. No fact depends on these limits.
 */
public final class Abandonment {
    private static final int MOST_BUILT_INS_TOGETHER = 300;
    private static final int MOST_BUILT_IN_CALLEES = 64;
    private static final int MOST_ESCAPED_BUILT_INS = 40;

    private final Worklist worklist;
    private int escapedBuiltIns;

    Abandonment(Worklist worklist) {
        this.worklist = worklist;
    }

    /** Any method of a built-in prototype may now be any other. */
    public void noteStore(HeapObject object, Keys keys, Flow value) {
        if (keys.anyString() && isPrototype(object) && countBuiltIns(value, true) > 0)
            worklist.abandon("a store under an arbitrary key may replace a built-in method");
    }

    public void noteCall(Flow callee) {
        abandonBeyond(
                MOST_BUILT_IN_CALLEES,
                callee,
                true,
                "a call may reach nearly any built-in function, as after a read under an arbitrary key");
    }

    void noteFlow(Flow flow) {
        abandonBeyond(
                MOST_BUILT_INS_TOGETHER,
                flow,
                false,
                "a value may be nearly any built-in, as after a walk over arbitrary keys");
    }

    void noteEscape(HeapObject object) {
        if (object.isBuiltIn() && ++escapedBuiltIns > MOST_ESCAPED_BUILT_INS)
            worklist.abandon("many built-ins go where the analysis cannot follow them, such as to a proxy");
    }

    private void abandonBeyond(int most, Flow flow, boolean functionsOnly, String reason) {
        if (flow.atoms().size() > most && countBuiltIns(flow, functionsOnly) > most) worklist.abandon(reason);
    }

    private static boolean isPrototype(HeapObject object) {
        return object.function() == null
                && object.constant() instanceof Constant.BuiltinRef(String name)
                && name.endsWith("Prototype");
    }

    private static long countBuiltIns(Flow flow, boolean functionsOnly) {
        return HeapObject.in(flow).stream()
                .filter(object -> object.isBuiltIn() && (!functionsOnly || object.function() != null))
                .count();
    }
}
