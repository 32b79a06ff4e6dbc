// @opaque
// The bits of a shape's flags and of a property's info. The compiler writes both into static shapes.

// An info holds the descriptor's three attribute bits, and then these.
export const ALL_ATTRIBUTES = 7;
/** Writable and configurable, but not enumerable. */
export const HIDDEN_ATTRIBUTES = 5;
export const ACCESSOR_BIT = 8;
/** The attributes and the accessor bit. */
export const DESCRIPTION_MASK = 0xf;
export const STORAGE_MASK = 0xf0;
/** On a built-in: the program has written or redefined this property. */
export const TOUCHED_BIT = 0x100;
/** The rest is the number of the side slot or inline slot. */
export const INDEX_SHIFT = 9;
export const INDEX_LIMIT = 0x400000;

// Where a property's value is.
export const IN_SIDE = 0x00;
export const IN_VALUE_SLOT = 0x10;
export const IN_NUMBER_SLOT = 0x20;
export const IN_INT32_SLOT = 0x30;
export const IN_FUNCTION_LENGTH = 0x40;
export const IN_FUNCTION_NAME = 0x50;
export const IN_FUNCTION_PROTOTYPE = 0x60;
/** A side slot that holds a LazyValue or a MissingValue. */
export const IN_LAZY_SIDE = 0x70;
/** A side slot whose number is past INDEX_LIMIT, so that the info has only its low bits. */
export const IN_FAR_SIDE = 0x80;
/** The `arguments` and `caller` of a sloppy function. */
export const ALWAYS_NULL = 0xd0;
// No shape lists these properties: `ownInfo` makes up their infos.
export const IN_ELEMENTS = 0x90;
export const IN_ARRAY_LENGTH = 0xa0;
export const IN_WRAPPED_STRING = 0xb0;
export const IN_TYPED_ARRAY = 0xc0;

/** In place of an info. */
export const NO_PROPERTY = -1;
/** In place of an info: a number that a typed array lacks, and so does not inherit either. */
export const NO_TYPED_ELEMENT = -2;

// A shape's flags.
/** It belongs to one object, and is changed in place. */
export const UNIQUE_SHAPE = 0x1;
/** Something inherits from its object. Such a shape is unique. */
export const PROTOTYPE_SHAPE = 0x2;
export const BUILTIN_SHAPE = 0x4;
// These three keep inline caches from confusing kinds of object that have the same prototype.
export const ARRAY_SHAPE = 0x8;
export const STRING_SHAPE = 0x10;
export const EXOTIC_SHAPE = 0x20;
export const NOT_EXTENSIBLE = 0x40;
export const READ_ONLY_LENGTH = 0x80;
/** On a unique shape: some key may be an array index. An array with such a key has a unique shape. */
export const HAS_INDEX_KEYS = 0x100;
/** On an array: some element may lack an attribute or be an accessor. */
export const HAS_ODD_ELEMENTS = 0x200;
/** On a prototype: an inline cache relies on the shape as it is now. */
export const WATCHED_SHAPE = 0x400;
/** On a built-in: the program has changed some property, or deleted one. */
export const HAS_TOUCHED = 0x800;
export const HAS_DELETED = 0x1000;
/** On a shared shape: one child may append to its `keys` and `infos` rather than copy them. */
export const OWNS_TABLES = 0x2000;
