// Randomness, hashes and HMAC. What stands on OpenSSL is linked only into a program whose text names it.

import { constants as core, defaultCoreCipherList } from "../crypto/constants.ts";
import { randomBytes } from "../crypto/random.ts";
import { lazyExport } from "../lazy.ts";
import { missingFunction } from "../missing.ts";

export { randomBytes, randomFill, randomFillSync, randomInt } from "../crypto/random.ts";
export { getRandomValues, randomUUID, crypto as webcrypto } from "../crypto/web-crypto.ts";

export const constants = { __proto__: null, ...core, defaultCipherList: defaultCoreCipherList };

export function finishExports(exports: object): void {
  const alias = { value: randomBytes, writable: true, configurable: true };
  Object.defineProperties(exports, {
    fips: { value: 0 },
    prng: alias,
    pseudoRandomBytes: alias,
    rng: alias,
    // Packages test for this to learn whether there are key objects at all, as there are for secret
    // keys. A test finds nothing only where it finds the export's own stand-in.
    createPublicKey: { value: (...args: unknown[]) => createPublicKey(...args) },
  });
}

export const createHash = lazyExport(() => namedExport("crypto/hash.ts", "createHash"));
export const createHmac = lazyExport(() => namedExport("crypto/hash.ts", "createHmac"));
export const Hash = lazyExport(() => namedExport("crypto/hash.ts", "Hash"));
export const Hmac = lazyExport(() => namedExport("crypto/hash.ts", "Hmac"));
export const hash = lazyExport(() => namedExport("crypto/one-shot.ts", "hash"));
export const timingSafeEqual = lazyExport(() => namedExport("crypto/data.ts", "timingSafeEqual"));
export const createSecretKey = lazyExport(() =>
  namedExport("crypto/key-object.ts", "createSecretKey"),
);
export const KeyObject = lazyExport(() => namedExport("crypto/key-object.ts", "KeyObject"));
export const pbkdf2 = lazyExport(() => namedExport("crypto/pbkdf2.ts", "pbkdf2"));
export const pbkdf2Sync = lazyExport(() => namedExport("crypto/pbkdf2.ts", "pbkdf2Sync"));
export const subtle = lazyExport(() => namedObject("crypto/subtle/subtle.ts", "subtle"));
export const getHashes = lazyExport(() => namedExport("crypto/algorithms.ts", "getHashes"));

// Packages ask what is supported as they load, and none of these is.

export function getCiphers(): string[] {
  return [];
}

export function getCurves(): string[] {
  return [];
}

export const argon2 = missingFunction("crypto.argon2", "use @noble/hashes");
export const argon2Sync = missingFunction("crypto.argon2Sync", "use @noble/hashes");
export const checkPrime = missingFunction(
  "crypto.checkPrime",
  "use a package written in JavaScript",
);
export const checkPrimeSync = missingFunction(
  "crypto.checkPrimeSync",
  "use a package written in JavaScript",
);
export const createCipheriv = missingFunction("crypto.createCipheriv", "use @noble/ciphers");
export const createDecipheriv = missingFunction("crypto.createDecipheriv", "use @noble/ciphers");
export const createDiffieHellman = missingFunction(
  "crypto.createDiffieHellman",
  "use a package written in JavaScript",
);
export const createDiffieHellmanGroup = missingFunction(
  "crypto.createDiffieHellmanGroup",
  "use a package written in JavaScript",
);
export const createECDH = missingFunction("crypto.createECDH", "use @noble/curves");
export const createPrivateKey = missingFunction(
  "crypto.createPrivateKey",
  "use a package written in JavaScript",
);
export const createPublicKey = missingFunction(
  "crypto.createPublicKey",
  "use a package written in JavaScript",
);
export const createSign = missingFunction("crypto.createSign", "use @noble/curves");
export const createVerify = missingFunction("crypto.createVerify", "use @noble/curves");
export const diffieHellman = missingFunction(
  "crypto.diffieHellman",
  "use a package written in JavaScript",
);
export const generatePrime = missingFunction(
  "crypto.generatePrime",
  "use a package written in JavaScript",
);
export const generatePrimeSync = missingFunction(
  "crypto.generatePrimeSync",
  "use a package written in JavaScript",
);
export const getCipherInfo = missingFunction("crypto.getCipherInfo", "use @noble/ciphers");
export const getDiffieHellman = missingFunction(
  "crypto.getDiffieHellman",
  "use a package written in JavaScript",
);
export const hkdf = missingFunction("crypto.hkdf", "use @noble/hashes");
export const hkdfSync = missingFunction("crypto.hkdfSync", "use @noble/hashes");
export const generateKeyPair = missingFunction(
  "crypto.generateKeyPair",
  "use a package written in JavaScript",
);
export const generateKeyPairSync = missingFunction(
  "crypto.generateKeyPairSync",
  "use a package written in JavaScript",
);
export const generateKey = missingFunction(
  "crypto.generateKey",
  "use a package written in JavaScript",
);
export const generateKeySync = missingFunction(
  "crypto.generateKeySync",
  "use a package written in JavaScript",
);
export const privateDecrypt = missingFunction(
  "crypto.privateDecrypt",
  "use a package written in JavaScript",
);
export const privateEncrypt = missingFunction(
  "crypto.privateEncrypt",
  "use a package written in JavaScript",
);
export const publicDecrypt = missingFunction(
  "crypto.publicDecrypt",
  "use a package written in JavaScript",
);
export const publicEncrypt = missingFunction(
  "crypto.publicEncrypt",
  "use a package written in JavaScript",
);
export const randomUUIDv7 = missingFunction("crypto.randomUUIDv7", "use the package uuid");
export const scrypt = missingFunction("crypto.scrypt", "use @noble/hashes");
export const scryptSync = missingFunction("crypto.scryptSync", "use @noble/hashes");
export const sign = missingFunction("crypto.sign", "use @noble/curves");
export const setEngine = missingFunction("crypto.setEngine", "use a package written in JavaScript");
export const getFips = missingFunction("crypto.getFips", "use a package written in JavaScript");
export const setFips = missingFunction("crypto.setFips", "use a package written in JavaScript");
export const verify = missingFunction("crypto.verify", "use @noble/curves");
export const encapsulate = missingFunction(
  "crypto.encapsulate",
  "use a package written in JavaScript",
);
export const decapsulate = missingFunction(
  "crypto.decapsulate",
  "use a package written in JavaScript",
);
export const Certificate = missingFunction(
  "crypto.Certificate",
  "use a package written in JavaScript",
);
export const Cipheriv = missingFunction("crypto.Cipheriv", "use @noble/ciphers");
export const Decipheriv = missingFunction("crypto.Decipheriv", "use @noble/ciphers");
export const DiffieHellman = missingFunction(
  "crypto.DiffieHellman",
  "use a package written in JavaScript",
);
export const DiffieHellmanGroup = missingFunction(
  "crypto.DiffieHellmanGroup",
  "use a package written in JavaScript",
);
export const ECDH = missingFunction("crypto.ECDH", "use @noble/curves");
export const Sign = missingFunction("crypto.Sign", "use @noble/curves");
export const Verify = missingFunction("crypto.Verify", "use @noble/curves");
export const X509Certificate = missingFunction(
  "crypto.X509Certificate",
  "use a package written in JavaScript",
);
export const secureHeapUsed = missingFunction(
  "crypto.secureHeapUsed",
  "use a package written in JavaScript",
);
