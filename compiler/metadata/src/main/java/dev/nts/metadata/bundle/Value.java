package dev.nts.metadata.bundle;

import org.jspecify.annotations.Nullable;

/** A value through which a program can come by native names that it does not spell out. */
sealed interface Value {
    enum Special implements Value {
        GLOBAL("the global object"),
        EVAL("`eval`"),
        FUNCTION("`Function`"),
        LOOKUP("a function that finds classes by name"),
        REQUIRE("`require`"),
        WORKER("`Worker`");

        final String description;

        Special(String description) {
            this.description = description;
        }
    }

    /** A Java package or class. */
    record Namespace(String path) implements Value {}

    /** A function that returns the value. */
    record Returning(Value result) implements Value {}

    /** An array, which has the value as an element. */
    record Listing(Value element) implements Value {}

    /** An object with the value in a property. Reads that name the property find it through the index instead. */
    record Holding(Value property) implements Value {}

    default @Nullable Value inner() {
        return switch (this) {
            case Returning(Value inner) -> inner;
            case Listing(Value inner) -> inner;
            case Holding(Value inner) -> inner;
            case Special _, Namespace _ -> null;
        };
    }

    default Value innermost() {
        return inner() instanceof Value inner ? inner.innermost() : this;
    }

    /** These are mostly passed on as a type, and to a loader's helpers, so they are not followed far. */
    default boolean isInert() {
        Value value = innermost();
        return value == Special.FUNCTION || value == Special.REQUIRE || value == Special.WORKER;
    }

    default int depth() {
        return inner() instanceof Value inner ? inner.depth() + 1 : 0;
    }
}
