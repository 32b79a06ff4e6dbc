// Hashes, and HMAC over them. A computation is kept under a number from support/owners.ts.
//
// The algorithms, by number:
//
//   0 MD5       4 SHA-384      8 SHA-512/256  12 SHA3-512    16 MD5-SHA1
//   1 SHA-1     5 SHA-512      9 SHA3-224     13 BLAKE2b-512 17 SHAKE128
//   2 SHA-224   6 RIPEMD-160  10 SHA3-256     14 BLAKE2s-256 18 SHAKE256
//   3 SHA-256   7 SHA-512/224 11 SHA3-384     15 SM3

/** @reads If not, no other intrinsic here may be called. */
declare function digestIsLinked(): boolean;
/** @reads If not, the algorithm may not be given to any other. */
declare function digestSupports(algorithm: i32): boolean;
/** @writes For the algorithms up to 6, which take little code. */
declare function digestStartCommon(id: i32, algorithm: i32): void;
/** @writes For the others. False if the library refuses. */
declare function digestStartRare(id: i32, algorithm: i32): boolean;
/** @writes Starts an HMAC, with any algorithm up to 16. False if the library refuses. */
declare function digestStartKeyed(
  id: i32,
  algorithm: i32,
  key: Bytes,
  start: i32,
  count: i32,
): boolean;
/** @writes Not for an HMAC. */
declare function digestCopy(id: i32, original: i32): void;
/** @writes */
declare function digestUpdate(id: i32, bytes: Bytes, start: i32, count: i32): void;
/** @writes Fills `result`, which has the algorithm's size, or any for SHAKE. Only releasing may follow. */
declare function digestFinish(id: i32, result: Bytes): void;
/** @reads Takes a time that depends only on the length, which both have. */
declare function digestAreEqual(a: Bytes, b: Bytes): boolean;
/** @writes Fills `result`, which is not empty, by PBKDF2. False if the library refuses. */
declare function digestStretch(
  algorithm: i32,
  password: Bytes,
  salt: Bytes,
  rounds: i32,
  result: Bytes,
): boolean;
