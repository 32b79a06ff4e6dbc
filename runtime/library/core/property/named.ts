// @opaque

import type { JsObject } from "../structs.ts";
import { isExotic } from "./exotic.ts";

/** False only for an array or a typed array that certainly has nothing but its elements. */
export function hasNamedProperties(list: JsObject): boolean {
  return isExotic(list) || list.shape.count > 0;
}
