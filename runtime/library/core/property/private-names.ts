// @opaque
// A private name is a symbol in its object's shape. It is never inherited or listed, and neither a
// proxy nor freezing affects it.

import { throwTypeError } from "../errors.ts";
import { HIDDEN_ATTRIBUTES } from "../shape/bits.ts";
import { addToShape } from "../shape/edit.ts";
import { codeUnitAt } from "../strings.ts";
import { JsObject } from "../structs.ts";
import { throwReadOfNullish, throwWriteToNullish } from "./failures.ts";
import { throwInOnPrimitive } from "./get.ts";
import { keyToMessage } from "./keys.ts";
import { listedInfo, readOwn, writeOwn } from "./own.ts";

const NUMBER_SIGN = 0x23;
const UNDECLARED = " an object whose class did not declare it";

export function getPrivate(base: unknown, name: unknown): unknown {
  if (base instanceof JsObject) {
    const info = listedInfo(base, name);
    if (info >= 0) return readOwn(base, name, info);
  }
  if (base === undefined || base === null) throwReadOfNullish(base, name);
  throwTypeError("Cannot read private member " + keyToMessage(name) + " from" + UNDECLARED);
}

export function setPrivate(base: unknown, name: unknown, value: unknown): void {
  if (base instanceof JsObject) {
    const info = listedInfo(base, name);
    if (info >= 0 && writeOwn(base, name, info, value)) return;
  }
  if (base === undefined || base === null) throwWriteToNullish(base, name);
  throwTypeError("Cannot write private member " + keyToMessage(name) + " to" + UNDECLARED);
}

export function definePrivate(object: JsObject, name: unknown, value: unknown): void {
  if (listedInfo(object, name) >= 0) throwDefinedTwice(keyToMessage(name));
  addToShape(object, name, value, HIDDEN_ATTRIBUTES, false);
}

/** A name with no # is the brand of a class's private methods, and is described by the class's name. */
function throwDefinedTwice(name: string): never {
  const what = codeUnitAt(name, 0) === NUMBER_SIGN ? name : "private methods of class " + name;
  throwTypeError("Cannot initialize " + what + " twice on the same object");
}

/** `#name in base`. */
export function hasPrivate(base: unknown, name: unknown): boolean {
  if (!(base instanceof JsObject)) throwInOnPrimitive(base, name);
  return listedInfo(base, name) >= 0;
}
