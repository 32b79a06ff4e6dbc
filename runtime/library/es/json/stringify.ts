// JSON.stringify: the specification's walk over the values.

import { throwTypeError } from "../../core/errors.ts";
import { BooleanPrototype, NumberPrototype, ObjectPrototype } from "../../core/intrinsics.ts";
import {
  arrayAppend,
  arrayElement,
  createDataProperty,
  get,
  getListed,
  hasOwn,
  isCallable,
  isObject,
  newArray,
  toNumber,
  toText,
} from "../../core/operations.ts";
import { keyStampOf } from "../../core/property/listing.ts";
import { stringIndexOf, substring } from "../../core/strings.ts";
import { type JsArray, JsObject, JsPrimitiveWrapper, JsStringWrapper } from "../../core/structs.ts";
import { isArray } from "../array/is-array.ts";
import { lengthOf } from "../conversions.ts";
import { enumerableOwnNames } from "../object/enumeration.ts";
import { Ancestors } from "./ancestors.ts";
import {
  JSON_CLOSE_BRACE,
  JSON_CLOSE_BRACKET,
  JSON_OPEN_BRACE,
  JSON_OPEN_BRACKET,
} from "./characters.ts";
import { JsRawJson } from "./raw.ts";
import { JsonWriter, labelsOf } from "./writer.ts";

const WIDEST_GAP = "          ";

class Serialization {
  out: JsonWriter = new JsonWriter();
  ancestors: Ancestors = new Ancestors();
  /** A function, or undefined. */
  replacer: unknown = undefined;
  /** The only keys to write, if the replacer is an array. */
  keys: JsArray | null = null;
}

export function stringifyJson(root: unknown, replacer: unknown, space: unknown): unknown {
  const state = new Serialization();
  if (isCallable(replacer)) state.replacer = replacer;
  else if (isObject(replacer) && isArray(replacer)) state.keys = listedKeys(replacer);
  if (space !== undefined) state.out.gap = gapOf(space);
  const holder = new JsObject(ObjectPrototype);
  if (state.replacer !== undefined) createDataProperty(holder, "", root);
  const value = substitute(state, holder, "", root);
  if (!isWritable(value)) return undefined;
  writeValue(state, "", value);
  return state.out.finish();
}

function listedKeys(list: JsObject): JsArray {
  const keys = newArray(0);
  const seen = new JsObject(null);
  const length = lengthOf(list);
  for (let i = 0; i < length; i++) {
    const item = get(list, i);
    const isText = typeof item === "string" || item instanceof JsStringWrapper;
    if (!isText && typeof item !== "number" && !isNumberObject(item)) continue;
    const key = toText(item);
    if (!hasOwn(seen, key)) arrayAppend(keys, key);
    createDataProperty(seen, key, true);
  }
  return keys;
}

/** Like V8, this breaks lines for a count between 0 and 1, and ends a gap at a null character. */
function gapOf(space: unknown): string | null {
  if (typeof space === "number" || isNumberObject(space)) {
    const count = toNumber(space);
    return count > 0 ? substring(WIDEST_GAP, 0, min(count, WIDEST_GAP.length) | 0) : null;
  }
  if (typeof space !== "string" && !(space instanceof JsStringWrapper)) return null;
  const text = toText(space);
  if (text.length === 0) return null;
  const gap = substring(text, 0, min(text.length, WIDEST_GAP.length) | 0);
  const end = stringIndexOf(gap, "\0", 0);
  return end < 0 ? gap : substring(gap, 0, end);
}

function isNumberObject(value: unknown): boolean {
  if (value instanceof JsPrimitiveWrapper) return typeof value.value === "number";
  return value === NumberPrototype;
}

/**
 * What stands for a value once its `toJSON` and the replacer have had their say. The key of an
 * array's element stays a number unless one of them wants it.
 * @inline
 */
function substitute(state: Serialization, holder: JsObject, key: unknown, given: unknown): unknown {
  let value = given;
  if (isObject(value) || typeof value === "bigint") {
    const toJson = get(value, "toJSON");
    if (isCallable(toJson)) value = call(toJson, value, toText(key));
  }
  const replacer = state.replacer;
  return replacer === undefined ? value : call(replacer, holder, toText(key), value);
}

/** @inline */
function isWritable(value: unknown): boolean {
  return value !== undefined && typeof value !== "symbol" && !isCallable(value);
}

/** @shared */
function writeValue(state: Serialization, key: unknown, given: unknown): void {
  const value = unwrap(given);
  const out = state.out;
  if (typeof value === "string") out.writeString(value);
  else if (typeof value === "number") out.writeNumber(value);
  else if (typeof value === "boolean") out.append(value ? "true" : "false");
  else if (value === null) out.append("null");
  else if (value instanceof JsRawJson) out.append(value.text);
  else if (isObject(value)) writeContainer(state, key, value);
  else throwTypeError("Do not know how to serialize a BigInt");
}

/** @inline */
function unwrap(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (value instanceof JsStringWrapper) return toText(value);
  if (isNumberObject(value)) return toNumber(value);
  if (value instanceof JsPrimitiveWrapper && typeof value.value !== "symbol") return value.value;
  return value === BooleanPrototype ? false : value;
}

function writeContainer(state: Serialization, key: unknown, object: JsObject): void {
  const asArray = isArray(object);
  state.ancestors.enter(key, object);
  if (asArray) writeElements(state, object);
  else writeMembers(state, object);
  state.ancestors.leave();
}

function writeElements(state: Serialization, array: JsObject): void {
  const out = state.out;
  const length = lengthOf(array);
  out.open(JSON_OPEN_BRACKET);
  for (let i = 0; i < length; i++) {
    const value = substitute(state, array, i, get(array, i));
    out.startElement();
    if (isWritable(value)) writeValue(state, i, value);
    else out.append("null");
  }
  out.close(JSON_CLOSE_BRACKET);
}

function writeMembers(state: Serialization, object: JsObject): void {
  const out = state.out;
  const wanted = state.keys;
  const keys = wanted ?? enumerableOwnNames(object);
  const labels = wanted === null ? labelsOf(keyStampOf(object), keys.length) : null;
  out.open(JSON_OPEN_BRACE);
  for (let i = 0; i < keys.length; i++) {
    const key = arrayElement(keys, i) as string;
    const given = wanted === null ? getListed(object, key) : get(object, arrayElement(wanted, i));
    const value = substitute(state, object, key, given);
    if (!isWritable(value)) continue;
    out.startMember(key, labels, i);
    writeValue(state, key, value);
  }
  out.close(JSON_CLOSE_BRACE);
}
