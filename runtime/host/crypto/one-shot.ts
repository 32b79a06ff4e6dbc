// `crypto.hash`, and what it shares with `Hash`.

import { findEncoding } from "../buffer/encodings.ts";
import type { Buffer } from "../buffer/types.ts";
import { invalidArgType, invalidArgValue } from "../errors/codes.ts";
import { validateObject, validateString, validateUint32 } from "../errors/validators.ts";
import { isExtendable } from "./algorithms.ts";
import { present, TEXT_OR_VIEW } from "./data.ts";
import { Digest } from "./digest.ts";

interface Options {
  outputEncoding?: unknown;
  outputLength?: unknown;
}

/** False if the algorithm cannot give that many bytes. */
export function resize(digest: Digest, size: number): boolean {
  if (isExtendable(digest.algorithm)) digest.size = size;
  return digest.size === size;
}

function requireOutputEncoding(name: unknown): string | undefined {
  if (name === undefined) return "hex";
  validateString(name, "outputEncoding");
  if (name.toLowerCase() === "buffer") return undefined;
  if (findEncoding(name) === undefined) throw invalidArgValue("outputEncoding", name);
  return name;
}

export function hash(name: unknown, input: unknown, options?: string | Options): string | Buffer {
  validateString(name, "algorithm");
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw invalidArgType("input", TEXT_OR_VIEW, input);
  }
  if (typeof options !== "string" && options !== undefined) validateObject(options, "options");
  const isText = typeof options === "string";
  const encoding = requireOutputEncoding(isText ? options : options?.outputEncoding);
  const size = isText ? undefined : options?.outputLength;
  if (size !== undefined) validateUint32(size, "outputLength");
  const digest = Digest.named(name);
  if (digest === undefined) throw new Error(`Digest method ${name} is not supported`);
  if (size !== undefined && !resize(digest, size)) {
    throw new Error(`Output length ${size} is invalid for ${name}, which does not support XOF`);
  }
  if (typeof input === "string") digest.addText(input, "utf8");
  else digest.add(input);
  return present(digest.result(), encoding);
}
