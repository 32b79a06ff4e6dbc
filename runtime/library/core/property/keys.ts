// @opaque
// Inside the core a key is a non-negative int32, a symbol, or an interned string that does not spell
// such an int32. Keys are therefore equal only if they are identical.

import { integerToText } from "../../es/number/format.ts";
import { codeUnitAt, intern } from "../strings.ts";
import { type JsString, JsSymbol } from "../structs.ts";
import { toPropertyKey } from "../value/conversions.ts";

const MAX_INT32 = 2147483647;
/** An array index is below this. */
export const ARRAY_INDEX_LIMIT = 4294967295;

/**
 * ToPropertyKey, giving a key of the core.
 * @inline
 */
export function toKey(value: unknown): unknown {
  return isName(value) ? value : convertToKey(value);
}

/** Whether it is a string that is known to be a key as it stands. @inline */
export function isName(value: unknown): boolean {
  return typeof value === "string" && cast<JsString>(value).isName;
}

function convertToKey(value: unknown): unknown {
  if (typeof value === "string") return keyOfString(value);
  if (isInt32(value) && value >= 0) return value;
  const key = toPropertyKey(value);
  return typeof key === "string" ? keyOfString(key) : key;
}

function keyOfString(text: string): unknown {
  const index = parseIndex(text);
  if (index >= 0 && index <= MAX_INT32) return index | 0;
  const name = intern(text);
  cast<JsString>(name).isName = true;
  return name;
}

/** The array index that the text spells, or -1. */
function parseIndex(text: string): i53 {
  const length = text.length;
  if (length === 0 || length > 10) return -1;
  let index: i53 = 0;
  for (let i = 0; i < length; i++) {
    const digit = codeUnitAt(text, i) - 48;
    if (digit < 0 || digit > 9 || (i > 0 && index === 0)) return -1;
    index = index * 10 + digit;
  }
  return index < ARRAY_INDEX_LIMIT ? index : -1;
}

/** The array index that a key stands for, or -1. Those past the int32s are ten-digit strings. */
export function indexOfKey(key: unknown): i53 {
  if (isInt32(key)) return key;
  return typeof key === "string" && key.length === 10 ? parseIndex(key) : -1;
}

export function isIndexKey(key: unknown): boolean {
  return indexOfKey(key) >= 0;
}

export function keyOfIndex(index: i53): unknown {
  if (index <= MAX_INT32) return index | 0;
  return intern(integerToText((index / 10) | 0) + integerToText(index % 10));
}

/** The key as a program sees it. */
export function keyToValue(key: unknown): string | symbol {
  return isInt32(key) ? integerToText(key) : cast<string | symbol>(key);
}

/** The key as an error message shows it. */
export function keyToMessage(key: unknown): string {
  if (!(key instanceof JsSymbol)) return cast<string>(keyToValue(key));
  const description = key.description !== null ? key.description : "";
  return key.isPrivate ? description : "Symbol(" + description + ")";
}

export function isPrivateKey(key: unknown): boolean {
  return key instanceof JsSymbol && key.isPrivate;
}

/** True for every string that is the text of some number, and cheaply false for most others. */
export function maySpellNumber(key: unknown): boolean {
  if (typeof key !== "string" || key.length === 0) return false;
  const first = codeUnitAt(key, 0);
  if ((first >= 48 && first <= 57) || first === 45) return true;
  return identical(key, "NaN") || identical(key, "Infinity");
}
