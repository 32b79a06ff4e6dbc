import { arrayAppend, toPropertyKey } from "../../core/operations.ts";
import { JsArray } from "../../core/structs.ts";
import {
  advanceIterator,
  closeIteratorAfterThrow,
  iteratorValue,
  openIterator,
} from "../../language/iteration.ts";
import { requireFunction } from "../object/checks.ts";
import { JsMap } from "./structs.ts";

/** GroupBy. Fills a map that no program has seen with an array for each key. */
export function groupInto(
  groups: JsMap,
  items: unknown,
  keyOf: unknown,
  asPropertyKeys: boolean,
): void {
  requireFunction(keyOf);
  const record = openIterator(items);
  try {
    for (let index: i53 = 0; advanceIterator(record); index++) {
      const item = iteratorValue(record);
      const result = call(keyOf, undefined, item, index);
      const key = asPropertyKeys ? toPropertyKey(result) : result;
      const entry = groups.find(key);
      if (entry < 0) groups.put(key, [item]);
      else arrayAppend(cast<JsArray>(groups.values[entry]), item);
    }
  } catch (error) {
    closeIteratorAfterThrow(record);
    throw error;
  }
}
