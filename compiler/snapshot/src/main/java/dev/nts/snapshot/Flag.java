package dev.nts.snapshot;

/** The modifiers and punctuation of a node. */
public enum Flag {
    EXPORT,
    DEFAULT,
    DECLARE,
    ABSTRACT,
    STATIC,
    ACCESSOR,
    ASYNC,
    PUBLIC,
    PROTECTED,
    PRIVATE,
    READONLY,
    OVERRIDE,
    /** On a declaration list or an enum. */
    CONST,
    LET,
    USING,
    /** On `for await`, and on the declaration list of `await using`. */
    AWAIT,
    /** The star of a generator or of `yield*`. */
    STAR,
    /** The dots of a rest parameter or binding element. */
    REST,
    /** The question mark of an optional parameter or member. */
    OPTIONAL,
    /** On the access or call that is written with `?.`. */
    QUESTION_DOT,
    /** On every link of an optional chain from its first `?.` on. */
    OPTIONAL_CHAIN,
    /** `import type`, `export type`, and a specifier marked `type`. */
    TYPE_ONLY,
    /** `import defer` or `import source`. */
    PHASED_IMPORT,
    /** On a `declare`d node and on all that it holds, and throughout a declaration file. */
    AMBIENT,
    EXPORT_EQUALS,
    IMPLEMENTS,
    /** On a type predicate that starts with `asserts`. */
    ASSERTS,
    /** On a piece of a tagged template whose cooked value is undefined. */
    INVALID_ESCAPE
}
