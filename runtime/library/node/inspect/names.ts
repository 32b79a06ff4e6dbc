// What an object is called: its constructor's name and its tag.

import { ErrorPrototype } from "../../core/intrinsics.ts";
import {
  get,
  getOwnProperty,
  getPrototypeOf,
  hasOwn,
  instanceOf,
  isCallable,
  isOwnEnumerable,
  toText,
} from "../../core/operations.ts";
import { codeUnitAt, stringIndexOf } from "../../core/strings.ts";
import { JsArray, JsError, JsObject } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { symbolText } from "../../es/symbol/fields.ts";
import { isOneOf } from "../../support/text.ts";
import { Inspector } from "./inspector.ts";
import { abbreviate, Outline } from "./outline.ts";
import { listShownKeys } from "./properties.ts";

const BUILTIN_NAMES =
  " Object Function Array Number Boolean String Symbol Date Promise RegExp Error AggregateError" +
  " EvalError RangeError ReferenceError SyntaxError TypeError URIError ArrayBuffer Uint8Array" +
  " Int8Array Uint16Array Int16Array Uint32Array Int32Array BigUint64Array BigInt64Array" +
  " Uint8ClampedArray Float32Array Float64Array DataView Map BigInt Set Iterator WeakMap WeakSet" +
  " Proxy FinalizationRegistry WeakRef ";

export function isBuiltinName(name: string): boolean {
  return isOneOf(name, BUILTIN_NAMES);
}

/** `String(value)`. */
export function anyText(value: unknown): string {
  return typeof value === "symbol" ? symbolText(value) : toText(value);
}

/** The function in the object's own `constructor` data property, if there is one. */
export function ownConstructor(object: JsObject): unknown {
  const property = getOwnProperty(object, "constructor");
  return property !== null && isCallable(property.value) ? property.value : undefined;
}

/** Node goes by the name, so a program's own class called Map counts. */
export function isBuiltinPrototype(object: JsObject): boolean {
  const constructor = ownConstructor(object);
  if (constructor === undefined) return false;
  const name = get(constructor, "name");
  return typeof name === "string" && isBuiltinName(name);
}

function isInstance(object: JsObject, constructor: unknown): boolean {
  try {
    return instanceOf(object, constructor);
  } catch {
    return false;
  }
}

/** Null for an object with no prototype. @shared */
export function constructorNameOf(
  inspector: Inspector,
  object: JsObject,
  level: i32,
): string | null {
  for (let holder: JsObject | null = object; holder !== null; holder = getPrototypeOf(holder)) {
    const constructor = ownConstructor(holder);
    if (constructor === undefined) continue;
    const name = get(constructor, "name");
    if (name !== "" && isInstance(object, constructor)) return anyText(name);
  }
  const prototype = getPrototypeOf(object);
  if (prototype === null) return null;
  const kind = object instanceof JsArray ? "Array" : isCallable(object) ? "Function" : "Object";
  if (level > inspector.depth) return kind + " <Complex prototype>";
  const inherited = constructorNameOf(inspector, prototype, level + 1);
  return (
    kind + " <" + (inherited === null ? describeBriefly(inspector, prototype) : inherited) + ">"
  );
}

/**
 * For a prototype that has none itself. It is not formatted as a value, or the analysis would take every
 * prototype for one, and follow all their methods.
 */
function describeBriefly(inspector: Inspector, object: JsObject): string {
  const outline = new Outline(new Inspector(inspector.layout.colors), object, 0);
  listShownKeys(outline, 0);
  return outline.keys.length > 0 ? abbreviate(outline) : outline.title("Object", "") + " {}";
}

/** Empty if there is none, or if it will be listed among the properties. */
export function tagOf(inspector: Inspector, object: JsObject): string {
  const tag = get(object, toStringTagSymbol);
  if (typeof tag !== "string") return "";
  const listed = inspector.showHidden
    ? hasOwn(object, toStringTagSymbol)
    : isOwnEnumerable(object, toStringTagSymbol);
  return listed ? "" : tag;
}

/** Whether the tag is a word of the name, as Map is of MyMap and MapOfNames but not of Mapper. */
function nameShowsTag(name: string, tag: string): boolean {
  const start = stringIndexOf(name, tag, 0);
  if (start < 0) return false;
  if (start + tag.length === name.length) return true;
  const next = codeUnitAt(name, start + tag.length);
  return next >= 0x41 && next <= 0x5a;
}

/** As in `Foo(2) [Tag]`. `kind` stands in for the name of an object with no prototype. @shared */
export function formatTitle(name: string | null, tag: string, kind: string, size: string): string {
  const title = name === null ? "[" + kind + size + ": null prototype]" : name + size;
  const redundant = tag === "" || (name === null ? tag === kind : nameShowsTag(name, tag));
  return redundant ? title : title + " [" + tag + "]";
}

export function isErrorLike(object: JsObject): boolean {
  if (object instanceof JsError) return true;
  for (let link = getPrototypeOf(object); link !== null; link = getPrototypeOf(link)) {
    if (link === ErrorPrototype) return true;
  }
  return false;
}
