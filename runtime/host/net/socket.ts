// The function Socket and its prototype.

import { codedTypeError, invalidArgValue } from "../errors/codes.ts";
import { EINVAL, errnoError, type SystemError } from "../errors/system.ts";
import { validateFunction, validateInt32, validateNumber } from "../errors/validators.ts";
import type { Listener } from "../events/constructor.ts";
import { openStream } from "../io/streams.ts";
import { type Address, KEEP_ALIVE, NO_DELAY, type Transport } from "../io/transport.ts";
import { accessor, inherit, later } from "../stream/basics.ts";
import { Duplex } from "../node/stream.ts";
import type { Callback, Chunk, Options, Stream, StreamConstructor } from "../stream/types.ts";
import { checkedDuration, normalizeArgs } from "./arguments.ts";
import { closeSocket } from "./closing.ts";
import { socketClosed } from "./errors.ts";
import { LINK, Link, type NetSocket } from "./link.ts";
import { OwnBuffer } from "./own-buffer.ts";
import { endOutput, type Piece, sizeOf, writePieces } from "./output.ts";

/** Besides Node's options, `handle` is the transport, and `manualStart` leaves it unread until the socket is. */
export const Socket = function Socket(this: NetSocket, given?: Options | number) {
  if (!(this instanceof Socket)) return new (Socket as StreamConstructor)(given as Options);
  const options: Options = typeof given === "number" ? { fd: given } : (given ?? {});
  this.connecting = false;
  this._hadError = false;
  this._parent = null;
  this._host = null;
  this._handle = null;
  this.server = null;
  this._server = null;
  this[LINK] = linkFor(this, options);
  Duplex.call(this, streamOptions(options));
  this.on("end", refuseLaterWrites);
  const transport =
    options.handle ?? (options.fd === undefined ? undefined : transportOn(options.fd));
  if (transport) begin(this, transport, options);
  return undefined;
} as StreamConstructor;
inherit(Socket, Duplex);

function streamOptions(options: Options): Options {
  if (options.objectMode)
    throw invalidArgValue("options.objectMode", options.objectMode, "is not supported");
  return {
    allowHalfOpen: Boolean(options.allowHalfOpen),
    emitClose: false,
    decodeStrings: false,
    readable: options.readable,
    writable: options.writable,
    highWaterMark: options.highWaterMark,
    readableHighWaterMark: options.readableHighWaterMark,
    writableHighWaterMark: options.writableHighWaterMark,
    encoding: options.encoding,
    signal: options.signal,
  };
}

function inSeconds(milliseconds: number): number {
  return Math.max(~~(milliseconds / 1000), 0);
}

function linkFor(socket: NetSocket, options: Options): Link {
  const { keepAliveInitialDelay = 0, onread } = options;
  validateNumber(keepAliveInitialDelay, "options.keepAliveInitialDelay");
  const link = new Link(socket);
  if (socket._write === standardWriter) link.standardWrite = standardWrite;
  link.noDelay = Boolean(options.noDelay);
  if (options.keepAlive) link.keepAlive = inSeconds(keepAliveInitialDelay);
  if (onread?.buffer && typeof onread.callback === "function")
    link.ownBuffer = new OwnBuffer(link, onread);
  return link;
}

function transportOn(descriptor: unknown): Transport {
  validateInt32(descriptor, "fd", 0);
  const stream = openStream(descriptor, "PipeWrap");
  if (typeof stream !== "number") return stream;
  throw stream === EINVAL
    ? codedTypeError("ERR_INVALID_FD_TYPE", "Unsupported fd type: FILE")
    : errnoError(stream, "open");
}

function begin(socket: NetSocket, transport: Transport, options: Options): void {
  socket[LINK].attach(transport);
  if (options.readable === false) return;
  if (options.pauseOnCreate) socket.readableFlowing = false;
  else if (!options.manualStart) socket.read(0);
}

function refuseLaterWrites(this: NetSocket): void {
  if (!this.allowHalfOpen) this.write = writeAfterPeerEnded;
}

function writeAfterPeerEnded(
  this: Stream,
  chunk: Chunk,
  encoding?: string | Callback,
  done?: Callback,
): boolean {
  if (!this.writableEnded) return Duplex.prototype.write.call(this, chunk, encoding, done);
  const callback = typeof encoding === "function" ? encoding : done;
  const error: SystemError = new Error("This socket has been ended by the other party");
  error.code = "EPIPE";
  if (typeof callback === "function") later(() => callback(error));
  this.destroy(error);
  return false;
}

const prototype = Socket.prototype as NetSocket;

prototype.connect = function (this: NetSocket, ...args: unknown[]): NetSocket {
  const [options, callback] = Array.isArray(args[0]) ? args[0] : normalizeArgs(args);
  if (callback) this.once("connect", callback);
  if (this.write === writeAfterPeerEnded) this.write = prototype.write;
  hostExport<typeof import("./connect.ts").connectSocket>("net/connect.ts", "connectSocket")(
    this,
    options,
  );
  return this;
};

prototype._read = function (this: NetSocket, size: number): void {
  if (this.connecting || this._handle === null) this.once("connect", () => this._read(size));
  else this[LINK].setReading(true);
};

/** Where nothing is pushed, a full buffer cannot stop the reading, and so these two do. */
prototype.pause = function (this: NetSocket) {
  this[LINK].ownBuffer?.pause();
  return Duplex.prototype.pause.call(this);
};

