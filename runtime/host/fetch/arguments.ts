// Web IDL's conversions of arguments, with the messages of Node's fetch.

import { isObjectLike } from "../web/interfaces.ts";

const LARGEST_BYTE = 0xff;

export function illegalInvocation(): TypeError {
  const error: TypeError & { code?: string } = new TypeError("Illegal invocation");
  error.code = "ERR_INVALID_THIS";
  return error;
}

export function requireArguments(where: string, given: number, needed: number): void {
  if (given >= needed) return;
  const required = needed === 1 ? "1 argument" : `${needed} arguments`;
  const found = given === 0 ? "0" : `only ${given}`;
  throw new TypeError(`${where}: ${required} required, but ${found} found.`);
}

export function unconvertibleSymbol(where: string, name: string, type: string): TypeError {
  return new TypeError(`${where}: ${name} is a symbol, which cannot be converted to a ${type}.`);
}

/** Text in which each character stands for a byte. */
export function toByteString(value: unknown, where: string, name: string): string {
  if (typeof value === "symbol") throw unconvertibleSymbol(where, name, "ByteString");
  const text = typeof value === "string" ? value : String(value);
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit <= LARGEST_BYTE) continue;
    throw new TypeError(
      `Cannot convert argument to a ByteString because the character at index ${i} ` +
        `has a value of ${unit} which is greater than 255.`,
    );
  }
  return text;
}

export function toScalarString(value: unknown): string {
  return `${value}`.toWellFormed();
}

export function toUnsignedShort(value: unknown): number {
  return Number(value) & 0xffff;
}

// Node has lost the caller's name by the time that it makes the next two errors.

export function toChoice(value: unknown, choices: readonly string[]): string {
  const text = String(value);
  if (choices.includes(text)) return text;
  const expected = choices.join(", ");
  throw new TypeError(`undefined: ${text} is not an accepted type. Expected one of ${expected}.`);
}

/** Undefined if no options were given. */
export function toDictionary<Options>(value: unknown): Options | undefined {
  if (value === undefined || value === null) return undefined;
  if (isObjectLike(value)) return value as Options;
  const shown = String(value);
  throw new TypeError(`undefined: Expected ${shown} to be one of: Null, Undefined, Object.`);
}
