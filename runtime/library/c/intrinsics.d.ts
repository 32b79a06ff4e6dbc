// The intrinsics of runtime/kernel/c/foreign, which only a program that calls C has. An address is a
// number. The stubs that a build generates call more of them, to load and store. A holder is what keeps the
// memory alive.

/** @writes It holds for as long as the buffer lives, since nothing moves. */
declare function foreign_addressIn(bytes: Bytes, offset: i32): number;
/** @writes */
declare function foreign_copy(
  holder: unknown,
  to: number,
  source: unknown,
  from: number,
  count: number,
): void;
/** @writes Fills the buffer. */
declare function foreign_copyInto(bytes: Bytes, holder: unknown, from: number): void;
/** @writes The bytes before the first zero, or `limit` if none of so many is zero. */
declare function foreign_textLength(holder: unknown, address: number, limit: i32): i32;
/** @writes `errno` as the last call left it. */
declare function foreign_lastError(): i32;
/** @writes */
declare function foreign_flushOutput(): void;
/** @writes Ends the process as C does, or else empties the buffers of C's files. */
declare function foreign_exit(code: i32): void;

/** @writes Gives a free slot, or -1. The analysis knows that C calls the entry, with four numbers. */
declare function foreign_claimSlot(site: number, code: Code, entry: FunctionStruct): i32;
/** @writes */
declare function foreign_releaseSlot(site: number, slot: i32): void;
/** @writes The address of the C function that leads to the slot. */
declare function foreign_slotFunction(site: number, slot: i32): number;
