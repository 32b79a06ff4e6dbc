// @opaque

import type { JsFunction } from "../../core/structs.ts";

/** The text of one of the library's functions, or null for one of the program's. */
export function nativeFunctionText(value: JsFunction, anonymous: boolean): string | null {
  const info = value.info;
  if (!info.isLibrary) return null;
  return "function " + (anonymous ? "" : info.name) + "() { [native code] }";
}
