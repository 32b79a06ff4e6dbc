// The intrinsics of this folder, for runtime/host/zlib.

import { integerArgument, outputBytes, rangeArgument } from "../../node/bindings/files.ts";
import { ownedId } from "../../support/owners.ts";
import { ByteRange } from "../../web/buffer-source.ts";
import { bytesToText } from "../../web/encodings.ts";

const LONGEST_MESSAGE = 128;

/** Fills in the sizes that a step of any compressor starts from. */
export function conversionCounts(view: unknown, input: ByteRange, output: ByteRange): Bytes {
  const counts = outputBytes(view);
  storeInt32(counts, 0, input.count);
  storeInt32(counts, 4, output.count);
  return counts;
}

export function hostHasZlib(): boolean {
  return zlibIsLinked();
}

export function hostZlibStartDeflating(
  owner: unknown,
  framing: unknown,
  windowBits: unknown,
  level: unknown,
  memoryLevel: unknown,
  strategy: unknown,
): void {
  zlibStartDeflating(
    ownedId(owner),
    integerArgument(framing),
    integerArgument(windowBits),
    integerArgument(level),
    integerArgument(memoryLevel),
    integerArgument(strategy),
  );
}

export function hostZlibStartInflating(
  owner: unknown,
  framing: unknown,
  windowBits: unknown,
): void {
  zlibStartInflating(ownedId(owner), integerArgument(framing), integerArgument(windowBits));
}

export function hostZlibSetDictionary(owner: unknown, view: unknown): boolean {
  const range = rangeArgument(view);
  return zlibSetDictionary(ownedId(owner), range.bytes, range.start, range.count);
}

export function hostZlibSetLevel(owner: unknown, level: unknown, strategy: unknown): void {
  zlibSetLevel(ownedId(owner), integerArgument(level), integerArgument(strategy));
}

export function hostZlibConvert(
  owner: unknown,
  flush: unknown,
  input: unknown,
  output: unknown,
  remaining: unknown,
): i32 {
  const kind = integerArgument(flush);
  const from = rangeArgument(input);
  const to = rangeArgument(output);
  const counts = conversionCounts(remaining, from, to);
  return zlibConvert(ownedId(owner), kind, from.bytes, from.start, to.bytes, to.start, counts);
}

export function hostZlibDescribeFailure(owner: unknown): string {
  const message = newBytes(LONGEST_MESSAGE);
  const size = zlibDescribeFailure(ownedId(owner), message);
  return size === 0 ? "" : bytesToText(message, 0, size, "latin1");
}

export function hostZlibReset(owner: unknown): void {
  zlibReset(ownedId(owner));
}

export function hostZlibEnd(owner: unknown): void {
  zlibEnd(ownedId(owner));
}

export function hostZlibChecksum(before: unknown, view: unknown): i32 {
  const checksum = integerArgument(before);
  const range = rangeArgument(view);
  return zlibChecksum(checksum, range.bytes, range.start, range.count);
}
