package dev.nts.kernel;

import dev.nts.kernel.interop.JavaTable;

/** A compiled program. Its classes hold its state, so a class loader can hold only one instance of it. */
public abstract class Program {
    /** Of a thread that we start. Only some frames are counted against the budget, and those roughly. */
    private static final long THREAD_STACK_BYTES = 512L << 20;

    public static final int OWN_THREAD_BUDGET = 8 << 20;

    protected Program() {}

    public abstract Instance instance();

    /** The table of static data, which compiled code reads. */
    protected abstract Object[] objects();

    protected abstract Image[] images();

    protected abstract void start();

    /** Only a program that uses Java, or that Java embeds, has one. */
    public JavaTable javaTable() {
        throw new IllegalStateException("the program was built without Java");
    }

    /**
     * Runs the program on this thread, from the state that it was built with.
     *
     * @throws Exit when it ends
     */
    public final void run(int stackBudget) {
        Image[] images = images();
        for (Image image : images) image.allocate(objects());
        for (Image image : images) image.fill();
        instance().stack = stackBudget;
        instance().throwFile = null;
        instance().program = this;
        start();
    }

    /** A thread with room for {@link #OWN_THREAD_BUDGET}. */
    public static Thread newThread(Runnable work, String name) {
        return new Thread(null, work, name, THREAD_STACK_BYTES);
    }
}
