// `Hash` and `Hmac`.

import { findEncoding } from "../buffer/encodings.ts";
import type { Buffer } from "../buffer/types.ts";
import { codedError, invalidArgType, invalidArgValue } from "../errors/codes.ts";
import { validateString, validateUint32 } from "../errors/validators.ts";
import { inherit } from "../stream/basics.ts";
import { Transform } from "../stream/transform.ts";
import type { Callback, Chunk, Options, Stream } from "../stream/types.ts";
import { invalidDigest, present, requireHmacAlgorithm, TEXT_OR_VIEW } from "./data.ts";
import { Digest } from "./digest.ts";
import { resize } from "./one-shot.ts";
import { opensslError } from "./openssl-errors.ts";
import { requireSecret } from "./secrets.ts";

const handle = Symbol("kHandle");
const finalized = Symbol("kFinalized");

interface Hasher extends Stream {
  [handle]: Digest;
  [finalized]: boolean;
}

/** Works with `new` and without it. */
interface HasherConstructor {
  new (algorithm: unknown, second?: unknown, third?: unknown): Hasher;
  prototype: Hasher;
}

/** Most hashes are never used as streams, so a stream's state is made when it is first asked for. */
function LazyTransform(): void {}
inherit(LazyTransform, Transform);

function lazyState(key: "_readableState" | "_writableState"): PropertyDescriptor {
  return {
    get(this: Stream): unknown {
      Transform.call(this, this._options);
      this._writableState.decodeStrings = false;
      return this[key];
    },
    set(this: Stream, value: unknown): void {
      const field = { value, writable: true, enumerable: true, configurable: true };
      Object.defineProperty(this, key, field);
    },
    enumerable: true,
    configurable: true,
  };
}

Object.defineProperties(LazyTransform.prototype, {
  _readableState: lazyState("_readableState"),
  _writableState: lazyState("_writableState"),
});

function begin(hasher: Hasher, digest: Digest, options: Options | undefined): void {
  hasher._options = options;
  hasher[handle] = digest;
  hasher[finalized] = false;
}

function requireUnfinished(hasher: Hasher): Digest {
  if (hasher[finalized]) throw codedError("ERR_CRYPTO_HASH_FINALIZED", "Digest already called");
  return hasher[handle];
}

/** A stream that has ended has given its digest, though `digest` may ask for it once more. */
function requireOpen(hasher: Hasher): Digest {
  const digest = requireUnfinished(hasher);
  if (digest.hasEnded()) throw codedError("ERR_CRYPTO_HASH_UPDATE_FAILED", "Hash update failed");
  return digest;
}

function add(digest: Digest, data: unknown, encodingName: unknown): void {
  if (ArrayBuffer.isView(data)) return digest.add(data);
  if (typeof data !== "string") throw invalidArgType("data", TEXT_OR_VIEW, data);
  const encoding = encodingName === undefined ? undefined : findEncoding(encodingName);
  if (encoding === "hex" && data.length % 2 !== 0) {
    const reason = `is invalid for data of length ${data.length}`;
    throw invalidArgValue("encoding", `${encodingName}`, reason);
  }
  digest.addText(data, encoding ?? "utf8");
}

function update(this: Hasher, data: unknown, encoding: unknown): Hasher {
  add(requireOpen(this), data, encoding);
  return this;
}

function _transform(this: Hasher, chunk: Chunk, encoding: string, callback: Callback): void {
  if (!this[handle].hasEnded()) add(this[handle], chunk, encoding);
  callback();
}

function _flush(this: Hasher, callback: Callback): void {
  this.push(present(this[handle].result(), undefined));
  callback();
}

function startHash(source: string | Hasher, options: Options | undefined): Digest {
  const size: unknown = typeof options === "object" ? options?.outputLength : undefined;
  if (size !== undefined) validateUint32(size, "options.outputLength");
  const digest = typeof source === "string" ? Digest.named(source) : requireOpen(source).copy();
  if (digest === undefined) throw new Error("Digest method not supported");
  if (size === undefined || resize(digest, size)) return digest;
  throw opensslError("error:030000B2:digital envelope routines::not XOF or invalid length");
}

export const Hash = function Hash(this: Hasher, algorithm: unknown, options?: Options) {
  if (!(this instanceof Hash)) return createHash(algorithm, options);
  if (!(algorithm instanceof Hash)) validateString(algorithm, "algorithm");
  begin(this, startHash(algorithm as string | Hasher, options), options);
  return undefined;
} as unknown as HasherConstructor;
inherit(Hash, LazyTransform);

Hash.prototype.copy = function copy(this: Hasher, options?: Options): Hasher {
  return new Hash(this, options);
};
Hash.prototype._transform = _transform;
Hash.prototype._flush = _flush;
Hash.prototype.update = update;
Hash.prototype.digest = function digest(this: Hasher, encoding: unknown): string | Buffer {
  const result = requireUnfinished(this).result();
  this[finalized] = true;
  return present(result, encoding);
};

export function createHash(algorithm: unknown, options?: Options): Hasher {
  return new Hash(algorithm, options);
}

export const Hmac = function Hmac(this: Hasher, name: unknown, key: unknown, options?: Options) {
  if (!(this instanceof Hmac)) return createHmac(name, key, options);
  validateString(name, "hmac");
  const secret = requireSecret(key, options?.encoding);
  const digest = Digest.keyed(requireHmacAlgorithm(name), secret);
  if (digest === undefined) throw invalidDigest(name);
  begin(this, digest, options);
  return undefined;
} as unknown as HasherConstructor;
inherit(Hmac, LazyTransform);

Hmac.prototype.update = update;
Hmac.prototype.digest = function digest(this: Hasher, encoding: unknown): string | Buffer {
  const result = this[handle].hasEnded() ? new Uint8Array(0) : this[handle].result();
  this[finalized] = true;
  return present(result, encoding);
};
Hmac.prototype._flush = _flush;
Hmac.prototype._transform = _transform;

export function createHmac(name: unknown, key: unknown, options?: Options): Hasher {
  return new Hmac(name, key, options);
}
