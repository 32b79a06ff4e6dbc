// @hot
// IncomingMessage: a request as a server has it, or a response as a client does.

import type { Listener } from "../events/constructor.ts";
import { Readable } from "../node/stream.ts";
import { inherit, later } from "../stream/basics.ts";
import { eos } from "../stream/finished.ts";
import type { Callback, Stream } from "../stream/types.ts";
import type { Head } from "./head.ts";
import {
  addHeader,
  combinedHeaders,
  distinctHeaders,
  type ReceivedHeaders,
} from "./received-headers.ts";

const DERIVED: unique symbol = Symbol("derived");
const FIELD_COUNT: unique symbol = Symbol("kHeadersCount");
const DEFAULT_MOST_FIELDS = 1000;

/** What is made only if it is asked for. */
class Derived {
  headers: ReceivedHeaders | undefined = undefined;
  headersDistinct: ReceivedHeaders | undefined = undefined;
  trailers: ReceivedHeaders | undefined = undefined;
  trailersDistinct: ReceivedHeaders | undefined = undefined;
  signal: unknown = undefined;
}

export interface Incoming extends Stream {
  [DERIVED]: Derived | undefined;
  [FIELD_COUNT]: number;
  socket: Stream;
  complete: boolean;
  rawHeaders: string[];
  rawTrailers: string[];
}

export interface IncomingConstructor {
  new (socket: Stream): Incoming;
  prototype: Incoming;
}

export const IncomingMessage = function IncomingMessage(this: Incoming, socket: Stream): void {
  Readable.call(this, socket ? { highWaterMark: socket.readableHighWaterMark } : undefined);
  // Nothing is read ahead until the program reads.
  this._readableState.readingMore = true;
  this.socket = socket;
  this.httpVersionMajor = null;
  this.httpVersionMinor = null;
  this.httpVersion = null;
  this.complete = false;
  this.rawHeaders = [];
  this.rawTrailers = [];
  this.joinDuplicateHeaders = false;
  this.aborted = false;
  this.upgrade = null;
  this.url = "";
  this.method = null;
  this.statusCode = null;
  this.statusMessage = null;
  this.client = socket;
  this._consuming = false;
  this._dumped = false;
  this[DERIVED] = undefined;
  this[FIELD_COUNT] = 0;
} as Function as IncomingConstructor;
inherit(IncomingMessage, Readable);

/** `mostFields` is the option `maxHeadersCount`. */
export function takeHead(message: Incoming, head: Head, mostFields: unknown): void {
  const { fields, major, minor } = head;
  const limit = typeof mostFields === "number" ? mostFields * 2 : DEFAULT_MOST_FIELDS * 2;
  message.httpVersionMajor = major;
  message.httpVersionMinor = minor;
  message.httpVersion = major === 1 && minor === 1 ? "1.1" : `${major}.${minor}`;
  message.rawHeaders = fields;
  message[FIELD_COUNT] = limit > 0 && limit < fields.length ? limit : fields.length;
  message.url = head.url;
  message.upgrade = head.isUpgrade();
  if (head.method !== "") {
    message.method = head.method;
  } else {
    message.statusCode = head.statusCode;
    message.statusMessage = head.statusMessage;
  }
}

export function completeMessage(message: Incoming, trailers: string[] | undefined): void {
  message.complete = true;
  if (trailers !== undefined) {
    message.rawTrailers = trailers;
    const derived = derivedOf(message);
    derived.trailers = derived.trailersDistinct = undefined;
  }
  if (isUnobserved(message)) message._readableState.ended = true;
  else message.push(null);
}

/** Most requests have no body and no listener, and then the many ticks in which a stream ends show only in its state. */
export function isUnobserved(message: Incoming): boolean {
  const state = message._readableState;
  const isUntouched =
    message._eventsCount === 0 && state.flowing === null && state.length === 0 && !state.destroyed;
  return (
    isUntouched &&
    message.complete &&
    !message._consuming &&
    message.emit === standardEmit &&
    message._destroy === standardDestroy
  );
}

/** Throws away what has not been read. */
export function dump(message: Incoming): void {
  if (!isUnobserved(message)) return message._dump();
  const state = message._readableState;
  message._dumped = true;
  state.flowing = state.endEmitted = state.destroyed = state.closed = state.closeEmitted = true;
}

