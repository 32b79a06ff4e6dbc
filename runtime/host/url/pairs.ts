// The list behind a URLSearchParams.

import { codedTypeError } from "../errors/codes.ts";
import { isIterable, isObjectLike } from "../web/interfaces.ts";
import { decodeLeniently } from "./decoding.ts";
import { FORM_SET, hasEscape, percentEncode } from "./percent.ts";

export interface Pair {
  name: string;
  value: string;
}

export function toScalars(value: unknown): string {
  return `${value}`.toWellFormed();
}

function decodePart(text: string): string {
  const spaced = text.replaceAll("+", " ");
  // Node looks past plus signs when it decides whether there is an escape.
  return hasEscape(text.replaceAll("+", "")) ? decodeLeniently(spaced) : spaced;
}

function encodePart(text: string): string {
  return percentEncode(text, FORM_SET).replaceAll("%20", "+");
}

export function parsePairs(query: string): Pair[] {
  const pairs: Pair[] = [];
  for (const part of query.split("&")) {
    if (part === "") continue;
    const sign = part.indexOf("=");
    const name = decodePart(sign < 0 ? part : part.slice(0, sign));
    pairs.push({ name, value: sign < 0 ? "" : decodePart(part.slice(sign + 1)) });
  }
  return pairs;
}

export function serializePairs(pairs: Pair[]): string {
  return pairs.map((pair) => encodePart(pair.name) + "=" + encodePart(pair.value)).join("&");
}

/** From whatever the constructor may be given. */
export function pairsFrom(source: unknown): Pair[] {
  if (source === undefined || source === null) return [];
  if (!isObjectLike(source)) {
    const text = toScalars(source);
    return parsePairs(text.startsWith("?") ? text.slice(1) : text);
  }
  const iterate: unknown = (source as Iterable<unknown>)[Symbol.iterator];
  if (iterate === undefined || iterate === null) return pairsOfRecord(source);
  if (typeof iterate !== "function") {
    throw codedTypeError("ERR_ARG_NOT_ITERABLE", "Query pairs must be iterable");
  }
  const pairs: Pair[] = [];
  for (const item of source as Iterable<unknown>) pairs.push(pairOfTuple(item));
  return pairs;
}

function pairOfTuple(item: unknown): Pair {
  const parts = isIterable(item) ? [...item] : [];
  if (parts.length === 2) return { name: toScalars(parts[0]), value: toScalars(parts[1]) };
  const message = "Each query pair must be an iterable [name, value] tuple";
  throw codedTypeError("ERR_INVALID_TUPLE", message);
}

function pairsOfRecord(source: object): Pair[] {
  // Two keys that differ only in lone surrogates become one name.
  const pairs = new Map<string, Pair>();
  const record = source as Record<string, unknown>;
  for (const key of Object.keys(record)) {
    const name = key.toWellFormed();
    pairs.set(name, { name, value: toScalars(record[key]) });
  }
  for (const symbol of Object.getOwnPropertySymbols(source)) {
    if (!Object.getOwnPropertyDescriptor(source, symbol)?.enumerable) continue;
    throw new TypeError("Cannot convert a Symbol value to a string");
  }
  return [...pairs.values()];
}
