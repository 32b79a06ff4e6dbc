// With `captureRejections`, a listener's rejected promise becomes an error of the emitter.

import { process } from "../process/process.ts";
import { captureSymbol, type Emitter } from "./constructor.ts";

export const captureRejectionSymbol = Symbol.for("nodejs.rejection");

function report(emitter: Emitter, error: unknown, event: unknown, args: unknown[]): void {
  const handler = emitter[captureRejectionSymbol];
  if (typeof handler === "function") {
    handler.call(emitter, error, event, ...args);
    return;
  }
  // Were a listener of "error" to reject in turn, this would never end.
  const before = emitter[captureSymbol];
  emitter[captureSymbol] = false;
  try {
    emitter.emit("error", error);
  } finally {
    emitter[captureSymbol] = before;
  }
}

export function captureRejection(
  emitter: Emitter,
  result: { then?: unknown },
  event: unknown,
  args: unknown[],
): void {
  try {
    const then = result.then;
    if (typeof then !== "function") return;
    then.call(result, undefined, (error: unknown) => {
      process.nextTick(() => report(emitter, error, event, args));
    });
  } catch (error) {
    emitter.emit("error", error);
  }
}
