// Environment variables for the library's own use, without making process.env.

import { get } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { decodeUtf8, encodeUtf8 } from "../../support/utf8.ts";

/** What process.env holds, once the program has it and may have changed it. */
let currentVariables: JsObject | null = null;

export function replaceEnvironment(variables: JsObject): void {
  currentVariables = variables;
}

/** @shared */
export function environmentVariable(name: string): string | null {
  if (currentVariables !== null) {
    const value = get(currentVariables, name);
    return typeof value === "string" ? value : null;
  }
  return initialVariable(name);
}

/** As the process was started with it. @shared */
export function initialVariable(name: string): string | null {
  const prefix = encodeUtf8(name + "=");
  const pairs = environment();
  for (let start: i32 = 0; start < pairs.length;) {
    const end = findByte(pairs, start, pairs.length, 0);
    const valueStart: i32 = start + prefix.length;
    if (valueStart <= end && compareBytes(pairs, start, prefix, 0, prefix.length) === 0) {
      return decodeUtf8(pairs, valueStart, end - valueStart);
    }
    start = end + 1;
  }
  return null;
}
