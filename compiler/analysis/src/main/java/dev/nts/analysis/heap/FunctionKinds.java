package dev.nts.analysis.heap;

import dev.nts.ir.Header;
import dev.nts.ir.Names;
import java.util.List;

/** What ECMAScript prescribes for the objects of each kind of function. */
public final class FunctionKinds {
    private FunctionKinds() {}

    public static String struct(Header.Kind kind) {
        return hasPrototypeProperty(kind) ? Names.CONSTRUCTOR : Names.FUNCTION;
    }

    public static boolean hasPrototypeProperty(Header.Kind kind) {
        return switch (kind) {
            case ORDINARY, CLASS, GENERATOR, ASYNC_GENERATOR -> true;
            case METHOD, BUILTIN_CONSTRUCTOR, ASYNC -> false;
        };
    }

    /** The own properties that are null for good. In V8 they are so only while the function is not running. */
    public static List<String> nullProperties(Header function) {
        return function.has(Header.Trait.SLOPPY) ? List.of("arguments", "caller") : List.of();
    }

    public static boolean isConstructor(Header.Kind kind) {
        return kind == Header.Kind.ORDINARY || kind == Header.Kind.CLASS || kind == Header.Kind.BUILTIN_CONSTRUCTOR;
    }

    /** The built-in that the function inherits from. */
    public static String parent(Header.Kind kind) {
        return switch (kind) {
            case ORDINARY, METHOD, CLASS, BUILTIN_CONSTRUCTOR -> Names.FUNCTION_PROTOTYPE;
            case GENERATOR -> "GeneratorFunctionPrototype";
            case ASYNC -> "AsyncFunctionPrototype";
            case ASYNC_GENERATOR -> "AsyncGeneratorFunctionPrototype";
        };
    }

    /** The built-in that the function's {@code prototype} property inherits from. */
    static String instanceParent(Header.Kind kind) {
        if (kind == Header.Kind.GENERATOR) return "GeneratorPrototype";
        return kind == Header.Kind.ASYNC_GENERATOR ? "AsyncGeneratorPrototype" : Names.OBJECT_PROTOTYPE;
    }
}
