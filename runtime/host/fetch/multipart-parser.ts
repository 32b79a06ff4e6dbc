// Reading multipart/form-data, as RFC 7578 and the HTML standard describe it.

import { isToken } from "../http/syntax.ts";
import { decode, encode } from "./bytes.ts";
import { findAnyOf, skipWhitespace, trimWhitespace } from "./syntax.ts";

declare function bytesFind(
  bytes: Uint8Array,
  sought: Uint8Array,
  from: number,
  byPairs: false,
  forwards: true,
): number;

const LINE_END = "\r\n";
const FORM_DATA = "form-data";
const UTF8_PREFIX = "utf-8''";

export class FormPart {
  name: string | undefined = undefined;
  /** Undefined unless the part is a file. */
  fileName: string | undefined = undefined;
  type = "text/plain";
  isBase64 = false;
  content: Uint8Array = new Uint8Array(0);
}

export function malformedForm(fault: string): TypeError {
  return new TypeError("Failed to parse body as FormData.", { cause: new TypeError(fault) });
}

/** Undoes the only escapes that a writer makes. */
function unescapeName(text: string): string {
  const unquoted = text.replaceAll("%22", '"');
  const withFeeds = unquoted.replaceAll("%0A", "\n").replaceAll("%0a", "\n");
  return withFeeds.replaceAll("%0D", "\r").replaceAll("%0d", "\r");
}

/** A value in the form of RFC 8187. */
function decodeExtended(value: string): string {
  if (value.slice(0, UTF8_PREFIX.length).toLowerCase() !== UTF8_PREFIX) {
    throw malformedForm(`unknown encoding, expected ${UTF8_PREFIX}`);
  }
  return decodeURIComponent(value.slice(UTF8_PREFIX.length));
}

/** Gives the index of the semicolon that follows the attribute, or the text's length. */
function readAttribute(text: string, start: number, part: FormPart): number {
  const sign = findAnyOf(text, ";=", start);
  if (text[sign] !== "=") return sign;
  const opening = skipWhitespace(text, sign + 1);
  const isQuoted = text[opening] === '"';
  const closing = isQuoted ? text.indexOf('"', opening + 1) : findAnyOf(text, "; \t", opening);
  if (closing < 0) throw malformedForm("Closing quote not found");
  const written = text.slice(isQuoted ? opening + 1 : opening, closing);
  const value = isQuoted ? unescapeName(written) : written;
  const attribute = text.slice(start, sign).toLowerCase();
  if (attribute === "name") part.name = value;
  else if (attribute === "filename") part.fileName = value;
  else if (attribute === "filename*") part.fileName = decodeExtended(value);
  return findAnyOf(text, ";", closing);
}

function readDisposition(text: string, part: FormPart): void {
  if (text.slice(0, FORM_DATA.length).toLowerCase() !== FORM_DATA) {
    throw malformedForm("expected form-data for content-disposition header");
  }
  let at = findAnyOf(text, ";", 0);
  while (at < text.length) at = readAttribute(text, skipWhitespace(text, at + 1), part);
  if (part.name !== undefined) return;
  throw malformedForm("name attribute is required in content-disposition header");
}

function readHeader(line: string, part: FormPart): void {
  const colon = findAnyOf(line, ":", 0);
  const name = trimWhitespace(line.slice(0, colon)).toLowerCase();
  if (!isToken(name)) {
    throw malformedForm("header name does not match the field-name token production");
  }
  if (colon === line.length) throw malformedForm("expected :");
  const value = trimWhitespace(line.slice(colon + 1));
  if (name === "content-disposition") readDisposition(value, part);
  else if (name === "content-type") part.type = value;
  else if (name === "content-transfer-encoding") part.isBase64 = value === "base64";
}

class MultipartReader {
  readonly #bytes: Uint8Array;
  readonly #delimiter: Uint8Array;
  readonly #lineEnd = encode(LINE_END, "latin1");
  #at: number;

  constructor(bytes: Uint8Array, boundary: string) {
    this.#bytes = bytes;
    this.#delimiter = encode(`${LINE_END}--${boundary}`, "latin1");
    const opening = this.#delimiter.subarray(LINE_END.length);
    const first = bytesFind(bytes, opening, 0, false, true);
    if (first < 0) throw malformedForm("no boundary found in multipart body");
    this.#at = first + opening.length;
  }

  /** Undefined after the last. */
  nextPart(): FormPart | undefined {
    const mark = decode(this.#bytes.subarray(this.#at, this.#at + 2), "latin1");
    if (mark === "--") return undefined;
    if (mark !== LINE_END) throw malformedForm("expected CRLF");
    this.#at += mark.length;
    const part = new FormPart();
    for (let line = this.#nextLine(); line !== ""; line = this.#nextLine()) readHeader(line, part);
    if (part.name === undefined) throw malformedForm("header name is null");
    const content = this.#takeUpTo(this.#delimiter, "expected boundary after body");
    part.content = part.isBase64 ? encode(decode(content, "latin1"), "base64") : content;
    return part;
  }

  #nextLine(): string {
    const line = decode(this.#takeUpTo(this.#lineEnd, "expected CRLF"), "utf8");
    if (line.includes("\n") || line.includes("\r")) throw malformedForm("expected CRLF");
    return line;
  }

  #takeUpTo(mark: Uint8Array, fault: string): Uint8Array {
    const start = this.#at;
    const end = bytesFind(this.#bytes, mark, start, false, true);
    if (end < 0) throw malformedForm(fault);
    this.#at = end + mark.length;
    return this.#bytes.subarray(start, end);
  }
}

export function parseMultipart(bytes: Uint8Array, boundary: string): FormPart[] {
  const reader = new MultipartReader(bytes, boundary);
  const parts: FormPart[] = [];
  for (let part = reader.nextPart(); part !== undefined; part = reader.nextPart()) parts.push(part);
  return parts;
}
