package dev.nts.kernel;

/** The address of a compiled function. A generated subclass stands for a few of them. */
public abstract class Code {
    /** Which of its class's functions this is. */
    protected final int which;

    protected Code(int which) {
        this.which = which;
    }

    /** The generic calling convention. */
    public Object invoke(
            Object callee,
            Object receiver,
            int count,
            Object first,
            Object second,
            Object third,
            Object fourth,
            Object more) {
        throw new IllegalStateException("a coroutine's code was called");
    }

    public void resume(Object coroutine) {
        throw new IllegalStateException("a function's code was resumed");
    }
}
