// Deep equality, in the modes of `node:assert`.

import { matchMaps, matchSets } from "./deep-equal-collections.ts";
import { heldPrimitive, isBoxedKind, isError, isUrlLike, kindOf } from "./kinds.ts";

declare function hostHasNamedProperties(list: object): boolean;

/** "partial" asks only for what the expected value has. Like "structural", it ignores prototypes. */
export type Mode = "loose" | "strict" | "structural" | "partial";

type Holder = Record<PropertyKey, unknown>;

export function isObject(value: unknown): value is Holder {
  return typeof value === "object" && value !== null;
}

function isEnumerable(object: object, key: PropertyKey): boolean {
  return Object.prototype.propertyIsEnumerable.call(object, key);
}

function isIndex(key: string): boolean {
  return `${Number(key) >>> 0}` === key && key !== "4294967295";
}

/** Indices come first among an object's keys. */
function indexCount(keys: string[]): number {
  let count = keys.length;
  while (count > 0 && !isIndex(keys[count - 1])) count--;
  return count;
}

function haveSameClass(actual: Holder, expected: Holder): boolean {
  const constructor = actual.constructor;
  if (constructor !== undefined && !Object.hasOwn(actual, "constructor")) {
    return constructor === expected.constructor;
  }
  return Object.getPrototypeOf(actual) === Object.getPrototypeOf(expected);
}

function haveSameTag(actual: object, expected: object): boolean {
  return Object.prototype.toString.call(actual) === Object.prototype.toString.call(expected);
}

function bytesOf(source: ArrayBufferView | ArrayBuffer): Uint8Array {
  if (!ArrayBuffer.isView(source)) return new Uint8Array(source);
  return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
}

/** Whether each expected item has its match among the actual ones, in order. */
function isSubsequence<T>(
  actual: ArrayLike<T>,
  expected: ArrayLike<T>,
  match: (a: T, b: T) => boolean,
): boolean {
  let next = 0;
  for (let i = 0; i < expected.length; i++, next++) {
    const last = actual.length - expected.length + i;
    while (next <= last && !match(actual[next], expected[i])) next++;
    if (next > last) return false;
  }
  return true;
}

export class Comparison {
  mode: Mode;
  /** The objects of both sides that are being compared, for finding cycles. */
  open = new Set<object>();

  constructor(mode: Mode) {
    this.mode = mode;
  }

  equal(actual: unknown, expected: unknown): boolean {
    if (Object.is(actual, expected)) return true;
    if (isObject(actual) && isObject(expected)) return this.equalObjects(actual, expected);
    return this.mode === "loose" && !isObject(actual) && !isObject(expected) && actual == expected;
  }

  /** Whether the actual side has a fitting number of things. */
  sizeFits(actual: number, expected: number): boolean {
    return actual === expected || (this.mode === "partial" && actual > expected);
  }

  equalObjects(actual: Holder, expected: Holder): boolean {
    if (this.mode === "strict" && !haveSameClass(actual, expected)) return false;
    if (Array.isArray(actual) !== Array.isArray(expected) || !haveSameTag(actual, expected))
      return false;
    // Both sides must come back to an object that they are inside at the same moment.
    const isActualOpen = this.open.has(actual);
    if (isActualOpen || this.open.has(expected)) return isActualOpen && this.open.has(expected);
    this.open.add(actual).add(expected);
    const result = this.equalContents(actual, expected) && this.equalProperties(actual, expected);
    this.open.delete(actual);
    this.open.delete(expected);
    return result;
  }

  equalContents(actual: any, expected: any): boolean {
    if (Array.isArray(actual)) return this.equalElements(actual, expected);
    const kind = kindOf(actual);
    if (kind !== "" && kind !== "Proxy" && kind !== "Error" && kind !== kindOf(expected))
      return false;
    if (kind === "Set") return matchSets(this, actual, expected);
    if (kind === "Map") return matchMaps(this, actual, expected);
    if (kind === "ArrayBuffer" || ArrayBuffer.isView(actual))
      return this.equalBinary(kind, actual, expected);
    if (kind === "Date" || isBoxedKind(kind))
      return Object.is(heldPrimitive(actual), heldPrimitive(expected));
    if (kind === "RegExp")
      return `${actual}` === `${expected}` && actual.lastIndex === expected.lastIndex;
    if (kind === "WeakMap" || kind === "WeakSet" || kind === "Promise") return false;
    if (actual[Symbol.toStringTag] === undefined && kind !== "Error") return true;
    if (isError(actual))
      return isError(expected) && this.equalErrors(actual as any, expected as any);
    return !isUrlLike(actual) || actual.href === expected.href;
  }