prototype.resume = function (this: NetSocket) {
  this[LINK].ownBuffer?.resume();
  return Duplex.prototype.resume.call(this);
};

prototype._write = function (
  this: NetSocket,
  chunk: Chunk,
  encoding: string,
  callback: Callback,
): void {
  writePieces(this, [{ chunk, encoding }], callback);
};

const standardWrite = prototype.write;
const standardWriter = prototype._write;

prototype._writev = function (this: NetSocket, pieces: Piece[], callback: Callback): void {
  writePieces(this, pieces, callback);
};

prototype._final = function (this: NetSocket, callback: Callback): void {
  endOutput(this, callback);
};

prototype._destroy = function (this: NetSocket, error: unknown, callback: Callback): void {
  closeSocket(this, error, callback);
};

prototype.destroySoon = function (this: NetSocket): void {
  if (this.writable) this.end();
  if (this.writableFinished) this.destroy();
  else this.once("finish", this.destroy);
};

prototype.resetAndDestroy = function (this: NetSocket): Stream {
  if (this.connecting) return this.once("connect", () => this.resetAndDestroy()) as Stream;
  if (this._handle === null) return this.destroy(socketClosed());
  if (this._handle.address(false) === undefined)
    throw codedTypeError("ERR_INVALID_HANDLE_TYPE", "This handle type cannot be sent");
  this[LINK].resets = true;
  return this.destroy();
};

prototype.setTimeout = function (
  this: NetSocket,
  milliseconds: unknown,
  callback?: Listener,
): NetSocket {
  if (this.destroyed) return this;
  this.timeout = milliseconds;
  const duration = checkedDuration(milliseconds, "msecs");
  this[LINK].idle.set(duration);
  if (callback === undefined) return this;
  validateFunction(callback, "callback");
  if (duration === 0) this.removeListener("timeout", callback);
  else this.once("timeout", callback);
  return this;
};

prototype._unrefTimer = function (this: NetSocket): void {
  this[LINK].idle.touch();
};

prototype._onTimeout = function (this: NetSocket): void {
  this.emit("timeout");
};

prototype.setNoDelay = function (this: NetSocket, enable: unknown): NetSocket {
  const link = this[LINK];
  const noDelay = enable === undefined || Boolean(enable);
  if (noDelay !== link.noDelay) this._handle?.setOption(NO_DELAY, noDelay ? 1 : 0);
  link.noDelay = noDelay;
  return this;
};

prototype.setKeepAlive = function (
  this: NetSocket,
  enable: unknown,
  initialDelay: number,
): NetSocket {
  const link = this[LINK];
  const seconds = enable ? inSeconds(initialDelay) : -1;
  if (seconds !== link.keepAlive) this._handle?.setOption(KEEP_ALIVE, seconds);
  link.keepAlive = seconds;
  return this;
};

function setReferenced(socket: NetSocket, isReferenced: boolean): NetSocket {
  socket[LINK].isReferenced = isReferenced;
  socket._handle?.setReferenced(isReferenced);
  return socket;
}

prototype.ref = function (this: NetSocket): NetSocket {
  return setReferenced(this, true);
};

prototype.unref = function (this: NetSocket): NetSocket {
  return setReferenced(this, false);
};

prototype.address = function (this: NetSocket): Partial<Address> {
  return this._handle?.address(false) ?? {};
};

function peerOf(stream: Stream): Address | undefined {
  const socket = stream as NetSocket;
  const link = socket[LINK];
  return link === undefined ? undefined : (link.peer ??= socket._handle?.address(true));
}

function bytesWaiting(socket: NetSocket): number {
  return socket[LINK].bytesBeforeConnection + sizeOf(socket._writableState.getBuffer());
}

Object.defineProperties(prototype, {
  pending: accessor(function () {
    return !this._handle || this.connecting;
  }),
  readyState: accessor(function () {
    if (this.connecting) return "opening";
    if (this.readable) return this.writable ? "open" : "readOnly";
    return this.writable ? "writeOnly" : "closed";
  }),
  bufferSize: accessor(function () {
    return this._handle ? this.writableLength : undefined;
  }),
  bytesRead: accessor(function () {
    return (this._handle ?? (this as NetSocket)[LINK])?.bytesRead;
  }),
  bytesWritten: accessor(function () {
    const source = this._handle ?? (this as NetSocket)[LINK];
    return source && source.bytesWritten + bytesWaiting(this as NetSocket);
  }),
  remoteAddress: accessor(function () {
    return peerOf(this)?.address;
  }),
  remoteFamily: accessor(function () {
    return peerOf(this)?.family;
  }),
  remotePort: accessor(function () {
    return peerOf(this)?.port;
  }),
  localAddress: accessor(function () {
    return this._handle?.address(false)?.address;
  }),
  localFamily: accessor(function () {
    return this._handle?.address(false)?.family;
  }),
  localPort: accessor(function () {
    return this._handle?.address(false)?.port;
  }),
});

export function connect(...args: unknown[]): NetSocket {
  const normalized = normalizeArgs(args);
  const socket = new Socket(normalized[0]);
  if (normalized[0].timeout) socket.setTimeout(normalized[0].timeout);
  return socket.connect(normalized);
}
