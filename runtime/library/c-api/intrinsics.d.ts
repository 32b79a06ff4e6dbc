// The intrinsics that only a C library's kernel has. An address is one of the host's memory or of a loan.
// A load counts as a write, so that it stays behind the test of its address.

/** @writes */
declare function apiLoadNumber(address: i53): number;
/** @writes */
declare function apiLoadWord(address: i53): Word;
/** @writes */
declare function apiLoadFlag(address: i53): boolean;
/** @writes */
declare function apiStoreNumber(address: i53, value: number): void;
/** @writes */
declare function apiStoreWord(address: i53, value: Word): void;
/** @writes */
declare function apiStoreFlag(address: i53, value: boolean): void;
/** @writes Fills the buffer. */
declare function apiCopyIn(bytes: Bytes, address: i53): void;
/** @writes */
declare function apiCopyOut(address: i53, bytes: Bytes, start: i32, count: i32): void;

/** @writes Whether the current call from C is inside no other into this instance. */
declare function apiIsOutermost(): boolean;
/** @writes Decides what the current call from C gives. */
declare function apiFail(status: i32, message: Bytes): void;
/** @writes Whether the callback that has just returned failed. */
declare function apiCallbackFailed(): boolean;
/** @writes Whether its last failure was a call of its own into this instance, which threw. */
declare function apiCallbackPassesOn(): boolean;
/** @writes Its message. */
declare function apiTakeCallbackFailure(): Bytes;

/** @writes Starts to collect the memory and the handles that C is to be given. */
declare function apiOpenLoan(): void;
/** @writes Zeroed memory of the innermost loan. */
declare function apiLend(size: i53): i53;
/** @calls A result's memory lasts until the next, and its handles are C's. Otherwise all is taken back. */
declare function apiCloseLoan(isResult: boolean): void;

/** @writes Stores a new handle of the innermost loan, and gives its slot in the table for its kind. */
declare function apiNewHandle(address: i53, kind: i32): i32;
/** @writes Of the handle that is stored there, or -1 if that is not good. */
declare function apiHandleKind(address: i53): i32;
/** @writes Likewise, for one that is good. */
declare function apiHandleSlot(address: i53): i32;
