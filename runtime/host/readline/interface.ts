// The Interface of `node:readline`. It is a plain function, since packages call it on objects of their own.

import { validateAbortSignal } from "../errors/validators.ts";
import { abortError, addAbortListener, type Signal } from "../events/sources.ts";
import { InterfaceBase } from "./base.ts";
import type { Completing } from "./session.ts";
import { optionsFrom, setUp } from "./setting-up.ts";
import { type Reader, SESSION } from "./types.ts";

type Answer = (line: string) => void;

interface Asker extends Reader {
  question(query: string, options: unknown, callback?: unknown): void;
}

interface InterfaceConstructor {
  new (input: unknown, output?: unknown, completer?: unknown, terminal?: unknown): Asker;
  prototype: Asker;
}

/** A completer that takes two arguments calls back. */
const completeByCallback: Completing = (reader, text, done) => {
  const completer = reader.completer as Function;
  if (completer.length === 2) completer.call(reader, text, done);
  else done(null, completer(text));
};

export const Interface = function Interface(
  this: Reader,
  input: unknown,
  output: unknown,
  completer: unknown,
  terminal: unknown,
) {
  if (!(this instanceof Interface)) return createInterface(input, output, completer, terminal);
  setUp(this, optionsFrom(input, output, completer, terminal), completeByCallback);
  return undefined;
} as unknown as InterfaceConstructor;
Object.setPrototypeOf(Interface.prototype, InterfaceBase.prototype);
Object.setPrototypeOf(Interface, InterfaceBase);

export function createInterface(
  input: unknown,
  output: unknown,
  completer: unknown,
  terminal: unknown,
): Asker {
  return new Interface(input, output, completer, terminal);
}

/** Calls `onAbort` if the signal is aborted before the answer is given. */
export function abortable(signal: Signal, onAbort: () => void, answer: Answer): Answer {
  const listening = addAbortListener(signal, onAbort);
  return (line) => {
    listening[Symbol.dispose]();
    answer(line);
  };
}

function question(this: Reader, query: string, options: any, last?: unknown): void {
  const callback = typeof options === "function" ? options : last;
  const signal: Signal | undefined = typeof options === "object" ? options?.signal : undefined;
  if (signal) validateAbortSignal(signal, "options.signal");
  if (signal?.aborted) return;
  const session = this[SESSION];
  const given = typeof callback === "function" ? (callback as Answer) : undefined;
  const answer = signal
    ? abortable(
        signal,
        () => session.cancelQuestion(),
        (line) => given?.(line),
      )
    : given;
  if (answer !== undefined) session.ask(query, { answer });
}

function promiseAnswer(this: Asker, query: string, options?: { signal?: Signal }): Promise<string> {
  const signal = options?.signal;
  if (signal?.aborted) return Promise.reject(abortError(signal));
  return new Promise((resolve, reject) => {
    this.question(
      query,
      options,
      signal ? abortable(signal, () => reject(abortError(signal)), resolve) : resolve,
    );
  });
}

Object.defineProperty(question, Symbol.for("nodejs.util.promisify.custom"), {
  value: promiseAnswer,
  enumerable: true,
});
Interface.prototype.question = question;
