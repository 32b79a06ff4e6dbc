// The intrinsics of this folder, for runtime/host/zlib.

import { integerArgument, rangeArgument } from "../../node/bindings/files.ts";
import { ownedId } from "../../support/owners.ts";
import { conversionCounts } from "../zlib/bindings.ts";

export function hostHasBrotli(): boolean {
  return brotliIsLinked();
}

export function hostBrotliStartEncoding(owner: unknown): void {
  brotliStartEncoding(ownedId(owner));
}

export function hostBrotliTuneEncoder(owner: unknown, parameter: unknown, value: unknown): boolean {
  return brotliTuneEncoder(ownedId(owner), integerArgument(parameter), integerArgument(value));
}

export function hostBrotliEncode(
  owner: unknown,
  operation: unknown,
  input: unknown,
  output: unknown,
  remaining: unknown,
): boolean {
  const kind = integerArgument(operation);
  const from = rangeArgument(input);
  const to = rangeArgument(output);
  const counts = conversionCounts(remaining, from, to);
  return brotliEncode(ownedId(owner), kind, from.bytes, from.start, to.bytes, to.start, counts);
}

export function hostBrotliStartDecoding(owner: unknown): void {
  brotliStartDecoding(ownedId(owner));
}

export function hostBrotliTuneDecoder(owner: unknown, parameter: unknown, value: unknown): boolean {
  return brotliTuneDecoder(ownedId(owner), integerArgument(parameter), integerArgument(value));
}

export function hostBrotliDecode(
  owner: unknown,
  input: unknown,
  output: unknown,
  remaining: unknown,
): i32 {
  const from = rangeArgument(input);
  const to = rangeArgument(output);
  const counts = conversionCounts(remaining, from, to);
  return brotliDecode(ownedId(owner), from.bytes, from.start, to.bytes, to.start, counts);
}
