// @opaque
// Values as V8 shows them in error messages, worked out without running any of the program's code.

import { errorHeader } from "../errors.ts";
import { ObjectPrototype } from "../intrinsics.ts";
import { keyToMessage } from "../property/keys.ts";
import { peekInherited, peekOwn } from "../shape/search.ts";
import { substring } from "../strings.ts";
import {
  JsArray,
  JsError,
  JsFunction,
  JsObject,
  JsPrimitiveWrapper,
  JsStringWrapper,
} from "../structs.ts";
import { toStringTagSymbol } from "../symbols.ts";
import { primitiveToText, typeOf } from "./conversions.ts";

const LONGEST_QUOTED = 100;

/** Such as `abc`, `#<Point>` or `[object Array]`. */
export function describe(value: unknown): string {
  const name = describeIfNameable(value);
  return name !== null ? name : "[object " + tagOf(cast<JsObject>(value)) + "]";
}

/** As `describe`, but null where that could say no more than `[object Tag]`. */
export function describeIfNameable(value: unknown): string | null {
  if (typeof value === "symbol") return keyToMessage(value);
  if (!(value instanceof JsObject)) return primitiveToText(value);
  if (value instanceof JsFunction) return "function " + value.info.name + "() { [native code] }";
  if (value instanceof JsError) return errorHeader(value);
  const name = usesDefaultToString(value) ? constructorName(value) : "";
  return name.length > 0 ? "#<" + name + ">" : null;
}

/** The form for a value that should have been callable, such as `number 1` or `object`. */
export function describeWithType(value: unknown): string {
  if (typeof value === "string") {
    const isLong = value.length > LONGEST_QUOTED;
    return 'string "' + (isLong ? substring(value, 0, LONGEST_QUOTED) + "<...>" : value) + '"';
  }
  const isShown = typeof value === "number" || typeof value === "boolean" || value === null;
  return isShown ? typeOf(value) + " " + primitiveToText(value) : typeOf(value);
}

function usesDefaultToString(object: JsObject): boolean {
  if (object instanceof JsArray || object instanceof JsStringWrapper) return false;
  if (object instanceof JsPrimitiveWrapper) return false;
  for (let holder: JsObject | null = object; holder !== null; holder = holder.shape.prototype) {
    if (holder === ObjectPrototype) return true;
    if (peekOwn(holder, "toString") !== HOLE) break;
  }
  return false;
}

/** Object.prototype's `constructor` is linked only if the program reads it. */
function constructorName(object: JsObject): string {
  const constructor = peekInherited(object, "constructor");
  if (!(constructor instanceof JsFunction)) return "Object";
  const name = peekOwn(constructor, "name");
  return typeof name === "string" ? name : constructor.info.name;
}

function tagOf(object: JsObject): string {
  const tag = peekInherited(object, toStringTagSymbol);
  if (typeof tag === "string") return tag;
  if (object instanceof JsArray) return "Array";
  if (object instanceof JsStringWrapper) return "String";
  if (!(object instanceof JsPrimitiveWrapper)) return "Object";
  if (typeof object.value === "number") return "Number";
  if (typeof object.value === "boolean") return "Boolean";
  return typeof object.value === "bigint" ? "BigInt" : "Symbol";
}
