// Deflate. A stream's state is kept under a number from support/owners.ts. Levels, strategies, flushes
// and statuses have zlib's numbers. The framings are 0 for none, 1 for zlib's and 2 for gzip's.

/** @reads If not, no other intrinsic here may be called. */
declare function zlibIsLinked(): boolean;
/** @writes `windowBits` is from 9 to 15. */
declare function zlibStartDeflating(
  id: i32,
  framing: i32,
  windowBits: i32,
  level: i32,
  memoryLevel: i32,
  strategy: i32,
): void;
/** @writes `windowBits` is from 8 to 15, or 0 for what the frame says. */
declare function zlibStartInflating(id: i32, framing: i32, windowBits: i32): void;
/** @writes Before any input, or when inflating asks for one. Not for gzip. False if it is the wrong one. */
declare function zlibSetDictionary(id: i32, bytes: Bytes, start: i32, count: i32): boolean;
/** @writes Only for deflating, and straight after a flush. */
declare function zlibSetLevel(id: i32, level: i32, strategy: i32): void;
/**
 * @writes Works until the input is used up, the output is full or the stream ends, and gives the status.
 * `counts` holds two int32s, the sizes of the input and the output, and is left with what remains of each.
 */
declare function zlibConvert(
  id: i32,
  flush: i32,
  input: Bytes,
  inputStart: i32,
  output: Bytes,
  outputStart: i32,
  counts: Bytes,
): i32;
/** @writes Stores what was wrong with the input, as ASCII, and gives its size. `message` has 128 bytes. */
declare function zlibDescribeFailure(id: i32, message: Bytes): i32;
/** @writes Starts a new stream with the same settings, and no dictionary. */
declare function zlibReset(id: i32): void;
/** @writes Frees the state at once. The number may be used again, or released. */
declare function zlibEnd(id: i32): void;
/** @reads Continues the checksum `before`. */
declare function zlibChecksum(before: i32, bytes: Bytes, start: i32, count: i32): i32;
