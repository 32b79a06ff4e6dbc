// @opaque

import { substring } from "../../core/strings.ts";
import type { JsFunction } from "../../core/structs.ts";

/** Only `functionText` may call this, since the linker keeps no text that does not reach that. */
export function linkedFunctionText(value: JsFunction): string {
  const source = value.info.source;
  if (source === null) return "function " + value.info.name + "() { [native code] }";
  return substring(source.file, source.start, source.end);
}
