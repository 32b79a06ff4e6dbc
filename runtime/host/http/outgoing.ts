// @hot
// OutgoingMessage: what a server's response and a client's request have in common.

import { codedError } from "../errors/codes.ts";
import type { Listener } from "../events/constructor.ts";
import { accessor, ignore, inherit } from "../stream/basics.ts";
import { notImplemented } from "../stream/errors.ts";
import { Stream as Base } from "../stream/legacy.ts";
import { getDefaultHighWaterMark } from "../stream/side.ts";
import type { Callback, Chunk, Options, Stream } from "../stream/types.ts";
import { endBody, flushOutput, send, writeBody, writeRaw } from "./outgoing-body.ts";
import { type GivenHeaders, settleHead } from "./outgoing-head.ts";
import {
  addTrailers,
  appendHeader,
  getHeader,
  getHeaderNames,
  getHeaders,
  getRawHeaderNames,
  hasHeader,
  removeHeader,
  setHeader,
  setHeaders,
} from "./outgoing-headers.ts";
import { OUT, type Outgoing, OutgoingState } from "./outgoing-state.ts";

export function OutgoingMessage(this: Outgoing, options?: Options): void {
  Base.call(this);
  this.outputData = [];
  this.outputSize = 0;
  this.writable = true;
  this.destroyed = false;
  this._last = false;
  this.chunkedEncoding = false;
  this.shouldKeepAlive = true;
  this.maxRequestsOnConnectionReached = false;
  this._defaultKeepAlive = true;
  this.useChunkedEncodingByDefault = true;
  this.sendDate = false;
  this._removedConnection = false;
  this._removedContLen = false;
  this._removedTE = false;
  this.strictContentLength = false;
  this._contentLength = null;
  this._hasBody = true;
  this._trailer = "";
  this.finished = false;
  this._headerSent = false;
  this._closed = false;
  this._header = null;
  this._keepAliveTimeout = 0;
  this._onPendingData = ignore;
  this[OUT] = new OutgoingState(
    options?.highWaterMark ?? getDefaultHighWaterMark(false),
    Boolean(options?.rejectNonStandardBodyWrites),
  );
}
inherit(OutgoingMessage, Base);

/** Tells a message that has been waiting for its socket to take more. */
export function drainIfNeeded(message: Outgoing | null | undefined): void {
  if (!message || message.finished || !message[OUT].needsDrain) return;
  message[OUT].needsDrain = false;
  message.emit("drain");
}

export function closeMessage(message: Outgoing): void {
  if (message._closed) return;
  message.destroyed = true;
  message._closed = true;
  message.emit("close");
}

function stateOf(message: Stream): OutgoingState {
  return (message as Outgoing)[OUT];
}

function socketOf(this: Stream): Stream | null | undefined {
  return stateOf(this)?.socket;
}

function setSocket(this: Stream, socket: Stream | null): void {
  const state = stateOf(this);
  for (let i = 0; i < state.corked; i++) {
    socket?.cork();
    state.socket?.uncork();
  }
  state.socket = socket;
}

const prototype = OutgoingMessage.prototype as Outgoing;

Object.defineProperties(prototype, {
  errored: accessor(function () {
    return stateOf(this)?.errored;
  }),
  closed: accessor(function () {
    return this._closed;
  }),
  writableFinished: accessor(function () {
    return this.finished && this.writableLength === 0;
  }),
  writableObjectMode: accessor(() => false),
  writableLength: accessor(function () {
    return this.outputSize + (stateOf(this)?.socket?.writableLength ?? 0);
  }),
  writableHighWaterMark: accessor(function () {
    return stateOf(this)?.socket?.writableHighWaterMark ?? stateOf(this)?.highWaterMark;
  }),
  writableCorked: accessor(function () {
    return stateOf(this)?.corked;
  }),
  connection: accessor(socketOf, setSocket),
  socket: accessor(socketOf, setSocket),
  headersSent: {
    get(this: Outgoing) {
      return Boolean(this._header);
    },
    configurable: true,
    enumerable: true,
  },
  writableEnded: accessor(function () {
    return this.finished;
  }),
  writableNeedDrain: accessor(function () {
    return !this.destroyed && !this.finished && stateOf(this)?.needsDrain;
  }),
});

