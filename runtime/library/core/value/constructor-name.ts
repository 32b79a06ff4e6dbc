// @opaque

import { errorName } from "../errors.ts";
import { peekOwn } from "../shape/search.ts";
import { JsArray, JsError, JsFunction, type JsObject } from "../structs.ts";
import { toStringTagSymbol } from "../symbols.ts";

/** What V8's messages call an object's constructor, found without running the program's code. */
export function peekConstructorName(object: JsObject): string {
  for (let holder: JsObject | null = object; holder !== null; holder = holder.shape.prototype) {
    const constructor = holder === object ? HOLE : peekOwn(holder, "constructor");
    const name = constructor instanceof JsFunction ? constructor.info.name : "";
    if (name !== "" && name !== "Object") return name;
    const tag = peekOwn(holder, toStringTagSymbol);
    if (typeof tag === "string") return tag;
  }
  // A built-in's `constructor` is linked only if the program reads it.
  if (object instanceof JsError) return errorName(object);
  return object instanceof JsArray ? "Array" : "Object";
}