  equalElements(actual: unknown[], expected: unknown[]): boolean {
    if (!this.sizeFits(actual.length, expected.length)) return false;
    if (this.mode === "partial") {
      return isSubsequence(presentElements(actual), presentElements(expected), (a, b) =>
        this.equal(a, b),
      );
    }
    for (let i = 0; i < expected.length; i++) {
      if (expected[i] === undefined && !Object.hasOwn(expected, i))
        return this.equalSparse(actual, expected, i);
      if (!this.equalElement(actual, expected[i], i)) return false;
    }
    return true;
  }

  equalElement(actual: unknown[], expected: unknown, index: number): boolean {
    // In the loose mode, Node lets an expected null stand for any element.
    if (this.mode === "loose" && expected === null) return true;
    return Object.hasOwn(actual, index) && this.equal(actual[index], expected);
  }

  /** Goes by the keys, since the length may be huge. The first `done` elements are known to match. */
  equalSparse(actual: unknown[], expected: unknown[], done: number): boolean {
    const keys = Object.keys(expected);
    if (keys.length !== Object.keys(actual).length) return false;
    const indices = keys.slice(done, indexCount(keys)).map(Number);
    return indices.every((i) => Object.hasOwn(actual, i) && this.equal(actual[i], expected[i]));
  }

  equalBinary(kind: string, actual: any, expected: any): boolean {
    if (!this.sizeFits(actual.byteLength, expected.byteLength)) return false;
    const same = (a: number, b: number): boolean => a === b;
    if (this.mode === "loose" && kind.startsWith("Float"))
      return isSubsequence(actual, expected, same);
    return isSubsequence(bytesOf(actual), bytesOf(expected), same);
  }

  equalErrors(actual: Holder, expected: Holder): boolean {
    const hasCause = Object.hasOwn(expected, "cause");
    if (!this.sizeFits(Number(Object.hasOwn(actual, "cause")), Number(hasCause))) return false;
    return (
      ((this.mode === "partial" && expected.message === "") ||
        this.equalField(actual.message, expected.message)) &&
      this.equalField(actual.name, expected.name) &&
      this.equalField(actual.cause, expected.cause) &&
      this.equalField(actual.errors, expected.errors)
    );
  }

  equalField(actual: unknown, expected: unknown): boolean {
    return (this.mode === "partial" && expected === undefined) || this.equal(actual, expected);
  }

  /** Without the indices of a list, whose elements are its contents. */
  comparedKeys(object: object): PropertyKey[] {
    const isList = Array.isArray(object) || ArrayBuffer.isView(object);
    // Listing the keys spells out every index, which a long list with nothing else is spared.
    if (isList && !hostHasNamedProperties(object)) return [];
    const names = Object.keys(object);
    const keys: PropertyKey[] = isList ? names.slice(indexCount(names)) : names;
    if (this.mode === "loose") return keys;
    for (const symbol of Object.getOwnPropertySymbols(object)) {
      if (isEnumerable(object, symbol)) keys.push(symbol);
    }
    return keys;
  }

  equalProperties(actual: Holder, expected: Holder): boolean {
    const keys = this.comparedKeys(expected);
    if (this.mode !== "partial" && keys.length !== this.comparedKeys(actual).length) return false;
    for (const key of keys) {
      if (!isEnumerable(actual, key) || !this.equal(actual[key], expected[key])) return false;
    }
    return true;
  }
}

function presentElements(array: unknown[]): unknown[] {
  const keys = Object.keys(array);
  return keys.slice(0, indexCount(keys)).map((key) => array[Number(key)]);
}

export function isDeepEqual(actual: unknown, expected: unknown, mode: Mode): boolean {
  return new Comparison(mode).equal(actual, expected);
}
