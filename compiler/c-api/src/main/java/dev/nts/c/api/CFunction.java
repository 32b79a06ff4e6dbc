package dev.nts.c.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One function of the API. In C it also takes the instance first, and a pointer for its result last.
 *
 * @param name without the library's prefix
 */
record CFunction(String name, String doc, List<Parameter> parameters, CType result, Action action) {
    /** @param isRest whether its elements are the remaining arguments */
    record Parameter(String name, CType type, boolean isRest) {
        Parameter(String name, CType type) {
            this(name, type, false);
        }
    }

    /** What the function does. */
    sealed interface Action {}

    /**
     * Uses a value, or a member of it.
     *
     * @param export the value; null for the first argument
     * @param member null for the value itself
     */
    record Use(Verb verb, @Nullable String export, @Nullable String member) implements Action {}

    enum Verb {
        READ,
        WRITE,
        CALL,
        CONSTRUCT
    }

    /**
     * Makes an object with the arguments as its properties and C's functions as its methods, or a function of C's.
     * In C the functions, and a pointer that they are given, follow the arguments.
     */
    record Make(List<String> properties, List<Callback> callbacks, boolean isFunction) implements Action {}

    /** @param name unique in the API, and that of its type of pointer, with {@code _fn} */
    record Callback(String name, String member, List<Parameter> parameters, CType result) {}

    /** Gives the outcome of the promise that is the first argument. */
    record Settle(boolean waits) implements Action {}

    List<Callback> callbacks() {
        return action instanceof Make make ? make.callbacks() : List.of();
    }
}
