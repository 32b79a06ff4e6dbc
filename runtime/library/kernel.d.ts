// What TypeScript cannot say. Every target implements each of these. The tag gives the effect:
// @pure, @reads, @allocates, @writes (to buffers or the world outside), @stores (to an object),
// @resizes (a buffer), or @calls (runs compiled code, so may throw).

/** @allocates */
declare function newBytes(length: i32): Bytes;
/** @allocates Null, rather than the end of the program, if there is not that much memory. */
declare function tryNewBytes(length: i32): Bytes | null;
/** @allocates */
declare function newUint16s(length: i32): Uint16s;
/** @allocates */
declare function newInt32s(length: i32): Int32s;
/** @allocates */
declare function newFloat64s(length: i32): Float64s;
/** @allocates */
declare function newWords(length: i32): Words;
/** @allocates A length of zero costs nothing. */
declare function newSlots<T>(length: i32): Slots<T>;
/** @allocates A copy with another length. To the analysis it is the same buffer. */
declare function resizeSlots<T>(slots: Slots<T>, length: i32): Slots<T>;
/** @resizes The slots after the first, with its length or one less. The old buffer must not be kept. */
declare function dropFirstSlot<T>(slots: Slots<T>): Slots<T>;
/** @allocates Its slots hold what `weaken` gives, and read as null once nothing else holds the target. */
declare function newWeakSlots<T>(length: i32): Slots<T>;
/** @allocates Pairs of key and value. A live key holds its value; a dead one's pair becomes nulls. */
declare function newEphemerons(length: i32): Slots;

// What weak slots and ephemerons hold is the target's own choice. To the analysis it is the value.
/** @pure For a weak slot, or the key of a pair. */
declare function weaken<T>(target: T): T;
/** @writes For the value of a pair, whose slot now holds `previous`. */
declare function tie(value: unknown, key: unknown, previous: unknown): unknown;
/** @writes A pair's value is about to be dropped. */
declare function untie(slot: unknown): void;
/** @reads The value for what a slot holds. A second call may find it gone. */
declare function strengthen<T>(slot: T): T;
/** @writes Frees what a capability keeps under this number, if anything. See support/owners.ts. */
declare function releaseOwned(id: i32): void;

/** @writes The ranges may overlap. */
declare function copySlots<T>(to: Slots<T>, at: i32, from: Slots<T>, start: i32, count: i32): void;
/** @writes Drops the slots' contents. They must be written before they are read again. */
declare function clearSlots<T>(slots: Slots<T>, start: i32, count: i32): void;
/** @writes The ranges may overlap. */
declare function copyBytes(to: Bytes, at: i32, from: Bytes, start: i32, count: i32): void;
/** @writes Quicker for a few bytes, but it may spoil all of `to` past the copy. The ranges are apart. */
declare function appendBytes(to: Bytes, at: i32, from: Bytes, start: i32, count: i32): void;
/** @writes The ranges may overlap. */
declare function copyInt32s(to: Int32s, at: i32, from: Int32s, start: i32, count: i32): void;
/** @writes The ranges may overlap. */
declare function copyWords(to: Words, at: i32, from: Words, start: i32, count: i32): void;
/** @writes */
declare function fillBytes(bytes: Bytes, start: i32, count: i32, value: i32): void;
/** @reads Negative, zero or positive, comparing unsigned bytes. */
declare function compareBytes(a: Bytes, aStart: i32, b: Bytes, bStart: i32, count: i32): i32;
/** @reads The first index from `start` up to `end` that holds the value, or -1. */
declare function findByte(bytes: Bytes, start: i32, end: i32, value: i32): i32;
/** @resizes Changes `length` in place, to at most what was allocated. */
declare function setByteLength(bytes: Bytes, length: i32): void;

