// The system calls that may wait, as a FIFO's do, with their errors. tasks.ts says why they are not imported.

import { systemCallError } from "../../errors/system.ts";
import { parseFileMode } from "../../errors/validators.ts";
import type { openLater, readLater, syncLater, writeLater } from "../../io/files.ts";
import { openFlags } from "../options.ts";
import { checkedPath, failure } from "../paths.ts";
import type { Range } from "../ranges.ts";
import type { Callback } from "./tasks.ts";

export function startOpening(
  given: unknown,
  flags: unknown,
  mode: unknown,
  done: Callback<number>,
): void {
  const path = checkedPath(given);
  const open = hostExport<typeof openLater>("io/files.ts", "openLater");
  open(path, openFlags(flags), parseFileMode(mode ?? 0o666, "mode"), (result) =>
    result < 0 ? done(failure(result, "open", path)) : done(null, result),
  );
}

/** The count is given even with an error. */
export function startReading(
  descriptor: number,
  { bytes, position }: Range,
  done: (error: Error | null, count: number) => void,
): void {
  const read = hostExport<typeof readLater>("io/files.ts", "readLater");
  read(descriptor, bytes, position, (result) =>
    result < 0 ? done(systemCallError(result, "read"), 0) : done(null, result),
  );
}

/** Gives less than all only if the system fails after taking a part. */
export function startWriting(
  descriptor: number,
  { bytes, position }: Range,
  done: (error: Error | null, count: number) => void,
): void {
  const write = hostExport<typeof writeLater>("io/files.ts", "writeLater");
  let written = 0;
  function onWritten(result: number): void {
    if (result < 0 && written === 0) return done(systemCallError(result, "write"), 0);
    written += Math.max(result, 0);
    if (result <= 0 || written === bytes.length) return done(null, written);
    write(
      descriptor,
      bytes.subarray(written),
      position < 0 ? position : position + written,
      onWritten,
    );
  }
  write(descriptor, bytes, position, onWritten);
}

export function startSyncing(descriptor: number, syscall: string, done: Callback): void {
  const sync = hostExport<typeof syncLater>("io/files.ts", "syncLater");
  sync(descriptor, (result) => done(result < 0 ? systemCallError(result, syscall) : null));
}
