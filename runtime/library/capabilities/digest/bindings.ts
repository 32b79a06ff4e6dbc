// The intrinsics of this folder, for runtime/host/crypto.

import { toText } from "../../core/operations.ts";
import { integerArgument, outputBytes, rangeArgument } from "../../node/bindings/files.ts";
import { ownedId } from "../../support/owners.ts";
import { copiedBytesOf } from "../../web/buffer-source.ts";
import { textToBytes } from "../../web/encodings.ts";

export function hostHasDigest(): boolean {
  return digestIsLinked();
}

export function hostDigestSupports(algorithm: unknown): boolean {
  return digestSupports(integerArgument(algorithm));
}

export function hostDigestStartCommon(owner: unknown, algorithm: unknown): void {
  digestStartCommon(ownedId(owner), integerArgument(algorithm));
}

export function hostDigestStartRare(owner: unknown, algorithm: unknown): boolean {
  return digestStartRare(ownedId(owner), integerArgument(algorithm));
}

export function hostDigestStartKeyed(owner: unknown, algorithm: unknown, key: unknown): boolean {
  const number = integerArgument(algorithm);
  const range = rangeArgument(key);
  return digestStartKeyed(ownedId(owner), number, range.bytes, range.start, range.count);
}

export function hostDigestCopy(owner: unknown, original: unknown): void {
  digestCopy(ownedId(owner), ownedId(original));
}

export function hostDigestUpdate(owner: unknown, view: unknown): void {
  const range = rangeArgument(view);
  digestUpdate(ownedId(owner), range.bytes, range.start, range.count);
}

export function hostDigestUpdateText(owner: unknown, text: unknown, encoding: unknown): void {
  const bytes = textToBytes(toText(text), toText(encoding));
  digestUpdate(ownedId(owner), bytes, 0, bytes.length);
}

export function hostDigestFinish(owner: unknown, result: unknown): void {
  digestFinish(ownedId(owner), outputBytes(result));
}

export function hostDigestAreEqual(left: unknown, right: unknown): boolean {
  const a = copiedBytesOf(left);
  const b = copiedBytesOf(right);
  return a.length === b.length && digestAreEqual(a, b);
}

export function hostDigestStretch(
  algorithm: unknown,
  password: unknown,
  salt: unknown,
  rounds: unknown,
  result: unknown,
): boolean {
  return digestStretch(
    integerArgument(algorithm),
    copiedBytesOf(password),
    copiedBytesOf(salt),
    integerArgument(rounds),
    outputBytes(result),
  );
}
