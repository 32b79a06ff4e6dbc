package dev.nts.kernel;

import org.jspecify.annotations.Nullable;

/** A JavaScript exception on its way to a handler. It has no stack trace, which would be most of its cost. */
@SuppressWarnings("serial")
public final class Thrown extends RuntimeException {
    final transient Object value;

    /** Of the first place in the program's own code that it has passed. */
    @Nullable
    String file;

    /** The line, and in the low half the column. */
    long position;

    private Thrown(Object value) {
        super(null, null, false, false);
        this.value = value;
    }

    public static Thrown of(Object value) {
        return new Thrown(value);
    }

    /** Keeps the place of the exception that was caught last. */
    public static Thrown again(Object value, Instance instance) {
        Thrown thrown = new Thrown(value);
        thrown.file = instance.throwFile;
        thrown.position = instance.throwPosition;
        return thrown;
    }

    public Thrown passing(String where, long at) {
        if (file == null) {
            file = where;
            position = at;
        }
        return this;
    }

    /** @param stack what the catching function has left of {@link Instance#stack} */
    public Object caught(Instance instance, int stack) {
        instance.stack = stack;
        instance.throwFile = file;
        instance.throwPosition = position;
        return value;
    }
}
