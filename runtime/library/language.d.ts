// The types and compile-time forms of the library's TypeScript. See docs/library.md.

/** An integer from -2^31 to 2^31 - 1, never -0. */
type i32 = number;
/** An integer from 0 to 2^32 - 1. */
type u32 = number;
/** An integer of magnitude below 2^53, never -0. */
type i53 = number;

/** 64 raw bits. Never `unknown`, never null, and no operator applies to it. */
interface Word {
  readonly brand: "Word";
}
/** The address of a compiled function. */
interface Code {
  readonly brand: "Code";
}

// Buffers have a fixed length and start out zeroed. Indexing is unchecked.
interface Buffer<Brand, Element> {
  readonly brand: Brand;
  readonly length: i32;
  [index: number]: Element;
}
interface Bytes extends Buffer<"Bytes", i32> {}
interface Uint16s extends Buffer<"Uint16s", i32> {}
interface Int32s extends Buffer<"Int32s", i32> {}
interface Float64s extends Buffer<"Float64s", number> {}
interface Words extends Buffer<"Words", Word> {}
/** A slot that was never written holds the hole; only opaque code may rely on that. */
interface Slots<T = unknown> extends Buffer<"Slots", T> {}

// The checker needs these to exist. The library's code sees none of JavaScript's methods.
type ArrayStruct = import("./core/structs.ts").JsArray;
type ObjectStruct = import("./core/structs.ts").JsObject;
type FunctionStruct = import("./core/structs.ts").JsFunction;
/** A JavaScript array that only the library has seen. An index must be below its length. */
interface Array<T> extends ArrayStruct {
  readonly [index: number]: T;
}
interface ReadonlyArray<T> extends Array<T> {}
interface String {
  readonly length: i32;
}
interface Boolean {}
interface Number {}
interface Object {}
interface RegExp {}
interface IArguments {}
interface Function extends FunctionStruct {}
interface CallableFunction extends Function {}
interface NewableFunction extends Function {}

declare const NaN: number;
declare const Infinity: number;
/** Marks absence. It must never reach a program. */
declare const HOLE: unknown;

// Forms that the compiler expands inside a function.

/** How many arguments the enclosing function object was called with. */
declare function argumentCount(): i32;
/** The enclosing function's `new.target`. */
declare function newTarget(): ObjectStruct | undefined;
/** Calls a function value; a TypeError if it is not callable. */
declare function call(callee: unknown, receiver: unknown, ...args: unknown[]): unknown;
/** `new callee(...args)`; a TypeError if it is not a constructor. */
declare function construct(callee: unknown, ...args: unknown[]): ObjectStruct;
/** An ordinary object from a literal with constant keys. */
declare function objectLiteral(literal: object): ObjectStruct;
/** The same value under another type. Checked only by the validating build. */
declare function cast<T>(value: unknown): T;
/** An export of a module under `runtime/host`, which is evaluated on first use. Both are constants. */
declare function hostExport(path: string, name: string): unknown;
/** The same in a program whose text has the name, or one of the words if any are given. In any other it is a function that throws. */
declare function namedExport(path: string, name: string, ...words: string[]): unknown;
/** Likewise for an export that is not a function. Its stand-in is an object. */
declare function namedObject(path: string, name: string): unknown;
/** A word from a bigint literal. */
declare function word(literal: bigint): Word;

// Forms that the compiler evaluates at the top level of a file, making static data.

declare function bytesOf(elements: number[] | string): Bytes;
declare function uint16sOf(elements: number[]): Uint16s;
declare function int32sOf(elements: number[]): Int32s;
declare function float64sOf(elements: number[]): Float64s;
declare function wordsOf(elements: bigint[]): Words;
declare function slotsOf<T>(elements: T[]): Slots<T>;
/** A symbol; with `isPrivate`, a private name, which reflection and proxies never see. */
declare function builtinSymbol(description: string, isPrivate?: boolean): symbol;
/** An object. Fields that `struct` adds to JsObject start as zero, false, "", empty or null. */
declare function builtinObject(prototype: ObjectStruct | null, struct?: unknown): ObjectStruct;
/** The object of a top-level function, with room for members. Its parent is Function.prototype. */
declare function builtinFunction(body: Function, parent?: ObjectStruct): FunctionStruct;
/** Likewise, but constructable, and linked to `prototype` in both directions unless that is null. */
declare function builtinConstructor(
  body: Function,
  prototype: ObjectStruct | null,
  parent?: ObjectStruct,
): FunctionStruct;
/**
 * Adds the literal's methods, accessors and values to a built-in object. Unless `attributes` says
 * otherwise they are writable (1) and configurable (4), but not enumerable (2).
 */
declare function defineMembers(target: ObjectStruct, members: object, attributes?: i32): void;
/** An accessor member whose functions exist already, and keep their own names. */
declare function accessor(getter: FunctionStruct, setter: FunctionStruct): unknown;
/** A member whose value a top-level function makes on first use. */
declare function lazy(make: () => unknown): unknown;
/**
 * A member that Node has and we lack. A program that names it is refused with this text. A package
 * that reads it gets an error, or what the top-level function `standIn` makes.
 */
declare function missing(cause: string, help: string, standIn?: () => unknown): unknown;