// Little-endian and unaligned, at an offset in bytes.
/** @reads */
declare function loadUint16(bytes: Bytes, offset: i32): i32;
/** @reads */
declare function loadInt32(bytes: Bytes, offset: i32): i32;
/** @reads */
declare function loadWord(bytes: Bytes, offset: i32): Word;
/** @reads As `loadWord`, with zeros in place of all but the first `count` bytes, which may be none. */
declare function loadPrefix(bytes: Bytes, offset: i32, count: i32): Word;
/** @reads */
declare function loadFloat32(bytes: Bytes, offset: i32): number;
/** @reads */
declare function loadFloat64(bytes: Bytes, offset: i32): number;
/** @writes */
declare function storeUint16(bytes: Bytes, offset: i32, value: i32): void;
/** @writes */
declare function storeInt32(bytes: Bytes, offset: i32, value: i32): void;
/** @writes */
declare function storeWord(bytes: Bytes, offset: i32, value: Word): void;
/** @writes */
declare function storeFloat32(bytes: Bytes, offset: i32, value: number): void;
/** @writes */
declare function storeFloat64(bytes: Bytes, offset: i32, value: number): void;

// The inline slots of an object's layout, by number.
/** @reads */
declare function loadValueSlot(object: ObjectStruct, slot: i32): unknown;
/** @reads */
declare function loadNumberSlot(object: ObjectStruct, slot: i32): number;
/** @reads */
declare function loadInt32Slot(object: ObjectStruct, slot: i32): i32;
/** @stores */
declare function storeValueSlot(object: ObjectStruct, slot: i32, value: unknown): void;
/** @stores */
declare function storeNumberSlot(object: ObjectStruct, slot: i32, value: number): void;
/** @stores */
declare function storeInt32Slot(object: ObjectStruct, slot: i32, value: i32): void;

/** @reads Whether the value is an object with this shape, which may also be the hole. */
declare function hasShape(value: unknown, shape: unknown): boolean;
/** @stores As `storeValueSlot`, and also sets the object's shape. */
declare function storeSlotAndShape(
  object: ObjectStruct,
  slot: i32,
  value: unknown,
  shape: unknown,
): void;

/** @pure Whether the value is a number that is an int32 (so not -0). */
declare function isInt32(value: unknown): value is i32;
/** @pure The same reference, special value or int32. Other numbers may compare either way. */
declare function identical(a: unknown, b: unknown): boolean;
/** @pure A well-mixed, non-negative hash of a reference's identity. */
declare function identityHash(reference: unknown): i32;
/** @pure The prebuilt library's static strings, if the program has it. The optimiser supplies this. */
declare function prebuiltStrings(): Slots<string>;
/** @pure All the other static strings. The optimiser supplies this too. */
declare function staticStrings(): Slots<string>;

/** @calls The generic calling convention. See FunctionInfo. */
declare function invoke(
  code: Code,
  callee: FunctionStruct,
  receiver: unknown,
  count: i32,
  first: unknown,
  second: unknown,
  third: unknown,
  fourth: unknown,
  more: Slots | null,
): unknown;
/** @calls Runs a suspended function until it suspends again or ends. */
declare function resume(code: Code, coroutine: unknown): void;
/** @allocates "file:line:column" in the program where the last exception was thrown, or empty. */
declare function lastThrowPlace(): Bytes;

// Unsigned 64-bit arithmetic, which wraps.
/** @pure Two's complement. */
declare function toWord(value: i53): Word;
/** @pure Reads the word as signed; it must be in range. */
declare function wordToInteger(value: Word): i53;
/** @pure Reads the word as unsigned and rounds to nearest. */
declare function wordToNumber(value: Word): number;
/** @pure */
declare function wordLow(value: Word): i32;
/** @pure */
declare function wordAdd(a: Word, b: Word): Word;
/** @pure */
declare function wordSubtract(a: Word, b: Word): Word;
/** @pure */
declare function wordMultiply(a: Word, b: Word): Word;
/** @pure The upper half of the 128-bit product. */
declare function wordMultiplyHigh(a: Word, b: Word): Word;
/** @pure The divisor is not zero. */
declare function wordDivide(a: Word, b: Word): Word;
/** @pure Divides a 128-bit number; `high` is less than the divisor. */
declare function wordDivideWide(high: Word, low: Word, divisor: Word): Word;
/** @pure */
declare function wordAnd(a: Word, b: Word): Word;
/** @pure */
declare function wordOr(a: Word, b: Word): Word;
/** @pure */
declare function wordXor(a: Word, b: Word): Word;
/** @pure The count is from 0 to 63. */
declare function wordShiftLeft(value: Word, count: i32): Word;
/** @pure The count is from 0 to 63. */
declare function wordShiftRight(value: Word, count: i32): Word;
/** @pure */
declare function wordEquals(a: Word, b: Word): boolean;
/** @pure */
declare function wordLess(a: Word, b: Word): boolean;
/** @pure 64 for zero. */
declare function wordLeadingZeros(value: Word): i32;
/** @pure */
declare function numberToBits(value: number): Word;
/** @pure */
declare function bitsToNumber(bits: Word): number;

