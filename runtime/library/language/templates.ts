// The strings object of a tagged template. The lowering makes it once for each site.

import { JsArray } from "../core/structs.ts";
import { defineValue } from "../es/object/descriptors.ts";
import { FROZEN, setIntegrityLevel } from "../es/object/integrity.ts";

export function templateObject(cooked: JsArray, raw: JsArray): JsArray {
  setIntegrityLevel(raw, FROZEN);
  defineValue(cooked, "raw", raw, 0);
  setIntegrityLevel(cooked, FROZEN);
  return cooked;
}
