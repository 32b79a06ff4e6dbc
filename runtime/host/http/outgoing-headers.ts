// @hot
// The headers that a program sets on a message before its head is written.

import { codedError, invalidArgType } from "../errors/codes.ts";
import { validateString } from "../errors/validators.ts";
import { type Field, type HeaderValue, OUT, type Outgoing } from "./outgoing-state.ts";
import {
  invalidCharacter,
  invalidToken,
  isFieldValue,
  isNamed,
  isToken,
  validateHeaderName,
  validateHeaderValue,
} from "./syntax.ts";

export function requireUnsent(message: Outgoing, verb: string): void {
  if (message._header)
    throw codedError(
      "ERR_HTTP_HEADERS_SENT",
      `Cannot ${verb} headers after they are sent to the client`,
    );
}

function fieldNamed(message: Outgoing, name: unknown): Field | undefined {
  validateString(name, "name");
  return message[OUT].fields?.get(name.toLowerCase());
}

function fieldsOf(message: Outgoing): Field[] {
  return Array.from(message[OUT].fields?.values() ?? []);
}

export function setHeader(this: Outgoing, name: unknown, value: HeaderValue): Outgoing {
  requireUnsent(this, "set");
  validateHeaderName(name);
  validateHeaderValue(name, value);
  const key = name.toLowerCase();
  (this[OUT].fields ??= new Map()).set(key, { key, name, value });
  return this;
}

export function setHeaders(this: Outgoing, headers: Map<string, HeaderValue>): Outgoing {
  requireUnsent(this, "set");
  if (
    !headers ||
    Array.isArray(headers) ||
    typeof headers.keys !== "function" ||
    typeof headers.get !== "function"
  )
    throw invalidArgType("headers", "an instance of Headers or Map", headers);
  let cookies: unknown[] | undefined;
  for (const [name, value] of headers) {
    if (name === "set-cookie") cookies = (cookies ?? []).concat(value);
    else this.setHeader(name, value);
  }
  if (cookies !== undefined) this.setHeader("set-cookie", cookies);
  return this;
}

export function appendHeader(this: Outgoing, name: unknown, value: HeaderValue): Outgoing {
  requireUnsent(this, "append");
  validateHeaderName(name);
  validateHeaderValue(name, value);
  const field = fieldNamed(this, name);
  if (field === undefined) return this.setHeader(name, value);
  const values = Array.isArray(field.value) ? field.value : [field.value];
  for (const each of Array.isArray(value) ? value.slice() : [value]) values.push(each);
  field.value = values;
  return this;
}

export function getHeader(this: Outgoing, name: unknown): HeaderValue | undefined {
  return fieldNamed(this, name)?.value;
}

export function getHeaderNames(this: Outgoing): string[] {
  return fieldsOf(this).map(({ key }) => key);
}

export function getRawHeaderNames(this: Outgoing): string[] {
  return fieldsOf(this).map(({ name }) => name);
}

export function getHeaders(this: Outgoing): Record<string, HeaderValue> {
  const headers: Record<string, HeaderValue> = Object.create(null);
  for (const { key, value } of fieldsOf(this)) headers[key] = value;
  return headers;
}

export function hasHeader(this: Outgoing, name: unknown): boolean {
  return fieldNamed(this, name) !== undefined;
}

/** Removing one that we would add keeps us from adding it. */
export function removeHeader(this: Outgoing, name: unknown): void {
  validateString(name, "name");
  requireUnsent(this, "remove");
  if (isNamed(name, "connection")) this._removedConnection = true;
  else if (isNamed(name, "content-length")) this._removedContLen = true;
  else if (isNamed(name, "transfer-encoding")) this._removedTE = true;
  else if (isNamed(name, "date")) this.sendDate = false;
  this[OUT].fields?.delete(name.toLowerCase());
}

function trailerLines(message: Outgoing, name: unknown, value: HeaderValue): string {
  if (typeof name !== "string" || !isToken(name)) throw invalidToken("Trailer name", name);
  const isOneLine = message[OUT].uniqueNames?.includes(name.toLowerCase());
  let lines = "";
  for (const each of !Array.isArray(value) ? [value] : isOneLine ? [value.join("; ")] : value) {
    const text = `${each}`;
    if (!isFieldValue(text)) throw invalidCharacter("trailer content", name);
    lines += `${name}: ${text}\r\n`;
  }
  return lines;
}

export function addTrailers(
  this: Outgoing,
  trailers: Record<string, HeaderValue> | [string, HeaderValue][],
): void {
  this._trailer = "";
  for (const [name, value] of Array.isArray(trailers) ? trailers : Object.entries(trailers))
    this._trailer += trailerLines(this, name, value);
}

/** For the option `uniqueHeaders`. */
export function setUniqueNames(message: Outgoing, names: unknown): void {
  if (Array.isArray(names)) message[OUT].uniqueNames = names.map((name) => name.toLowerCase());
}
