// The events that end a WebSocket.

import {
  requireArguments,
  toDictionary,
  toScalarString,
  toUnsignedShort,
} from "../fetch/arguments.ts";
import { Event, type EventOptions } from "../web/event.ts";
import { LISTED } from "../web/interfaces.ts";

interface CloseOptions extends EventOptions {
  wasClean?: unknown;
  code?: unknown;
  reason?: unknown;
}

interface ErrorOptions extends EventOptions {
  message?: unknown;
  filename?: unknown;
  lineno?: unknown;
  colno?: unknown;
  error?: unknown;
}

export class CloseEvent extends Event {
  readonly #wasClean: boolean;
  readonly #code: number;
  readonly #reason: string;

  constructor(type: unknown, init: unknown = undefined) {
    requireArguments("CloseEvent constructor", arguments.length, 1);
    const options = toDictionary<CloseOptions>(init);
    super(type, options);
    const { wasClean, code = 0, reason = "" } = options ?? {};
    this.#wasClean = Boolean(wasClean);
    this.#code = toUnsignedShort(code);
    this.#reason = toScalarString(reason);
  }

  get wasClean(): boolean {
    return this.#wasClean;
  }

  get code(): number {
    return this.#code;
  }

  get reason(): string {
    return this.#reason;
  }
}

/** Is no global in Node 24. */
export class ErrorEvent extends Event {
  readonly #message: string;
  readonly #filename: string;
  readonly #lineno: number;
  readonly #colno: number;
  readonly #error: unknown;

  constructor(type: unknown, init: unknown) {
    requireArguments("ErrorEvent constructor", arguments.length, 1);
    const options = toDictionary<ErrorOptions>(init);
    super(type, options);
    const { message = "", filename = "", lineno, colno, error } = options ?? {};
    this.#message = `${message}`;
    this.#filename = toScalarString(filename);
    this.#lineno = Number(lineno) >>> 0;
    this.#colno = Number(colno) >>> 0;
    this.#error = error;
  }

  get message(): string {
    return this.#message;
  }

  get filename(): string {
    return this.#filename;
  }

  get lineno(): number {
    return this.#lineno;
  }

  get colno(): number {
    return this.#colno;
  }

  get error(): unknown {
    return this.#error;
  }
}

Object.defineProperties(CloseEvent.prototype, {
  wasClean: LISTED,
  code: LISTED,
  reason: LISTED,
  [Symbol.toStringTag]: { value: "CloseEvent", configurable: true },
});
Object.defineProperties(ErrorEvent.prototype, {
  message: LISTED,
  filename: LISTED,
  lineno: LISTED,
  colno: LISTED,
  error: LISTED,
  [Symbol.toStringTag]: { value: "ErrorEvent", configurable: true },
});
