// Typed arrays as text.

import { get, toText } from "../../core/operations.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { validView } from "./view.ts";

/**
 * @name join
 * @shared
 */
export function viewJoin(this: unknown, separator: unknown): string {
  const view = validView(this, "join");
  const length = view.currentLength();
  const between = separator === undefined ? "," : toText(separator);
  const text = new StringBuilder();
  for (let i = 0; i < length; i++) {
    if (i > 0) text.append(between);
    if (i < view.currentLength()) text.append(toText(view.readElement(i)));
  }
  return text.finish();
}

/**
 * It needs no locale data of its own, only the method of the same name on each element.
 * @name toLocaleString
 * @shared
 */
export function viewToLocaleString(this: unknown, locales?: unknown, options?: unknown): string {
  const view = validView(this, "toLocaleString");
  const length = view.currentLength();
  const text = new StringBuilder();
  for (let i = 0; i < length; i++) {
    if (i > 0) text.append(",");
    if (i >= view.currentLength()) continue;
    const item = view.readElement(i);
    text.append(toText(call(get(item, "toLocaleString"), item, locales, options)));
  }
  return text.finish();
}
