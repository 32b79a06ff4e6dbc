// The function Server of `http`. That of `https` is made of the same parts.

import { validateObject } from "../errors/validators.ts";
import type { Listener } from "../events/constructor.ts";
import { now } from "../net/idle.ts";
import { Server as NetServer, type ServerConstructor } from "../net/server.ts";
import { inherit } from "../stream/basics.ts";
import type { Callback, Options, Stream } from "../stream/types.ts";
import { clearInterval, setInterval } from "../timers/callbacks.ts";
import { Connection } from "./connection.ts";
import { type HttpServer, SETTINGS, takeSettings } from "./server-settings.ts";

export function connectionListener(this: HttpServer, socket: Stream): void {
  void new Connection(this, socket);
}

function startCheckingAges(this: HttpServer): void {
  const settings = this[SETTINGS];
  clearInterval(settings.ageCheck);
  settings.ageCheck = setInterval(() => {
    const time = now();
    settings.connections.forEach((connection) => connection.checkAge(time));
  }, this.connectionsCheckingInterval);
  settings.ageCheck.unref();
}

/** Has a server speak HTTP on the sockets of its event, which is `connection` or `secureConnection`. */
export function serveHttp(
  server: HttpServer,
  event: string,
  options: Options,
  listener: unknown,
): void {
  takeSettings(server, options);
  if (listener) server.on("request", listener as Listener);
  server.on(event, connectionListener);
  server.on("listening", startCheckingAges);
}

export const Server = function Server(this: HttpServer, first?: unknown, second?: unknown) {
  if (!(this instanceof Server)) return new (Server as ServerConstructor)(first, second);
  const options: Options = typeof first === "function" ? {} : (first ?? {});
  validateObject(options, "options");
  const { noDelay = true, keepAlive, keepAliveInitialDelay, highWaterMark } = options;
  NetServer.call(this, {
    allowHalfOpen: true,
    noDelay,
    keepAlive,
    keepAliveInitialDelay,
    highWaterMark,
  });
  serveHttp(this, "connection", options, typeof first === "function" ? first : second);
  return undefined;
} as ServerConstructor;
inherit(Server, NetServer);

const prototype = Server.prototype;

prototype.close = function (this: HttpServer, callback?: Callback): HttpServer {
  this.closeIdleConnections();
  clearInterval(this[SETTINGS].ageCheck);
  NetServer.prototype.close.call(this, callback);
  return this;
};

prototype.closeAllConnections = function (this: HttpServer): void {
  this[SETTINGS].connections.forEach((connection) => connection.socket.destroy());
};

prototype.closeIdleConnections = function (this: HttpServer): void {
  this[SETTINGS].connections.forEach(
    (connection) => connection.isIdle() && connection.socket.destroy(),
  );
};

prototype.setTimeout = function (
  this: HttpServer,
  milliseconds: number,
  callback?: Listener,
): HttpServer {
  this.timeout = milliseconds;
  if (callback) this.on("timeout", callback);
  return this;
};

export function createServer(options: unknown, listener: unknown): Stream {
  return new Server(options, listener);
}