prototype.setHeader = setHeader;
prototype.setHeaders = setHeaders;
prototype.appendHeader = appendHeader;
prototype.getHeader = getHeader;
prototype.getHeaderNames = getHeaderNames;
prototype.getRawHeaderNames = getRawHeaderNames;
prototype.getHeaders = getHeaders;
prototype.hasHeader = hasHeader;
prototype.removeHeader = removeHeader;
prototype.addTrailers = addTrailers;

prototype.cork = function (this: Outgoing): void {
  this[OUT].corked++;
  this[OUT].socket?.cork();
};

prototype.uncork = function (this: Outgoing): void {
  if (this[OUT].corked > 0) this[OUT].corked--;
  this[OUT].socket?.uncork();
};

prototype.setTimeout = function (
  this: Outgoing,
  milliseconds: number,
  callback?: Listener,
): Outgoing {
  if (callback) this.on("timeout", callback);
  if (this[OUT].socket) this[OUT].socket.setTimeout(milliseconds);
  else this.once("socket", (socket: Stream) => socket.setTimeout(milliseconds));
  return this;
};

prototype.destroy = function (this: Outgoing, error?: unknown): Outgoing {
  if (this.destroyed) return this;
  this.destroyed = true;
  this[OUT].errored = error;
  if (this[OUT].socket) this[OUT].socket.destroy(error);
  else this.once("socket", (socket: Stream) => socket.destroy(error));
  return this;
};

prototype._send = function (
  this: Outgoing,
  data: Chunk,
  encoding?: string,
  callback?: Callback,
): boolean {
  return send(this, data, encoding, callback);
};

prototype._writeRaw = function (
  this: Outgoing,
  data: Chunk,
  encoding?: string | Callback,
  callback?: Callback,
): boolean {
  return typeof encoding === "function"
    ? writeRaw(this, data, null, encoding)
    : writeRaw(this, data, encoding, callback);
};

prototype._storeHeader = function (
  this: Outgoing,
  firstLine: string,
  headers?: GivenHeaders,
): void {
  settleHead(this, firstLine, headers);
};

prototype._implicitHeader = function (): void {
  throw notImplemented("_implicitHeader()");
};

function callbackOf(value: unknown): Callback | undefined {
  return typeof value === "function" ? (value as Callback) : undefined;
}

prototype.write = function (this: Outgoing, chunk, encoding, callback): boolean {
  const hasRoom =
    typeof encoding === "function"
      ? writeBody(this, chunk, null, encoding)
      : writeBody(this, chunk, encoding, callbackOf(callback));
  if (!hasRoom) this[OUT].needsDrain = true;
  return hasRoom;
};

prototype.end = function (this: Outgoing, chunk, encoding, callback): Outgoing {
  if (typeof chunk === "function") endBody(this, null, null, chunk);
  else if (typeof encoding === "function") endBody(this, chunk, null, encoding);
  else endBody(this, chunk, encoding, callbackOf(callback));
  return this;
};

prototype._finish = function (this: Outgoing): void {
  this.emit("prefinish");
};

/** For when it has been given its socket. */
prototype._flush = function (this: Outgoing): void {
  const socket = this[OUT].socket;
  if (!socket?.writable) return;
  const hasRoom = flushOutput(this, socket);
  if (this.finished) this._finish();
  else if (hasRoom) drainIfNeeded(this);
};

prototype.flushHeaders = function (this: Outgoing): void {
  if (!this._header) this._implicitHeader();
  this._send("");
};

prototype.pipe = function (this: Outgoing): Stream {
  this.emit("error", codedError("ERR_STREAM_CANNOT_PIPE", "Cannot pipe, not readable"));
  return this;
};
