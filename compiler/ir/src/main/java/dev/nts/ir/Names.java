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
    public static final String ENVIRONMENT = "JsEnvironment";
    public static final String STRING_WRAPPER = "JsStringWrapper";
    public static final String PRIMITIVE_WRAPPER = "JsPrimitiveWrapper";
    public static final String COROUTINE = "Coroutine";

    public static final String STRING_FROM_UNIT = "stringFromUnit";
    /** Its body is a constant, which a build for Windows replaces. */
    public static final String IS_WINDOWS = "isWindows";

    public static final String SOLE_UNIT = "soleUnit";

    public static final String GLOBAL_OBJECT = "globalObject";
    public static final String OBJECT_PROTOTYPE = "ObjectPrototype";
    public static final String STRING_PROTOTYPE = "StringPrototype";
    public static final String ARRAY_PROTOTYPE = "ArrayPrototype";
    public static final String FUNCTION_PROTOTYPE = "FunctionPrototype";
    /** %ThrowTypeError%, the one built-in that is not extensible. */
    public static final String RESTRICTED_ACCESS = "RestrictedAccess";

    /** How the paths of the host layer's files begin, and so the names of all that it defines. */
    public static final String HOST = Origin.LIBRARY_PREFIX + "host/";
    /** The folder of the host layer whose files are Node's own modules. */
    public static final String NODE_MODULES = HOST + "node/";

    /** The folder of the library whose intrinsics only the JVM has. */
    public static final String JAVA = Origin.LIBRARY_PREFIX + "java/";

    /** Likewise for a program that calls C. */
    public static final String C = Origin.LIBRARY_PREFIX + "c/";

    /** Likewise, of those that only a C library has. */
    public static final String C_API = Origin.LIBRARY_PREFIX + "c-api/";

    /** Likewise, of those that belong to a {@link Capability}. */
    public static final String CAPABILITIES = Origin.LIBRARY_PREFIX + "capabilities/";

    private static final String EXPORT = "#export ";

    private Names() {}

    /** The function that evaluates the host module with this path, if need be, and gives one of its exports. */
    public static String hostExport(String path, String name) {
        return path + EXPORT + name;
    }

    /** The name that {@link #hostExport} was given. */
    public static String exportOf(String function) {
        return function.substring(function.indexOf(EXPORT) + EXPORT.length());
    }

    /** The MIR function through which foreign code enters an exported one, whose name is of letters and digits. */
    public static String symbolOfExport(String function) {
        return function + "Entry";
    }

    /** The function that runs a struct's constructor on a new instance, which is its first parameter. */
    public static String initialiser(String struct) {
        return struct + "#constructor";
    }
}