/** Unless the server holds the socket back until its responses have gone. */
export function resumeSocket(socket: Stream | null): void {
  if (socket && !socket._paused && socket.readableFlowing !== true && socket.readable)
    socket.resume();
}

function derivedOf(message: Incoming): Derived {
  return (message[DERIVED] ??= new Derived());
}

function signalOf(message: Incoming): unknown {
  const Controller = hostExport<typeof import("../web/abort.ts").AbortController>(
    "web/abort.ts",
    "AbortController",
  );
  const controller = new Controller();
  if (message.destroyed) controller.abort();
  else message.once("close", () => controller.abort());
  return controller.signal;
}

const prototype = IncomingMessage.prototype;

Object.defineProperties(prototype, {
  connection: {
    get(this: Incoming) {
      return this.socket;
    },
    set(this: Incoming, socket: Stream) {
      this.socket = socket;
    },
  },
  headers: {
    get(this: Incoming) {
      return (derivedOf(this).headers ??= combinedHeaders(
        this.rawHeaders,
        this[FIELD_COUNT],
        this.joinDuplicateHeaders,
      ));
    },
    set(this: Incoming, headers: ReceivedHeaders) {
      derivedOf(this).headers = headers;
    },
  },
  headersDistinct: {
    get(this: Incoming) {
      return (derivedOf(this).headersDistinct ??= distinctHeaders(
        this.rawHeaders,
        this[FIELD_COUNT],
      ));
    },
    set(this: Incoming, headers: ReceivedHeaders) {
      derivedOf(this).headersDistinct = headers;
    },
  },
  trailers: {
    get(this: Incoming) {
      const fields = this.rawTrailers ?? [];
      return (derivedOf(this).trailers ??= combinedHeaders(
        fields,
        fields.length,
        this.joinDuplicateHeaders,
      ));
    },
    set(this: Incoming, trailers: ReceivedHeaders) {
      derivedOf(this).trailers = trailers;
    },
  },
  trailersDistinct: {
    get(this: Incoming) {
      const fields = this.rawTrailers ?? [];
      return (derivedOf(this).trailersDistinct ??= distinctHeaders(fields, fields.length));
    },
    set(this: Incoming, trailers: ReceivedHeaders) {
      derivedOf(this).trailersDistinct = trailers;
    },
  },
  signal: {
    get(this: Incoming) {
      return (derivedOf(this).signal ??= signalOf(this));
    },
    configurable: true,
  },
});

prototype.setTimeout = function (
  this: Incoming,
  milliseconds: number,
  callback?: Listener,
): Incoming {
  if (callback) this.on("timeout", callback);
  this.socket.setTimeout(milliseconds);
  return this;
};

prototype._read = function (this: Incoming): void {
  if (!this._consuming) {
    this._readableState.readingMore = false;
    this._consuming = true;
  }
  resumeSocket(this.socket);
};

/** A message that is cut short takes its socket with it. An error that nothing listens for is dropped. */
prototype._destroy = function (this: Incoming, error: unknown, callback: Callback): void {
  if (!this.readableEnded || !this.complete) {
    this.aborted = true;
    this.emit("aborted");
  }
  const report = (failure: unknown): void =>
    later(() => callback(failure && this.listenerCount("error") > 0 ? failure : undefined));
  const socket = this.socket;
  if (!this.aborted || !socket || socket.destroyed) return report(error);
  socket.destroy(error);
  const stopWatching = eos(socket, (failure?: { code?: string }) => {
    stopWatching();
    report((failure?.code === "ERR_STREAM_PREMATURE_CLOSE" ? undefined : failure) ?? error);
  });
};

const standardEmit = prototype.emit;
const standardDestroy = prototype._destroy;

prototype._addHeaderLines = function (this: Incoming, fields: string[], count: number): void {
  if (!fields?.length) return;
  if (this.complete) this.rawTrailers = fields;
  else this.rawHeaders = fields;
  if (!this.complete) this[FIELD_COUNT] = count;
  this[DERIVED] = undefined;
};

prototype._addHeaderLine = function (
  this: Incoming,
  name: string,
  value: string,
  into: ReceivedHeaders,
): void {
  addHeader(into, name, value, this.joinDuplicateHeaders);
};

/** Throws the rest of the body away. */
prototype._dump = function (this: Incoming): void {
  if (this._dumped) return;
  this._dumped = true;
  if (this._readableState.dataListening) this.removeAllListeners("data");
  this.resume();
};
