import { BooleanPrototype, NumberPrototype } from "../../core/intrinsics.ts";
import { get, isCallable } from "../../core/operations.ts";
import {
  JsArray,
  JsError,
  JsObject,
  JsPrimitiveWrapper,
  JsStringWrapper,
} from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { JsArguments } from "../../language/arguments.ts";
import { wrapsArray } from "../array/is-array.ts";
import { JsDate } from "../date/structs.ts";
import { isProxy } from "../proxy/structs.ts";
import { JsRegExp } from "../regexp/structs.ts";

/** What Object.prototype.toString gives for an object. */
export function objectTag(object: JsObject): string {
  const fallback = builtinTag(object);
  const tag = get(object, toStringTagSymbol);
  return typeof tag === "string" ? "[object " + tag + "]" : fallback;
}

/** @shared */
function builtinTag(object: JsObject): string {
  if (object instanceof JsArray) return "[object Array]";
  if (isProxy(object) && wrapsArray(object, "Object.prototype.toString")) return "[object Array]";
  if (isCallable(object)) return "[object Function]";
  if (object instanceof JsArguments) return "[object Arguments]";
  if (object instanceof JsError) return "[object Error]";
  if (object instanceof JsStringWrapper) return "[object String]";
  if (object instanceof JsDate) return "[object Date]";
  if (object instanceof JsRegExp) return "[object RegExp]";
  const wrapped = object instanceof JsPrimitiveWrapper ? object.value : undefined;
  if (typeof wrapped === "boolean" || object === BooleanPrototype) return "[object Boolean]";
  if (typeof wrapped === "number" || object === NumberPrototype) return "[object Number]";
  return "[object Object]";
}
