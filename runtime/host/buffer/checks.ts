import { type CodedError, codedRangeError, invalidArgType } from "../errors/codes.ts";
import { validateInteger } from "../errors/validators.ts";

declare function bytesIsUint8Array(value: unknown): value is Uint8Array;

export const MAX_LENGTH = 9007199254740991;

export function outOfBounds(name?: string): CodedError {
  const message =
    name === undefined
      ? "Attempt to access memory outside buffer bounds"
      : `"${name}" is outside of buffer bounds`;
  return codedRangeError("ERR_BUFFER_OUT_OF_BOUNDS", message);
}

export function notBytes(name: string, value: unknown): CodedError {
  return invalidArgType(name, "an instance of Buffer or Uint8Array", value);
}

export function validateBytes(value: unknown, name: string): asserts value is Uint8Array {
  if (!bytesIsUint8Array(value)) throw notBytes(name, value);
}

export function validateView(value: unknown, name: string): asserts value is ArrayBufferView {
  if (ArrayBuffer.isView(value)) return;
  throw invalidArgType(name, "an instance of Buffer, TypedArray, or DataView", value);
}

/** Gives `fallback` for undefined. */
export function positionOr(
  value: unknown,
  fallback: number,
  name: string,
  max = MAX_LENGTH,
): number {
  if (value === undefined) return fallback;
  validateInteger(value, name, 0, max);
  return value;
}
