package dev.nts.ir;

import java.util.List;

/**
 * A sealed record that programs never see: a class of the library, a scope of captured variables, an
 * object layout or a coroutine's frame.
 *
 * @param parent the struct that it extends, or empty
 * @param fields its own fields, which follow the parent's
 * @param methods the functions of its own methods
 */
public record Struct(String name, String parent, Role role, List<Field> fields, List<String> methods) {
    /** A field. One of a program's scope is {@code ANY} in HIR, and gets its type from the analysis. */
    public record Field(String name, Type type) {}

    /** What a struct is for. */
    public enum Role {
        /** A class of the library whose instances the analysis follows. */
        TRACKED,
        /** A class from an opaque file of the library. */
        OPAQUE,
        /** A class of objects whose methods may run any code, as a proxy's do. */
        EXOTIC,
        SCOPE,
        /** Extends {@code JsObject} directly; field n is what the kernel calls inline slot n. */
        LAYOUT,
        FRAME
    }
}