// These have the meaning of the Math function of the same name.
/** @pure */
declare function floor(x: number): number;
/** @pure */
declare function ceil(x: number): number;
/** @pure */
declare function trunc(x: number): number;
/** @pure */
declare function round(x: number): number;
/** @pure */
declare function abs(x: number): number;
/** @pure */
declare function sqrt(x: number): number;
/** @pure */
declare function fround(x: number): number;
/** @pure */
declare function min(a: number, b: number): number;
/** @pure */
declare function max(a: number, b: number): number;
/** @pure */
declare function pow(base: number, exponent: number): number;
/** @pure */
declare function imul(a: i32, b: i32): i32;
/** @pure */
declare function clz32(x: i32): i32;

/** @writes Writes it all, waiting if it must. Gives 0, or a negative errno. */
declare function writeFile(descriptor: i32, bytes: Bytes, start: i32, count: i32): i32;
/** @reads */
declare function isTerminal(descriptor: i32): boolean;
/** @writes */
declare function exitProcess(code: i32): never;
/** @writes Reports a fault of ours, and exits with 70. */
declare function internalFault(message: Bytes, start: i32, count: i32): never;
/** @allocates The command line's words, the program's first, each ended by a zero byte. */
declare function commandLine(): Bytes;
/** @allocates The NAME=value pairs, each ended by a zero byte. */
declare function environment(): Bytes;
/** @allocates */
declare function executablePath(): Bytes;
/** @allocates */
declare function currentDirectory(): Bytes;
/** @writes Milliseconds since 1970. */
declare function wallClock(): number;
/** @writes Milliseconds since some fixed moment. */
declare function monotonicClock(): number;
/** @writes */
declare function sleep(milliseconds: number): void;
/** @reads Seconds that local time is ahead of UTC at a moment given in seconds since 1970. */
declare function timeZoneOffset(seconds: number): i32;
/** @reads Whether daylight saving is in force at such a moment. */
declare function isDaylightTime(seconds: number): boolean;
/** @allocates The local time zone, such as "Europe/Paris", or empty if it cannot be told. */
declare function timeZoneIdentifier(): Bytes;
/** @writes Takes a value of TZ and the zero that ends it, or no bytes for the system's own zone. */
declare function setTimeZone(zone: Bytes): void;
/** @writes */
declare function randomSeed(): Word;
/** @writes Bytes from the system's secure source. */
declare function fillRandom(bytes: Bytes, start: i32, count: i32): void;

/**
 * @writes Writes to standard output, through a buffer unless that is a terminal. The kernel empties
 * the buffer however it ends the process. Gives 0, or a negative errno.
 */
