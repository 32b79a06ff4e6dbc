package dev.nts.ir;

/** How a value is held. Every HIR value is a {@code VALUE}; MIR uses them all. */
public enum Rep {
    /** Any JavaScript value, the hole, or a reference to a struct or buffer. */
    VALUE,
    I32,
    I64,
    F64,
    BOOL,
    /** The address of a function. */
    CODE,
    NONE
}
