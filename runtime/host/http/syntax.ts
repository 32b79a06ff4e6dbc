// @hot
// The characters of HTTP, and the checks that keep a program's text from becoming part of the protocol.

import { codedTypeError } from "../errors/codes.ts";

declare function httpIsToken(text: string): boolean;
declare function httpIsFieldValue(text: string): boolean;
declare function httpIsTarget(text: string): boolean;
declare function httpIsNamed(text: string, lowerCase: string): boolean;

export const MAX_HEADER_SIZE = 16384;

export function isToken(text: string): boolean {
  return httpIsToken(text);
}

export function isFieldValue(text: string): boolean {
  return httpIsFieldValue(text);
}

export function isTarget(text: string): boolean {
  return httpIsTarget(text);
}

export function isNamed(text: string, lowerCase: string): boolean {
  return text.length === lowerCase.length && httpIsNamed(text, lowerCase);
}

function isBlank(unit: string): boolean {
  return unit === " " || unit === "\t";
}

/** `trim` would also take a no-break space, which to another parser is part of the text. */
export function withoutBlanks(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && isBlank(text[start])) start++;
  while (end > start && isBlank(text[end - 1])) end--;
  return text.slice(start, end);
}

/** Whether a list with commas has the item, in any case. */
export function listHas(list: string, lowerCase: string): boolean {
  if (list.length <= lowerCase.length) return isNamed(list, lowerCase);
  if (!list.includes(",")) return isNamed(withoutBlanks(list), lowerCase);
  return list.split(",").some((item) => isNamed(withoutBlanks(item), lowerCase));
}

export function invalidToken(label: string, text: unknown): Error {
  return codedTypeError(
    "ERR_INVALID_HTTP_TOKEN",
    `${label} must be a valid HTTP token ["${text}"]`,
  );
}

export function invalidCharacter(where: string, field?: string): Error {
  return codedTypeError(
    "ERR_INVALID_CHAR",
    `Invalid character in ${where}${field === undefined ? "" : ` ["${field}"]`}`,
  );
}

export function validateHeaderName(name: unknown, label?: string): asserts name is string {
  if (typeof name !== "string" || !httpIsToken(name))
    throw invalidToken(label || "Header name", name);
}

export function validateHeaderValue(name: string, value: unknown): void {
  if (value === undefined)
    throw codedTypeError(
      "ERR_HTTP_INVALID_HEADER_VALUE",
      `Invalid value "undefined" for header "${name}"`,
    );
  if (typeof value !== "number" && !httpIsFieldValue(`${value}`))
    throw invalidCharacter("header content", name);
}
