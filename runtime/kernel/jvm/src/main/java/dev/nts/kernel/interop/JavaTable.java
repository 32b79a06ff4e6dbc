package dev.nts.kernel.interop;

import org.jspecify.annotations.Nullable;

/** What the build knew of a program's use of Java. A generated subclass holds it. */
public abstract class JavaTable {
    protected JavaTable() {}

    /**
     * The overloads that the checker chose for a call, which TypeScript cannot tell apart: the number of the first one's
     * stub, the class, the name, and each one's descriptor, with spaces between. Varargs have "..." after theirs.
     */
    protected abstract String overloads(int call);

    /** How many calls there are. */
    protected abstract int calls();

    /** Makes one call directly. The arguments have been converted, and primitives are boxed. */
    protected abstract @Nullable Object invoke(int stub, @Nullable Object target, @Nullable Object[] arguments)
            throws Throwable;

    /** The Java class of a TypeScript class that extends one. */
    protected abstract Class<?> heir(int index);
}
