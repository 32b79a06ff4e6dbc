package dev.nts.snapshot;

/**
 * What the checker found a node to mean in Java. Like a type, it is a claim that the program tests.
 *
 * @param index into one of the lists of {@link JavaUse}
 */
public record JavaFact(Sort sort, int index, String text) {
    public enum Sort {
        /** A call, of the overloads at this index. */
        CALL,
        /** A class that extends a Java class: the heir at this index. */
        HEIR,
        /** A class that only implements Java interfaces, which the text names with spaces between. */
        IMPLEMENTATION,
        /** A read of the field that the text names. */
        FIELD,
        /** A read of a constant, which is compiled in as Java does. */
        NUMBER,
        STRING
    }
}
