// Keys from passwords.

import type { Buffer } from "../buffer/types.ts";
import { validateFunction, validateInt32, validateString } from "../errors/validators.ts";
import { queueIoTask } from "../io/phases.ts";
import { asBuffer } from "../system/encodings.ts";
import { requireData, requireHmacAlgorithm } from "./data.ts";

declare function hostDigestStretch(
  algorithm: number,
  password: Uint8Array,
  salt: Uint8Array,
  rounds: number,
  result: Uint8Array,
): boolean;

/** Checks the arguments and copies them, and gives the work. */
function prepare(
  password: unknown,
  salt: unknown,
  rounds: unknown,
  size: unknown,
  name: unknown,
): () => Buffer | Error {
  validateString(name, "digest");
  const passwordBytes = requireData(password, "password").slice();
  const saltBytes = requireData(salt, "salt").slice();
  validateInt32(rounds, "iterations", 1);
  validateInt32(size, "keylen", 0);
  const algorithm = requireHmacAlgorithm(name);
  return () => {
    const key = new Uint8Array(size);
    const isDone = size > 0 && hostDigestStretch(algorithm, passwordBytes, saltBytes, rounds, key);
    return isDone ? asBuffer(key) : new Error("Deriving bits failed");
  };
}

export function pbkdf2Sync(
  password: unknown,
  salt: unknown,
  iterations: unknown,
  keylen: unknown,
  digest: unknown,
): Buffer {
  const outcome = prepare(password, salt, iterations, keylen, digest)();
  if (outcome instanceof Error) throw outcome;
  return outcome;
}

export function pbkdf2(
  password: unknown,
  salt: unknown,
  iterations: unknown,
  keylen: unknown,
  digest: unknown,
  callback: unknown,
): void {
  const name = typeof digest === "function" ? undefined : digest;
  const derive = prepare(password, salt, iterations, keylen, name);
  validateFunction(callback, "callback");
  queueIoTask(() => {
    const outcome = derive();
    if (outcome instanceof Error) callback(outcome);
    else callback(null, outcome);
  });
}
