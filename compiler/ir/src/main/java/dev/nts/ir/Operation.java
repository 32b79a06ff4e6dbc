package dev.nts.ir;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * JavaScript's generic operations. Each is implemented by the function of the same name, in camel
 * case, that the library's core exports; the operands are that function's parameters, and its
 * comment is the contract. The analysis does not look inside those functions: it has a model of each.
 */
public enum Operation {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    EXPONENTIATE,
    BIT_AND,
    BIT_OR,
    BIT_XOR,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_RIGHT_UNSIGNED,
    NEGATE,
    BIT_NOT,
    INCREMENT,
    DECREMENT,

    LESS_THAN,
    LESS_OR_EQUAL,
    GREATER_THAN,
    GREATER_OR_EQUAL,
    STRICT_EQUALS,
    LOOSE_EQUALS,

    TO_BOOLEAN,
    TO_NUMBER,
    TO_NUMERIC,
    TO_TEXT,
    TO_PROPERTY_KEY,
    TO_OBJECT,
    TYPE_OF,

    IS_NULLISH,
    IS_NUMBER,
    IS_STRING,
    IS_BOOLEAN,
    IS_SYMBOL,
    IS_BIG_INT,
    IS_OBJECT,
    IS_CALLABLE,
    IS_CONSTRUCTOR,
    IS_PLAIN_ARRAY,
    IS_PRISTINE,
    INSTANCE_OF,

    GET,
    GET_GLOBAL,
    GET_LISTED,
    GET_ENUMERATED,
    GET_WITH_RECEIVER,
    GET_IF_PRESENT,
    GET_IF_ENUMERABLE,
    SET,
    SET_SLOPPY,
    TRY_SET,
    HAS,
    HAS_OWN,
    IS_OWN_ENUMERABLE,
    TRY_DELETE,
    GET_OWN_PROPERTY,
    DEFINE_OWN_PROPERTY,
    CREATE_DATA_PROPERTY,
    INIT_PROPERTY,
    INIT_METHOD,
    INIT_GETTER,
    INIT_SETTER,
    COPY_PROPERTIES,
    OWN_KEYS,
    ENUMERABLE_KEY_CANDIDATES,
    GET_PROTOTYPE_OF,
    TRY_SET_PROTOTYPE_OF,
    IS_EXTENSIBLE,
    TRY_PREVENT_EXTENSIONS,

    GET_PRIVATE,
    SET_PRIVATE,
    DEFINE_PRIVATE,
    HAS_PRIVATE,

    NEW_SYMBOL,
    NEW_ERROR,
    PROTOTYPE_FOR,
    LINK_CLASS,
    SET_FUNCTION_NAME,
    APPLY,
    CONSTRUCT_WITH,

    NEW_ARRAY,
    ARRAY_ELEMENT,
    ARRAY_INDICES,
    ARRAY_APPEND,
    ARRAY_POP,
    ARRAY_RESIZE,
    ARRAY_COPY;

    public static final Set<Operation> ARITHMETIC = between(ADD, DECREMENT);
    public static final Set<Operation> ORDERINGS = between(LESS_THAN, GREATER_OR_EQUAL);
    /** Those that tell what kind of thing their one operand is. */
    public static final Set<Operation> TYPE_TESTS = between(IS_NULLISH, IS_PLAIN_ARRAY);
    /** Those that take an object, a key and a value, and make a property. */
    public static final Set<Operation> DEFINITIONS = between(CREATE_DATA_PROPERTY, INIT_SETTER);

    public static final Set<Operation> ON_ONE_PROPERTY = between(GET, INIT_SETTER);
    public static final Set<Operation> ON_PRIVATE_NAMES = between(GET_PRIVATE, HAS_PRIVATE);
    public static final Set<Operation> ON_PLAIN_ARRAYS = between(NEW_ARRAY, ARRAY_COPY);

    private static final Map<String, Operation> BY_FUNCTION =
            Arrays.stream(values()).collect(Collectors.toMap(Operation::functionName, operation -> operation));

    /** The operation that the core's export of this name implements. */
    public static Optional<Operation> implementedBy(String exportName) {
        return Optional.ofNullable(BY_FUNCTION.get(exportName));
    }

    private static Set<Operation> between(Operation first, Operation last) {
        return Arrays.stream(values())
                .filter(each -> each.compareTo(first) >= 0 && each.compareTo(last) <= 0)
                .collect(Collectors.toUnmodifiableSet());
    }

    public String functionName() {
        StringBuilder text = new StringBuilder();
        for (String word : name().split("_", -1)) {
            String lower = word.toLowerCase(Locale.ROOT);
            text.append(text.isEmpty() ? lower : word.charAt(0) + lower.substring(1));
        }
        return text.toString();
    }
}
