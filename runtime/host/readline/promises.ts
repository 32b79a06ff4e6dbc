// The Interface of `node:readline/promises`.

import { validateAbortSignal } from "../errors/validators.ts";
import { abortError, type Signal } from "../events/sources.ts";
import { InterfaceBase } from "./base.ts";
import { abortable } from "./interface.ts";
import type { Completing } from "./session.ts";
import { optionsFrom, setUp } from "./setting-up.ts";
import { type Reader, SESSION } from "./types.ts";

const completeByPromise: Completing = async (reader, text, done) => {
  let result: unknown;
  try {
    result = await (reader.completer as Function).call(reader, text);
  } catch (error) {
    return done(error);
  }
  done(null, result);
};

export class Interface extends (InterfaceBase as unknown as new () => Reader) {
  constructor(input: unknown, output?: unknown, completer?: unknown, terminal?: unknown) {
    super();
    setUp(this, optionsFrom(input, output, completer, terminal), completeByPromise);
  }

  question(query: string, options?: { signal?: Signal }): Promise<string> {
    const session = this[SESSION];
    return new Promise((resolve, refuse) => {
      const signal = options?.signal;
      if (!signal) return session.ask(query, { answer: resolve, refuse });
      validateAbortSignal(signal, "options.signal");
      if (signal.aborted) throw abortError(signal);
      const onAbort = (): void => {
        session.cancelQuestion();
        refuse(abortError(signal));
      };
      session.ask(query, { answer: abortable(signal, onAbort, resolve), refuse });
    });
  }
}

export function createInterface(
  input: unknown,
  output: unknown,
  completer: unknown,
  terminal: unknown,
): Interface {
  return new Interface(input, output, completer, terminal);
}
