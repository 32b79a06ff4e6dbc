// What the event loop does for a program that shares its thread with foreign code.

let isBusyCallback: unknown = undefined;
let waitCallback: unknown = undefined;

/** The first tells whether foreign code may yet call the program. The second waits for such calls, and runs them. */
export function hostAttachForeignCalls(isBusy: unknown, wait: unknown): void {
  isBusyCallback = isBusy;
  waitCallback = wait;
}

export function hasForeignCalls(): boolean {
  return waitCallback !== undefined;
}

export function foreignCallsKeepAlive(): boolean {
  return isBusyCallback !== undefined && call(isBusyCallback, undefined) === true;
}

export function awaitForeignCalls(milliseconds: number): void {
  call(waitCallback, undefined, milliseconds);
}
