// The hash algorithms, by the numbers of capabilities/digest/intrinsics.d.ts, and the names that they go by.

import { lackingCapability } from "../io/capability.ts";

declare function hostHasDigest(): boolean;
declare function hostDigestSupports(algorithm: number): boolean;

export const MD5 = 0;
export const SHA1 = 1;
export const SHA224 = 2;
export const SHA256 = 3;
export const SHA384 = 4;
export const SHA512 = 5;
export const RIPEMD160 = 6;
const SHAKE128 = 17;

const SIZES = [16, 20, 28, 32, 48, 64, 20, 28, 32, 28, 32, 48, 64, 64, 32, 32, 36, 16, 32];

/** A line for each. `getHashes` lists the names before the bar. */
const NAMES = `md5 RSA-MD5 md5WithRSAEncryption ssl3-md5
sha1 RSA-SHA1 RSA-SHA1-2 sha1WithRSAEncryption ssl3-sha1 | sha-1
sha224 RSA-SHA224 sha224WithRSAEncryption | sha-224 sha2-224
sha256 RSA-SHA256 sha256WithRSAEncryption | sha-256 sha2-256
sha384 RSA-SHA384 sha384WithRSAEncryption | sha-384 sha2-384
sha512 RSA-SHA512 sha512WithRSAEncryption | sha-512 sha2-512
ripemd160 RSA-RIPEMD160 ripemd ripemd160WithRSA rmd160 | ripemd-160
sha512-224 RSA-SHA512/224 sha512-224WithRSAEncryption | sha-512/224 sha2-512/224
sha512-256 RSA-SHA512/256 sha512-256WithRSAEncryption | sha-512/256 sha2-512/256
sha3-224 RSA-SHA3-224 id-rsassa-pkcs1-v1_5-with-sha3-224
sha3-256 RSA-SHA3-256 id-rsassa-pkcs1-v1_5-with-sha3-256
sha3-384 RSA-SHA3-384 id-rsassa-pkcs1-v1_5-with-sha3-384
sha3-512 RSA-SHA3-512 id-rsassa-pkcs1-v1_5-with-sha3-512
blake2b512 | blake2b-512
blake2s256 | blake2s-256
sm3 RSA-SM3 sm3WithRSAEncryption
md5-sha1
shake128 | shake-128
shake256 | shake-256`;

let byName: Map<string, number> | undefined;

export function requireDigest(): void {
  if (!hostHasDigest()) throw lackingCapability("OpenSSL");
}

export function sizeOf(algorithm: number): number {
  return SIZES[algorithm];
}

/** Whether its result can have any size. */
export function isExtendable(algorithm: number): boolean {
  return algorithm >= SHAKE128;
}

/** The analysis folds this for a constant name, and so learns that the rare algorithms need not be linked. */
export function commonAlgorithm(name: string): number | undefined {
  switch (name) {
    case "md5":
    case "MD5":
      return MD5;
    case "sha1":
    case "SHA1":
    case "sha-1":
    case "SHA-1":
      return SHA1;
    case "sha224":
      return SHA224;
    case "sha256":
    case "SHA256":
    case "sha-256":
    case "SHA-256":
      return SHA256;
    case "sha384":
    case "SHA384":
      return SHA384;
    case "sha512":
    case "SHA512":
      return SHA512;
    default:
      return undefined;
  }
}

function tabulateNames(): Map<string, number> {
  const table = new Map<string, number>();
  NAMES.split("\n").forEach((line, algorithm) => {
    if (!hostDigestSupports(algorithm)) return;
    for (const name of line.split(" ")) if (name !== "|") table.set(name.toLowerCase(), algorithm);
  });
  return table;
}

export function findAlgorithm(name: string): number | undefined {
  requireDigest();
  return commonAlgorithm(name) ?? (byName ??= tabulateNames()).get(name.toLowerCase());
}

export function getHashes(): string[] {
  if (!hostHasDigest()) return [];
  return NAMES.split("\n")
    .filter((_line, algorithm) => hostDigestSupports(algorithm))
    .flatMap((line) => line.split(" |")[0].split(" "))
    .sort();
}
