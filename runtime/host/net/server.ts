// The function Server and its prototype.

import { codedError, invalidArgType } from "../errors/codes.ts";
import { validateNumber } from "../errors/validators.ts";
import { EventEmitter, type Listener } from "../events/constructor.ts";
import { addressOf } from "../io/streams.ts";
import { inherit, later } from "../stream/basics.ts";
import { getDefaultHighWaterMark } from "../stream/side.ts";
import type { Callback, Options, Stream } from "../stream/types.ts";
import { listen, type NetServer } from "./listen.ts";

export interface ServerConstructor {
  new (options?: unknown, listener?: unknown): NetServer;
  (this: Stream, options?: unknown, listener?: unknown): NetServer | undefined;
  prototype: NetServer;
}

export const Server = function Server(this: NetServer, first?: unknown, second?: unknown) {
  if (!(this instanceof Server)) return new (Server as ServerConstructor)(first, second);
  EventEmitter.call(this, undefined);
  const listener = typeof first === "function" ? first : second;
  if (typeof first !== "function" && typeof (first ?? {}) !== "object")
    throw invalidArgType("options", "of type object", first);
  if (typeof listener === "function") this.on("connection", listener as Listener);
  this._connections = 0;
  this._handle = null;
  this._unref = false;
  this._listeningId = 1;
  takeOptions(this, typeof first === "object" && first !== null ? first : {});
  return undefined;
} as ServerConstructor;
inherit(Server, EventEmitter);

function takeOptions(server: NetServer, options: Options): void {
  const { keepAliveInitialDelay = 0, highWaterMark = -1 } = options;
  validateNumber(keepAliveInitialDelay, "options.keepAliveInitialDelay");
  validateNumber(highWaterMark, "options.highWaterMark");
  if (options.blockList)
    throw new Error("`blockList` is not implemented: test `remoteAddress` on each connection");
  server.allowHalfOpen = options.allowHalfOpen || false;
  server.pauseOnConnect = Boolean(options.pauseOnConnect);
  server.noDelay = Boolean(options.noDelay);
  server.keepAlive = Boolean(options.keepAlive);
  server.keepAliveInitialDelay = Math.max(~~(keepAliveInitialDelay / 1000), 0);
  server.highWaterMark = highWaterMark < 0 ? getDefaultHighWaterMark(false) : highWaterMark;
}

const prototype = Server.prototype;

prototype.listen = function (this: NetServer, ...args: unknown[]): NetServer {
  listen(this, args);
  return this;
};

Object.defineProperty(prototype, "listening", {
  get(this: NetServer): boolean {
    return Boolean(this._handle);
  },
  configurable: true,
  enumerable: true,
});

prototype.address = function (this: NetServer): unknown {
  return (this._handle && addressOf(this._handle, false)) ?? this._pipeName ?? null;
};

prototype.getConnections = function (this: NetServer, callback: Callback): NetServer {
  const count = this._connections;
  later(() => callback(null, count));
  return this;
};

prototype.close = function (this: NetServer, callback?: Callback): NetServer {
  this._listeningId++;
  if (typeof callback === "function") {
    const refuse = (): void =>
      callback(codedError("ERR_SERVER_NOT_RUNNING", "Server is not running."));
    this.once("close", this._handle ? callback : refuse);
  }
  this._handle?.close();
  this._handle = null;
  this._emitCloseIfDrained();
  return this;
};

prototype._emitCloseIfDrained = function (this: NetServer): void {
  if (!this._handle && this._connections === 0) later(() => this.emit("close"));
};

prototype.ref = function (this: NetServer): NetServer {
  this._unref = false;
  this._handle?.setReferenced(true);
  return this;
};

prototype.unref = function (this: NetServer): NetServer {
  this._unref = true;
  this._handle?.setReferenced(false);
  return this;
};

prototype[Symbol.asyncDispose] = async function (this: NetServer): Promise<void> {
  if (!this._handle) return;
  await new Promise<void>((resolve, reject) => {
    this.close((error: unknown) => (error ? reject(error) : resolve()));
  });
};

export function createServer(options: unknown, listener: unknown): NetServer {
  return new Server(options, listener);
}
