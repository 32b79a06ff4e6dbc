// `spawn`, and the two ways in which it stops a child: a timeout and an abort.

import { validateAbortSignal } from "../errors/validators.ts";
import { abortError, addAbortListener, type Signal } from "../events/sources.ts";
import { later } from "../stream/basics.ts";
import { clearTimeout, setTimeout } from "../timers/callbacks.ts";
import { type Child, ChildProcess } from "./child.ts";
import { type Command, commandFor } from "./command.ts";
import { spawnCall, timeoutIn } from "./options.ts";
import { killSignalFrom } from "./signals.ts";

function killOnAbort(child: Child, signal: Signal, killSignal: number): void {
  const onAbort = (): void => {
    if (child.kill(killSignal)) child.emit("error", abortError(signal));
  };
  if (signal.aborted) return later(onAbort);
  const subscription = addAbortListener(signal, onAbort);
  child.once("exit", () => subscription[Symbol.dispose]());
}

export function start(command: Command, signal: Signal | undefined, killSignal: number): Child {
  validateAbortSignal(signal, "options.signal");
  const child = new ChildProcess();
  child.spawn(command);
  if (signal !== undefined && child.pid !== undefined) killOnAbort(child, signal, killSignal);
  return child;
}

export function spawn(file: unknown, args: unknown, options: unknown): Child {
  const call = spawnCall(file, args, options);
  const command = commandFor(call);
  const timeout = timeoutIn(call.options);
  const killSignal = killSignalFrom(call.options.killSignal);
  const child = start(command, call.options.signal, killSignal);
  if (timeout > 0 && child.pid !== undefined) {
    const timer = setTimeout(() => child.kill(killSignal), timeout);
    child.once("exit", () => clearTimeout(timer));
  }
  return child;
}
