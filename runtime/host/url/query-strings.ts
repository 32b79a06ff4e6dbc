// `node:querystring`. Its functions call each other through the module's object, so that replacing
// `escape` or `unescape` has the effect that Node documents.

import { Buffer } from "../buffer/buffer.ts";
import { codedUriError } from "../errors/codes.ts";
import { COMPONENT_SET, hasEscape, percentEncode, unescapeBytes } from "./percent.ts";

type Convert = (text: string) => string;
export type ParsedQuery = Record<string, string | string[]>;

interface QueryOptions {
  maxKeys?: unknown;
  encodeURIComponent?: unknown;
  decodeURIComponent?: unknown;
}

const DEFAULT_MAX_KEYS = 1000;

export const querystring = {
  unescapeBuffer,
  unescape: qsUnescape,
  escape: qsEscape,
  stringify,
  encode: stringify,
  parse,
  decode: parse,
};

function unescapeBuffer(text: string, decodeSpaces?: boolean): Buffer {
  return Buffer.from(unescapeBytes(decodeSpaces ? text.replaceAll("+", " ") : text), "latin1");
}

function qsUnescape(text: string, decodeSpaces?: boolean): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return querystring.unescapeBuffer(text, decodeSpaces).toString();
  }
}

/** Node pairs any surrogate with the unit after it, whatever that is. */
export function forcePairs(text: string): string {
  if (text.isWellFormed()) return text;
  let paired = "";
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if ((unit & 0xf800) !== 0xd800) paired += text[i];
    else if (++i === text.length) throw codedUriError("ERR_INVALID_URI", "URI malformed");
    else
      paired += String.fromCharCode(0xd800 | (unit & 0x3ff), 0xdc00 | (text.charCodeAt(i) & 0x3ff));
  }
  return paired;
}

function qsEscape(value: unknown): string {
  return percentEncode(forcePairs(`${value}`), COMPONENT_SET);
}

function primitiveText(value: unknown): string {
  const type = typeof value;
  const isShown = type === "string" || type === "bigint" || type === "boolean";
  return isShown || Number.isFinite(value) ? `${value}` : "";
}

function stringify(
  query: unknown,
  separator?: string,
  sign?: string,
  options?: QueryOptions,
): string {
  if (typeof query !== "object" || query === null) return "";
  const chosen = options?.encodeURIComponent;
  const encode = typeof chosen === "function" ? (chosen as Convert) : querystring.escape;
  const record = query as Record<string, unknown>;
  const fields: string[] = [];
  for (const key of Object.keys(record)) {
    const value = record[key];
    const prefix = encode(key) + (sign || "=");
    for (const item of Array.isArray(value) ? value : [value]) {
      fields.push(prefix + encode(primitiveText(item)));
    }
  }
  return fields.join(separator || "&");
}

function decodePart(text: string, decode: Convert): string {
  const isCustom = decode !== qsUnescape;
  const spaced = text.replaceAll("+", isCustom ? "%20" : " ");
  if (text === "" || !(isCustom || hasEscape(spaced))) return spaced;
  try {
    return decode(spaced);
  } catch {
    return querystring.unescape(spaced, true);
  }
}

function addField(query: ParsedQuery, key: string, value: string): void {
  const earlier = query[key];
  if (earlier === undefined) query[key] = value;
  else if (Array.isArray(earlier)) earlier.push(value);
  else query[key] = [earlier, value];
}

function parse(
  text: unknown,
  separator?: unknown,
  sign?: unknown,
  options?: QueryOptions,
): ParsedQuery {
  const query: ParsedQuery = Object.create(null);
  if (typeof text !== "string") return query;
  const equals = sign ? String(sign) : "=";
  const maxKeys = typeof options?.maxKeys === "number" ? options.maxKeys : DEFAULT_MAX_KEYS;
  const limit =
    Number.isInteger(maxKeys) && maxKeys > 0 ? Math.min(maxKeys, text.length) : undefined;
  const chosen = options?.decodeURIComponent;
  const decode = typeof chosen === "function" ? (chosen as Convert) : querystring.unescape;
  for (const field of text.split(separator ? String(separator) : "&", limit)) {
    if (field === "") continue;
    const at = field.indexOf(equals);
    const key = decodePart(at < 0 ? field : field.slice(0, at), decode);
    addField(query, key, at < 0 ? "" : decodePart(field.slice(at + equals.length), decode));
  }
  return query;
}