declare function writeOutput(bytes: Bytes, start: i32, count: i32): i32;
/** @writes Gives 0, or a negative errno. What could not be written is dropped. */
declare function flushOutput(): i32;
/** @reads Zero if it is not known. */
declare function terminalColumns(descriptor: i32): i32;
/** @reads Zero if it is not known. */
declare function terminalRows(descriptor: i32): i32;
/** @reads */
declare function processId(): i32;
/** @allocates As Node's `process.platform` spells it. */
declare function platformName(): Bytes;
/** @allocates As Node's `process.arch` spells it. */
declare function architectureName(): Bytes;
/** @reads The number of the signal with a name such as SIGINT, or 0. */
declare function signalNumber(name: Bytes): i32;
/** @writes Starts or stops catching a signal for `awaitSignal`. Gives 0, or a negative errno. */
declare function watchSignal(signal: i32, watching: boolean): i32;
/** @writes Waits at most this long for a watched signal, and gives its number or 0. */
declare function awaitSignal(milliseconds: number): i32;
/** @writes Gives 0, or a negative errno. */
declare function sendSignal(process: i32, signal: i32): i32;
/** @reads For 0 to 4: the parent's id, the user, the effective user, the group, the effective group. */
declare function processIdentity(which: i32): number;
/** @writes Stores the 16 figures of `process.resourceUsage`, in its order and units, as doubles. */
declare function resourceUsage(figures: Bytes): void;
/**
 * @writes For 0 to 7: the bytes of memory in all, free, and resident in this process; the seconds since
 * the machine started; its processors; and its three load averages. Zero where /proc is to be read instead.
 */
declare function machineFigure(which: i32): number;
/** @writes The bytes in objects that have not been found dead. */
declare function heapSize(): number;
/** @allocates The system's type, host name, release, version and machine, each ended by a zero byte. */
declare function systemNames(): Bytes;
/** @allocates The user's name, home and shell, each ended by a zero byte. Empty if none is on record. */
declare function userRecord(): Bytes;

// Files. A path ends with a zero byte. A failure gives a negative errno. Errors, flags and modes
// have Linux's numbers on every target. A call that takes both a descriptor and a path uses the path
// if the descriptor is negative, and is otherwise given an empty one. One that fills `result` gives
// the size of the whole answer, and has stored it only if that fits.
/** @writes Gives the descriptor. */
declare function openFile(path: Bytes, flags: i32, mode: i32): i32;
/** @writes */
declare function closeFile(descriptor: i32): i32;
/** @writes Gives how many bytes it read. A negative position is the current one, which moves. */
declare function readSome(
  descriptor: i32,
  bytes: Bytes,
  start: i32,
  count: i32,
  position: number,
): i32;
/** @writes Likewise. */
declare function writeSome(
  descriptor: i32,
  bytes: Bytes,
  start: i32,
  count: i32,
  position: number,
): i32;
/**
 * @writes Gives 64-bit integers: dev, mode, nlink, uid, gid, rdev, blksize, ino, size and blocks, then
 * seconds and nanoseconds of the last access, modification and change, and of the birth.
 */
declare function fileStatus(descriptor: i32, path: Bytes, follow: boolean, result: Bytes): i32;
/** @writes */
declare function checkAccess(path: Bytes, mode: i32): i32;
/** @writes */
declare function makeDirectory(path: Bytes, mode: i32): i32;
/** @writes Gives for each entry a byte that is its mode shifted right by 12, or 0; its name; and a zero. */
declare function listDirectory(path: Bytes, sorted: boolean, result: Bytes): i32;
/** @writes */
declare function removeEntry(path: Bytes, isDirectory: boolean): i32;
/** @writes */
declare function renameEntry(from: Bytes, to: Bytes): i32;
/** @writes */
declare function makeLink(target: Bytes, path: Bytes, symbolic: boolean): i32;
/** @writes */
declare function readLink(path: Bytes, result: Bytes): i32;
/** @writes */
declare function realPath(path: Bytes, result: Bytes): i32;
/** @writes */
declare function changeMode(descriptor: i32, path: Bytes, mode: i32): i32;
/** @writes -1 leaves the user or the group as it is. */
declare function changeOwner(
  descriptor: i32,
  path: Bytes,
  follow: boolean,
  user: i32,
  group: i32,
): i32;
/** @writes In seconds since 1970. */
declare function changeTimes(
  descriptor: i32,
  path: Bytes,
  follow: boolean,
  accessed: number,
  modified: number,
): i32;
/** @writes */
declare function resizeFile(descriptor: i32, size: number): i32;
/** @writes */
declare function syncFile(descriptor: i32): i32;
/** @writes */
declare function changeDirectory(path: Bytes): i32;
/** @writes Gives the mask as it was. */
declare function setFileMask(mask: i32): i32;
