// Making a body from what a program gives.

import { isObjectLike } from "../web/interfaces.ts";
import { unconvertibleSymbol } from "./arguments.ts";
import type { bodyOfObject } from "./body-objects.ts";
import { Body } from "./body.ts";
import { copyOf, viewOf } from "./bytes.ts";

/** Text and bytes come first, so that a program with no other bodies links no other kinds. */
export function bodyFrom(init: unknown, where: string): Body | null {
  if (init === null || init === undefined) return null;
  if (typeof init === "symbol") throw unconvertibleSymbol(where, "body", "DOMString");
  if (isObjectLike(init)) {
    const bytes = viewOf(init);
    if (bytes !== undefined) return new Body(copyOf(bytes), undefined);
    const body = hostExport<typeof bodyOfObject>("fetch/body-objects.ts", "bodyOfObject")(init);
    if (body !== undefined) return body;
  }
  return new Body(`${init}`.toWellFormed(), "text/plain;charset=UTF-8");
}
