package dev.nts.kernel.interop;

/** What Java can ask of the program, in the order of the numbers in {@code runtime/host/java/protocol.ts}. */
enum Entry {
    THROW,
    THROW_TYPE_ERROR,
    TURN,
    CHECKPOINT,
    TEXT,
    CALL_FUNCTION,
    CALL_METHOD,
    HAS_METHOD,
    ELEMENTS,
    STORE_ELEMENTS,
    BYTES,
    MAKE_PROMISE,
    MAKE_TYPE_ERROR,
    ADOPT,
    HOLD,
    GET,
    SET,
    CONSTRUCT,
    ENTRIES,
    MAKE_OBJECT,
    MAKE_FUNCTION,
    SUBSCRIBE
}
