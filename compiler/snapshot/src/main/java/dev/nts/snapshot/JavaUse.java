package dev.nts.snapshot;

import java.util.List;
import java.util.Map;

/**
 * What a program has to do with Java. Classes go by their binary names, such as {@code java.util.Map$Entry}.
 *
 * @param imports by package, the classes in it that the program may import
 * @param readByJava the members of the program's objects that Java can read or call
 * @param writtenByJava those that it can assign
 * @param mentioned the members of Java classes whose names occur in the program
 */
public record JavaUse(
        Role role,
        Map<String, List<String>> imports,
        List<Call> calls,
        List<Heir> heirs,
        List<String> readByJava,
        List<String> writtenByJava,
        List<String> mentioned) {
    public static final JavaUse NONE =
            new JavaUse(Role.NONE, Map.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    /** How the specifier of a package begins. */
    public static final String PREFIX = "java:";

    public enum Role {
        NONE,
        /** It calls Java, and runs its own event loop. */
        PROGRAM,
        /** Java runs its loop, and constructs its classes. */
        APP,
        /** Java runs its loop, and calls its exports. */
        LIBRARY
    }

    /**
     * Overloads that TypeScript sees as one.
     *
     * @param name {@code <init>} for constructors; that of a static method follows "static:"
     * @param descriptors with "..." after those of varargs
     */
    public record Call(String owner, String name, List<String> descriptors) {}

    /**
     * @param supertypes the Java class that it extends, first, and the interfaces that it implements
     * @param methods by name, those that it and its TypeScript ancestors define
     */
    public record Heir(
            String name,
            String file,
            int offset,
            boolean isAbstract,
            List<String> supertypes,
            Map<String, Arity> methods) {}

    /** How many arguments a method is written for. */
    public record Arity(int fewest, int most) {
        public Arity or(Arity other) {
            return new Arity(Math.min(fewest, other.fewest), Math.max(most, other.most));
        }

        public boolean allows(int count) {
            return fewest <= count && count <= most;
        }
    }
}
