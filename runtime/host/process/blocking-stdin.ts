// Standard input for a program without the `io` capability. Each read blocks the event loop.

import { newBuffer } from "../buffer/storage.ts";
import { missingFunction } from "../missing.ts";
import { Readable } from "../node/stream.ts";
import type { Stream } from "../stream/types.ts";
import { CURRENT_POSITION, readSome } from "../system/transfer.ts";
import { setImmediate } from "../timers/callbacks.ts";

const STDIN = 0;
const CHUNK_SIZE = 65536;

let isReferenced = true;

function readChunk(stdin: Stream): void {
  const state = stdin._readableState;
  // A read that nobody waits for could block the process for ever.
  if (stdin.destroyed || !isReferenced || (state.paused && !state.readableListening)) {
    state.reading = false;
    return;
  }
  const space = newBuffer(CHUNK_SIZE);
  let count: number;
  try {
    count = readSome(STDIN, space, CURRENT_POSITION);
  } catch (error) {
    stdin.destroy(error);
    return;
  }
  stdin.push(count === 0 ? null : space.subarray(0, count));
}

export function blockingInput(isTerminal: boolean): Stream {
  const stdin: Stream = new Readable({ read: () => void setImmediate(() => readChunk(stdin)) });
  stdin.ref = function (): Stream {
    isReferenced = true;
    if (stdin.readableFlowing) stdin.read(0);
    return stdin;
  };
  stdin.unref = function (): Stream {
    isReferenced = false;
    return stdin;
  };
  if (isTerminal) {
    stdin.isTTY = true;
    stdin.isRaw = false;
    stdin.setRawMode = missingFunction("process.stdin.setRawMode", "raw mode needs libuv");
  }
  return stdin;
}
