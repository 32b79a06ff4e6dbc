// Media types, by the MIME Sniffing standard.

import { isFieldValue, isToken } from "../http/syntax.ts";
import type { HeaderList } from "./header-list.ts";
import { findAnyOf, skipWhitespace, trimWhitespace, trimWhitespaceEnd } from "./syntax.ts";

export interface MimeType {
  /** The type and the subtype, in lower case. */
  readonly essence: string;
  readonly parameters: Map<string, string>;
}

/** `start` is the index of the opening quote, and `end` is after the closing one. */
function readQuoted(text: string, start: number): { value: string; end: number } {
  let value = "";
  let at = start + 1;
  for (;;) {
    const stop = findAnyOf(text, '"\\', at);
    value += text.slice(at, stop);
    if (text[stop] !== "\\") return { value, end: Math.min(stop + 1, text.length) };
    if (stop + 1 === text.length) return { value: value + "\\", end: text.length };
    value += text[stop + 1];
    at = stop + 2;
  }
}

/** Gives the index of the semicolon that follows the parameter, or the text's length. */
function readParameter(text: string, start: number, parameters: Map<string, string>): number {
  const sign = findAnyOf(text, ";=", start);
  if (text[sign] !== "=") return sign;
  const name = text.slice(start, sign).toLowerCase();
  const quoted = text[sign + 1] === '"' ? readQuoted(text, sign + 1) : undefined;
  const end = findAnyOf(text, ";", quoted?.end ?? sign);
  const value = quoted?.value ?? trimWhitespaceEnd(text.slice(sign + 1, end));
  const isValid = isToken(name) && isFieldValue(value) && (value !== "" || quoted !== undefined);
  if (isValid && !parameters.has(name)) parameters.set(name, value);
  return end;
}

export function parseMimeType(input: string): MimeType | undefined {
  const text = trimWhitespace(input);
  const slash = findAnyOf(text, "/", 0);
  let at = findAnyOf(text, ";", slash);
  const type = text.slice(0, slash);
  const subtype = trimWhitespaceEnd(text.slice(slash + 1, at));
  if (!isToken(type) || !isToken(subtype)) return undefined;
  const parameters = new Map<string, string>();
  while (at < text.length) at = readParameter(text, skipWhitespace(text, at + 1), parameters);
  return { essence: `${type}/${subtype}`.toLowerCase(), parameters };
}

export function serializeMimeType(type: MimeType): string {
  let text = type.essence;
  for (const [name, value] of type.parameters) {
    const quoted = `"${value.replaceAll("\\", "\\\\").replaceAll('"', '\\"')}"`;
    text += `;${name}=${isToken(value) ? value : quoted}`;
  }
  return text;
}

function splitOutsideQuotes(text: string): string[] {
  const values: string[] = [];
  let start = 0;
  let at = findAnyOf(text, '",', 0);
  while (at < text.length) {
    if (text[at] === ",") {
      values.push(text.slice(start, at));
      start = at + 1;
    }
    at = findAnyOf(text, '",', text[at] === "," ? start : readQuoted(text, at).end);
  }
  values.push(text.slice(start));
  return values;
}

/** The last valid Content-Type counts. It inherits the charset of earlier ones of the same type. */
export function mimeTypeOf(headers: HeaderList): MimeType | undefined {
  let found: MimeType | undefined;
  let charset: string | undefined;
  for (const value of splitOutsideQuotes(headers.get("content-type") ?? "")) {
    const type = parseMimeType(value);
    if (type === undefined || type.essence === "*/*") continue;
    if (type.essence !== found?.essence) charset = type.parameters.get("charset");
    else if (charset !== undefined && !type.parameters.has("charset")) {
      type.parameters.set("charset", charset);
    }
    found = type;
  }
  return found;
}
