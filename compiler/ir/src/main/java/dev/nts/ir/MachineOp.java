package dev.nts.ir;

/**
 * MIR's arithmetic. All are pure, and a conversion of a value that it is not meant for gives some
 * value rather than a trap, so that it may be done ahead of the test that guards its use. Operands share one representation, which picks the instruction.
 * Integer arithmetic wraps, and floating-point arithmetic is IEEE 754's, never fused.
 */
public enum MachineOp {
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** F64, or integers that truncate; an integer divisor is never zero and the quotient fits. */
    DIVIDE,
    /** Takes the dividend's sign. An integer divisor is never zero and the quotient fits. */
    REMAINDER,
    NEGATE,
    /** Integers, or booleans. */
    AND,
    OR,
    XOR,
    /** Shifts are of I32, and use the low five bits of the count. */
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_RIGHT_UNSIGNED,
    NOT,
    /** A boolean again, with the hint that it is nearly always true. */
    LIKELY,
    /** On VALUE, identity: the same reference, special value or int32. */
    EQUAL,
    LESS,
    LESS_OR_EQUAL,
    LESS_UNSIGNED,
    /** Between I32, I64, F64 and BOOL, for a value that the result holds exactly. */
    CONVERT,
    /** I64 or F64 to I32, as ECMAScript's ToInt32. */
    WRAP_TO_I32,
    /** I32 to I64, reading the bits as unsigned. */
    ZERO_EXTEND,
    /** Any F64 to I64: exact for an integer of magnitude up to 2^53, else some other I64. */
    TRUNCATE,
    /** I32, I64, F64 or BOOL to VALUE. A number that is an int32 is always boxed as one. */
    BOX,
    /** VALUE to I32, I64, F64 or BOOL, for a value that the result holds exactly. */
    UNBOX,
    /** Whether an F64 is an integer of magnitude below 2^53, and not -0. */
    IS_INTEGER,
    IS_INT32,
    IS_NUMBER,
    IS_BOOLEAN,
    IS_NULLISH
}
