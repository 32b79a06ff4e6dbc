// Brotli. A stream's state is kept under a number from support/owners.ts. Parameters, operations,
// results and errors have the library's numbers. `counts` is as for `zlibConvert`.

/** @reads If not, no other intrinsic here may be called. */
declare function brotliIsLinked(): boolean;
/** @writes */
declare function brotliStartEncoding(id: i32): void;
/** @writes Before any input. False if the library refuses. */
declare function brotliTuneEncoder(id: i32, parameter: i32, value: i32): boolean;
/** @writes False if the library refuses. */
declare function brotliEncode(
  id: i32,
  operation: i32,
  input: Bytes,
  inputStart: i32,
  output: Bytes,
  outputStart: i32,
  counts: Bytes,
): boolean;
/** @writes */
declare function brotliStartDecoding(id: i32): void;
/** @writes Before any input. False if the library refuses. */
declare function brotliTuneDecoder(id: i32, parameter: i32, value: i32): boolean;
/** @writes Gives the result, or else the error, which is negative. */
declare function brotliDecode(
  id: i32,
  input: Bytes,
  inputStart: i32,
  output: Bytes,
  outputStart: i32,
  counts: Bytes,
): i32;
