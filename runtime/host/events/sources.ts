// Listening to an EventEmitter or an EventTarget alike, and to an AbortSignal.

import { invalidArgType } from "../errors/codes.ts";
import { validateAbortSignal, validateFunction } from "../errors/validators.ts";
import type { Emitter, Listener } from "./constructor.ts";

interface Target {
  addEventListener(event: unknown, listener: Listener, options?: object): void;
  removeEventListener(event: unknown, listener: Listener): void;
}

export type Source = Partial<Pick<Emitter, "on"> & Target>;

export interface Signal extends Target {
  aborted: boolean;
  reason: unknown;
}

class AbortError extends Error {
  code = "ABORT_ERR";
  override name = "AbortError";
}

export function abortError(signal?: Signal): Error {
  return new AbortError("The operation was aborted", signal && { cause: signal.reason });
}

/** Gives the function that stops listening. */
export function listen(
  source: Source,
  event: unknown,
  listener: Listener,
  once: boolean,
): () => void {
  if (typeof source.on === "function") {
    const emitter = source as Emitter;
    if (once) emitter.once(event, listener);
    else emitter.on(event, listener);
    return () => emitter.removeListener(event, listener);
  }
  if (typeof source.addEventListener !== "function") {
    throw invalidArgType("emitter", "an instance of EventEmitter", source);
  }
  const target = source as Target;
  target.addEventListener(event, listener, { once });
  return () => target.removeEventListener(event, listener);
}

export function addAbortListener(signal: Signal, listener: Listener): Disposable {
  if (signal === undefined) throw invalidArgType("signal", "an instance of AbortSignal", signal);
  validateAbortSignal(signal, "signal");
  validateFunction(listener, "listener");
  const stop = signal.aborted ? undefined : listen(signal, "abort", listener, true);
  if (signal.aborted) void Promise.resolve().then(() => listener());
  return { __proto__: null, [Symbol.dispose]: () => stop?.() } as Disposable;
}
