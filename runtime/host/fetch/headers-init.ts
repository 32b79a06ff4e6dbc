// Checking the names and values that a program gives for headers.

import { showValue } from "../errors/codes.ts";
import { isToken } from "../http/syntax.ts";
import { isIterable, isObjectLike } from "../web/interfaces.ts";
import { toByteString, unconvertibleSymbol } from "./arguments.ts";
import type { HeaderList } from "./header-list.ts";
import { breaksLine, trimWhitespace } from "./syntax.ts";

const CONSTRUCTOR = "Headers constructor";
const APPEND = "Headers.append";

export function validName(name: string, where: string): string {
  if (isToken(name)) return name;
  throw new TypeError(`${where}: "${name}" is an invalid header name.`);
}

/** Gives it without the whitespace around it. */
export function validValue(value: string, where: string): string {
  const trimmed = trimWhitespace(value);
  if (!breaksLine(trimmed)) return trimmed;
  throw new TypeError(`${where}: "${trimmed}" is an invalid header value.`);
}

function append(list: HeaderList, name: string, value: string): void {
  list.append(validName(name, APPEND), validValue(value, APPEND));
}

function notIterable(index: number, item: unknown): TypeError {
  const shown = typeof item === "string" ? `"${item}"` : showValue(item);
  return new TypeError(`${CONSTRUCTOR}: init[${index}] (${shown}) is not iterable.`);
}

function appendPair(list: HeaderList, item: unknown, index: number): void {
  if (!isIterable(item)) throw notIterable(index, item);
  const parts: string[] = [];
  for (const part of item) {
    if (typeof part === "symbol") {
      throw unconvertibleSymbol(CONSTRUCTOR, `init[${index}][${parts.length}]`, "ByteString");
    }
    parts.push(toByteString(part, CONSTRUCTOR, "init"));
  }
  if (parts.length !== 2) {
    const fault = `expected name/value pair to be length 2, found ${parts.length}`;
    throw new TypeError(`${CONSTRUCTOR}: ${fault}.`);
  }
  append(list, parts[0], parts[1]);
}

function appendRecord(list: HeaderList, record: Record<string, unknown>): void {
  for (const key of Object.keys(record)) {
    const name = toByteString(key, CONSTRUCTOR, "init");
    const value = record[key];
    if (typeof value === "symbol") {
      throw unconvertibleSymbol(CONSTRUCTOR, `init["${key}"]`, "ByteString");
    }
    append(list, name, toByteString(value, CONSTRUCTOR, "init"));
  }
  for (const symbol of Object.getOwnPropertySymbols(record)) {
    throw unconvertibleSymbol(CONSTRUCTOR, `Key ${symbol.toString()} in init`, "ByteString");
  }
}

/** From pairs or from a record. */
export function appendAll(list: HeaderList, init: unknown): void {
  if (isIterable(init)) {
    let index = 0;
    for (const item of init) appendPair(list, item, index++);
  } else if (isObjectLike(init)) appendRecord(list, init as Record<string, unknown>);
  else {
    const forms = "sequence<sequence<ByteString>>, record<ByteString, ByteString>";
    throw new TypeError(`${CONSTRUCTOR}: Argument 1 could not be converted to one of: ${forms}.`);
  }
}
