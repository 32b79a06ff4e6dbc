// @opaque
// What sets a typed array's internal methods apart: it claims every key that is a number.

import { bigFromInteger, textToBigInt } from "../../es/bigint/arithmetic.ts";
import { toPrimitive } from "../../es/conversions.ts";
import { numberToText } from "../../es/number/format.ts";
import { textToNumber } from "../../es/number/parse.ts";
import type { Descriptor } from "../../support/descriptor.ts";
import { describe, throwSyntaxError, throwTypeError } from "../errors.ts";
import { ALL_ATTRIBUTES, IN_TYPED_ARRAY, NO_TYPED_ELEMENT } from "../shape/bits.ts";
import { JsObject, type JsTypedArray } from "../structs.ts";
import { toNumber } from "../value/conversions.ts";
import { maySpellNumber } from "./keys.ts";

/** Whether CanonicalNumericIndexString gives a number. */
export function isNumericKey(key: unknown): boolean {
  if (isInt32(key)) return true;
  if (typeof key !== "string" || !maySpellNumber(key)) return false;
  return key === "-0" || numberToText(textToNumber(key)) === key;
}

export function typedElementInfo(array: JsTypedArray, key: unknown): i32 {
  const isValid = isInt32(key) && key < array.currentLength();
  return isValid ? IN_TYPED_ARRAY | ALL_ATTRIBUTES : NO_TYPED_ELEMENT;
}

/** TypedArraySetElement. Converting the value may shrink the array, so the index is tested after. */
export function writeTypedElement(array: JsTypedArray, key: unknown, value: unknown): void {
  const numeric = array.holdsBigInts() ? bigIntElement(value) : toNumber(value);
  if (isInt32(key) && key < array.currentLength()) array.writeElement(key, numeric);
}

/** ToBigInt. */
function bigIntElement(value: unknown): bigint {
  const primitive = value instanceof JsObject ? toPrimitive(value, "number") : value;
  if (typeof primitive === "bigint") return primitive;
  if (typeof primitive === "boolean") return bigFromInteger(primitive ? 1 : 0);
  const parsed = typeof primitive === "string" ? textToBigInt(primitive) : null;
  if (parsed !== null) return parsed;
  const message = "Cannot convert " + describe(primitive) + " to a BigInt";
  if (typeof primitive === "string") throwSyntaxError(message);
  throwTypeError(message);
}

export function defineTypedElement(
  array: JsTypedArray,
  key: unknown,
  descriptor: Descriptor,
): boolean {
  if (typedElementInfo(array, key) < 0) return false;
  if (descriptor.getter !== HOLE || descriptor.setter !== HOLE) return false;
  if ((descriptor.specified & ~descriptor.attributes) !== 0) return false;
  if (descriptor.value !== HOLE) writeTypedElement(array, key, descriptor.value);
  return true;
}
