package dev.nts.ir;

/**
 * The names by which the compiler knows parts of the library. What the library exports goes by its
 * plain name, as do all its structs; anything else has a name with a {@code #} in it.
 */
public final class Names {
    public static final String OBJECT = "JsObject";
    public static final String ARRAY = "JsArray";
    public static final String FUNCTION = "JsFunction";
    public static final String CONSTRUCTOR = "JsConstructor";
    public static final String STRING = "JsString";
    public static final String SYMBOL = "JsSymbol";
    public static final String BIGINT = "JsBigInt";
    public static final String ERROR = "JsError";
    public static final String TYPED_ARRAY = "JsTypedArray";
    public static final String STRING_WRAPPER = "JsStringWrapper";
    public static final String PRIMITIVE_WRAPPER = "JsPrimitiveWrapper";
    public static final String COROUTINE = "Coroutine";

    public static final String GLOBAL_OBJECT = "globalObject";
    public static final String OBJECT_PROTOTYPE = "ObjectPrototype";
    public static final String ARRAY_PROTOTYPE = "ArrayPrototype";
    public static final String FUNCTION_PROTOTYPE = "FunctionPrototype";

    private Names() {}

    /** The function that runs a struct's constructor on a new instance, which is its first parameter. */
    public static String initialiser(String struct) {
        return struct + "#constructor";
    }
}
