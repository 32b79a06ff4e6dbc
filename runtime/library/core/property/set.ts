// @opaque
// Assigning to properties.

import { Descriptor, WRITABLE } from "../../support/descriptor.ts";
import { arrayAppend, isPristineArray } from "../array/plain.ts";
import { callSetter } from "../calls.ts";
import { ACCESSOR_BIT, ALL_ATTRIBUTES, NO_PROPERTY } from "../shape/bits.ts";
import { type Accessor, JsArray, JsObject, JsTypedArray } from "../structs.ts";
import { prototypeOfPrimitive } from "../value/conversions.ts";
import { exoticDefine, exoticGetOwnProperty, exoticSet, isExotic } from "./exotic.ts";
import { throwComputedWriteToNullish, throwSetFailure } from "./failures.ts";
import { toKey } from "./keys.ts";
import { addOwn, ownInfo, readOwn, writeOwn } from "./own.ts";
import { writeTypedElement } from "./typed-arrays.ts";

/** `base[key] = value` in strict code. */
export function set(base: unknown, key: unknown, value: unknown): void {
  if (base instanceof JsArray && isInt32(key) && storeDense(base, key, value)) return;
  if (base instanceof JsTypedArray && isInt32(key)) {
    writeTypedElement(base, key >= 0 ? key : HOLE, value);
    return;
  }
  if (base === undefined || base === null) throwComputedWriteToNullish(base, key);
  setOrThrow(base, toKey(key), value, true);
}

/** `base[key] = value` in sloppy code, where a refusal is silent. */
export function setSloppy(base: unknown, key: unknown, value: unknown): void {
  if (base instanceof JsArray && isInt32(key) && storeDense(base, key, value)) return;
  if (base === undefined || base === null) throwComputedWriteToNullish(base, key);
  setOnValue(base, toKey(key), value, true);
}

export function trySet(object: JsObject, key: unknown, value: unknown, receiver: unknown): boolean {
  return setByKey(object, toKey(key), value, receiver, false);
}

/**
 * Overwrites an element, or fills a hole that nothing could intercept, within the capacity.
 * @inline
 */
function storeDense(array: JsArray, index: i32, value: unknown): boolean {
  const elements = array.elements;
  if (index < 0 || index >= elements.length) return tryAppend(array, index, value);
  if (elements[index] === HOLE) {
    if (!isPristineArray(array)) return false;
    if (index >= array.length) array.length = index + 1;
  }
  elements[index] = value;
  return true;
}

function tryAppend(array: JsArray, index: i32, value: unknown): boolean {
  if (index !== array.length || !isPristineArray(array)) return false;
  arrayAppend(array, value);
  return true;
}

/** The base is not nullish. See `addOwn` for `likeMap`. */
export function setOrThrow(base: unknown, key: unknown, value: unknown, likeMap: boolean): void {
  if (!setOnValue(base, key, value, likeMap)) throwSetFailure(base, key);
}

/** @inline */
export function setOnValue(base: unknown, key: unknown, value: unknown, likeMap: boolean): boolean {
  if (base instanceof JsObject) return setByKey(base, key, value, base, likeMap);
  return (
    !isOwnKeyOfString(base, key) && setByKey(prototypeOfPrimitive(base), key, value, base, false)
  );
}

export function isOwnKeyOfString(base: unknown, key: unknown): boolean {
  if (typeof base !== "string") return false;
  return isInt32(key) ? key < base.length : identical(key, "length");
}

/** [[Set]]. */
function setByKey(
  start: JsObject,
  key: unknown,
  value: unknown,
  receiver: unknown,
  likeMap: boolean,
): boolean {
  for (let holder: JsObject | null = start; holder !== null; holder = holder.shape.prototype) {
    if (isExotic(holder)) return exoticSet(holder, key, value, receiver);
    const info = ownInfo(holder, key);
    if (info === NO_PROPERTY) continue;
    if (holder instanceof JsTypedArray && info < 0) {
      if (identical(holder, receiver)) writeTypedElement(holder, key, value);
      return true;
    }
    if ((info & ACCESSOR_BIT) !== 0) {
      return callSetter(cast<Accessor>(readOwn(holder, key, info)).setter, receiver, value);
    }
    if ((info & WRITABLE) === 0) return false;
    if (identical(holder, receiver)) return writeOwn(holder, key, info, value);
    break;
  }
  if (identical(start, receiver)) return addOwn(start, key, value, ALL_ATTRIBUTES, likeMap);
  return receiver instanceof JsObject && setOnOtherReceiver(receiver, key, value);
}

/** The last steps of OrdinarySet, where the lookup did not start at the receiver. */
function setOnOtherReceiver(receiver: JsObject, key: unknown, value: unknown): boolean {
  if (isExotic(receiver)) return setOnExoticReceiver(receiver, key, value);
  const info = ownInfo(receiver, key);
  if (info === NO_PROPERTY) return addOwn(receiver, key, value, ALL_ATTRIBUTES, false);
  if (info < 0 || (info & (ACCESSOR_BIT | WRITABLE)) !== WRITABLE) return false;
  return writeOwn(receiver, key, info, value);
}

function setOnExoticReceiver(receiver: JsObject, key: unknown, value: unknown): boolean {
  const existing = exoticGetOwnProperty(receiver, key);
  if (existing !== null && (existing.value === HOLE || (existing.attributes & WRITABLE) === 0)) {
    return false;
  }
  const attributes = existing === null ? ALL_ATTRIBUTES : 0;
  return exoticDefine(receiver, key, new Descriptor(value, HOLE, HOLE, attributes, attributes));
}
