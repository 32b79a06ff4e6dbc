// @opaque
// The structs whose fields the compiler reads, writes and lays out as static data. It finds fields by
// name, and starts any that it does not know as zero, false or null.

import { ArrayPrototype } from "./intrinsics.ts";
import { ARRAY_SHAPE, STRING_SHAPE } from "./shape/bits.ts";
import { arrayShape, rootShape } from "./shape/roots.ts";
import type { Shape } from "./shape/shape.ts";
import { shapeWithFlags } from "./shape/transitions.ts";

export { CacheSite } from "./cache/sites.ts";
export { JsExotic, JsExoticFunction } from "./property/exotic.ts";
export { Shape } from "./shape/shape.ts";

/** Every string. Static strings are flat and interned, and their hash is not yet computed. */
export class JsString {
  length: i32 = 0;
  /** Zero until it is needed. */
  hash: i32 = 0;
  /** Where the first code unit is in `bytes`, counted in bytes. Slices share their parent's. */
  offset: i32 = 0;
  /** Two bytes for each code unit rather than one. A wide string may hold only Latin-1. */
  wide: boolean = false;
  /** Two interned strings are equal only if they are identical. */
  interned: boolean = false;
  /** Known to be interned and not an index, and so to be a property key as it stands. */
  isName: boolean = false;
  /** It starts its buffer, and what follows it there is unused. At most one string owns a buffer's end. */
  ownsEnd: boolean = false;
  /**
   * Null while the string is a rope. A table lookup may move the text, so read `bytes`, `offset` and
   * `wide` together.
   */
  bytes: Bytes | null = null;
}

export class JsSymbol {
  description: string | null;
  isPrivate: boolean;
  /** Whether `Symbol.for` made it. */
  registered: boolean = false;

  constructor(description: string | null, isPrivate: boolean) {
    this.description = description;
    this.isPrivate = isPrivate;
  }
}

/** A sign and a little-endian magnitude. Zero has length 0. */
export class JsBigInt {
  negative: boolean;
  length: i32;
  digits: Words;

  constructor(negative: boolean, length: i32, digits: Words) {
    this.negative = negative;
    this.length = length;
    this.digits = digits;
  }
}

/** Every object. The analysis relies on each core subclass taking the prototype first. */
export class JsObject {
  shape: Shape;
  /** Side storage: the values of the properties that have no inline slot. */
  extra: Slots;

  constructor(prototype: JsObject | null) {
    this.shape = rootShape(prototype);
    this.extra = newSlots(0);
  }
}

export class JsArray extends JsObject {
  length: u32 = 0;
  /**
   * Writable, enumerable, configurable elements; every other slot holds the hole. Elements that
   * are far apart or have other attributes are ordinary properties. It may be shorter than `length`.
   */
  elements: Slots = newSlots(0);

  /** @inline */
  constructor(prototype: JsObject | null) {
    super(prototype);
    this.shape =
      prototype === ArrayPrototype ? arrayShape() : shapeWithFlags(this.shape, ARRAY_SHAPE);
  }
}

// The kinds of function, in the order of the compiler's Header.Kind.
export const ORDINARY_KIND = 0;
export const CLASS_KIND = 2;
export const BUILTIN_CONSTRUCTOR_KIND = 3;
export const GENERATOR_KIND = 4;
export const ASYNC_KIND = 5;
export const ASYNC_GENERATOR_KIND = 6;

/**
 * What the closures of one function share. Both entries take the first four arguments, undefined
 * where missing, and then a buffer of exactly the rest, or null. The receiver of `construct` is
 * `new.target`, and only constructors have that entry.
 */
export class FunctionInfo {
  call: Code;
  construct: Code;
  name: string = "";
  length: i32 = 0;
  kind: i32 = 0;
  isOfLibrary: boolean = false;
  /** Null for native code, and where the program cannot ask for the text. */
  source: FunctionSource | null = null;

  constructor(callCode: Code, constructCode: Code) {
    this.call = callCode;
    this.construct = constructCode;
  }
}

export class FunctionSource {
  file: string = "";
  start: i32 = 0;
  end: i32 = 0;
}

export class JsFunction extends JsObject {
  info: FunctionInfo;
  scope: unknown;

  constructor(prototype: JsObject | null, info: FunctionInfo, scope: unknown) {
    super(prototype);
    this.info = info;
    this.scope = scope;
  }
}

/** A function that is born with a `prototype` property. */
export class JsConstructor extends JsFunction {
  /** The hole until it is first needed. */
  prototype: unknown = HOLE;
}

/** What the side slot of an accessor property holds. A missing half is undefined. */
export class Accessor {
  getter: unknown;
  setter: unknown;

  constructor(getter: unknown, setter: unknown) {
    this.getter = getter;
    this.setter = setter;
  }
}

/** What the side slot of a lazy member holds until it is first read. */
export class LazyValue {
  make: unknown = undefined;
}

/** What the side slot of a member that we lack holds. */
export class MissingValue {
  cause: string = "";
  /** Undefined, or the function that makes a stand-in. */
  make: unknown = undefined;
}

export class JsError extends JsObject {
  /** Where in the program it was first thrown. */
  place: Bytes | null = null;
}

export class JsStringWrapper extends JsObject {
  value: string;

  constructor(prototype: JsObject | null, value: string) {
    super(prototype);
    this.shape = shapeWithFlags(this.shape, STRING_SHAPE);
    this.value = value;
  }
}

/** The object of a number, boolean, symbol or bigint. */
export class JsPrimitiveWrapper extends JsObject {
  value: unknown;

  constructor(prototype: JsObject | null, value: unknown) {
    super(prototype);
    this.value = value;
  }
}

/** The methods have no effect on JavaScript objects. */
export abstract class JsTypedArray extends JsObject {
  bytes: Bytes = newBytes(0);
  /** In bytes. */
  offset: i32 = 0;
  /** An index below this is valid if its bytes are within `bytes`. */
  fastLength: i32 = 0;

  constructor(prototype: JsObject | null) {
    super(prototype);
  }

  /** Zero when detached or out of bounds. */
  abstract currentLength(): i32;
  abstract readElement(index: i32): unknown;
  /** The value is already a number or a bigint, whichever the array holds. */
  abstract writeElement(index: i32, numeric: unknown): void;
  abstract holdsBigInts(): boolean;
  /** False if the buffer can be resized, and so the array could gain elements. */
  abstract hasFixedLength(): boolean;
}
