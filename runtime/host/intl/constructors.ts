// What the constructors of `Intl` have in common.

import { isObjectLike } from "../web/interfaces.ts";
import { requestedTags, resolveLocale } from "./locales.ts";

export function incompatibleReceiver(method: string, value: unknown): TypeError {
  const shown = isObjectLike(value) ? `#<${value.constructor?.name ?? "Object"}>` : String(value);
  return new TypeError(`Method ${method} called on incompatible receiver ${shown}`);
}

/** Has a function take the place of the class whose prototype this is. */
export function completeConstructor(constructor: Function, prototype: object, name: string): void {
  function supportedLocalesOf(locales: unknown): string[] {
    const api = name + ".supportedLocalesOf";
    const tags = [...new Set(requestedTags(locales, api))];
    return tags.filter((tag) => tag !== "und" && resolveLocale(tag, api) === tag);
  }
  prototype.constructor = constructor;
  Object.defineProperty(prototype, Symbol.toStringTag, { value: name, configurable: true });
  Object.defineProperties(constructor, {
    prototype: { value: prototype, writable: false },
    supportedLocalesOf: { value: supportedLocalesOf, writable: true, configurable: true },
  });
}
