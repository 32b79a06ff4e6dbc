package dev.nts.ir;

import java.util.List;

/**
 * A built-in object as the library declares it. The optimiser makes static data of it, with the
 * members that the program can reach.
 *
 * @param struct {@code JsObject} or a struct that extends it
 * @param function for a function object, its function, else empty; a {@link Constant.FunctionRef} to
 *     that function is never used in its place
 * @param prototype null or another built-in
 */
public record Builtin(String name, String struct, String function, Constant prototype, List<Member> members) {
    public static final int WRITABLE = 1;
    public static final int ENUMERABLE = 2;
    public static final int CONFIGURABLE = 4;

    /** A property. Its key is a string or a symbol. */
    public sealed interface Member {
        Constant key();
    }

    public record Data(Constant key, Constant value, int attributes) implements Member {}

    /** A missing getter or setter is undefined. */
    public record Accessor(Constant key, Constant getter, Constant setter, int attributes) implements Member {}

    /** A data property whose value the function, which has no parameters, makes on first use. */
    public record Lazy(Constant key, String function, int attributes) implements Member {}

    /**
     * Something that Node has and we lack. Naming it is a build error. Reading it throws, unless {@code standIn} is a
     * function, which then makes the value as a lazy member's does.
     */
    public record Missing(Constant key, String cause, String help, Constant standIn) implements Member {}
}
