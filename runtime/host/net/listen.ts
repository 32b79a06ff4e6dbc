// Starting a server, and taking its connections.

import { codedError, invalidArgValue } from "../errors/codes.ts";
import { errnoError } from "../errors/system.ts";
import { validateAbortSignal } from "../errors/validators.ts";
import { addAbortListener } from "../events/sources.ts";
import {
  IPV6_ONLY,
  listenAt,
  type ListenerHandle,
  READABLE_BY_ALL,
  SHARE_PORT,
  WRITABLE_BY_ALL,
} from "../io/listener.ts";
import { NO_PORT, type StreamHandle } from "../io/streams.ts";
import { later } from "../stream/basics.ts";
import type { Options, Stream } from "../stream/types.ts";
import { checkedPort, isPath, normalizeArgs } from "./arguments.ts";
import { listenError } from "./errors.ts";
import { isIP } from "./ip.ts";
import { type Resolved, systemLookUp } from "./resolve.ts";
import { Socket } from "./socket.ts";

export interface NetServer extends Stream {
  _handle: ListenerHandle | null;
  _connections: number;
  /** Changes when a `listen` that is under way is no longer wanted. */
  _listeningId: number;
}

const DEFAULT_BACKLOG = 511;
const EADDRINUSE = -98;

function drop(server: NetServer, connection: StreamHandle): void {
  const local = connection.address(false);
  const remote = connection.address(true);
  connection.close();
  if (local === undefined) return void server.emit("drop");
  server.emit("drop", {
    __proto__: null,
    localAddress: local.address,
    localPort: local.port,
    localFamily: local.family,
    remoteAddress: remote?.address,
    remotePort: remote?.port,
    remoteFamily: remote?.family,
  });
}

function accept(server: NetServer, connection: StreamHandle | number): void {
  if (typeof connection === "number")
    return void server.emit("error", errnoError(connection, "accept"));
  if (server._connections >= (server.maxConnections ?? Infinity)) return drop(server, connection);
  const socket = new Socket({
    handle: connection,
    allowHalfOpen: server.allowHalfOpen,
    pauseOnCreate: server.pauseOnConnect,
    highWaterMark: server.highWaterMark,
    noDelay: server.noDelay,
    keepAlive: server.keepAlive,
    keepAliveInitialDelay: server.keepAliveInitialDelay * 1000,
  });
  server._connections++;
  socket.server = socket._server = server;
  server.emit("connection", socket);
}

function flagsOf(options: Options): number {
  const sharing = (options.ipv6Only ? IPV6_ONLY : 0) | (options.reusePort ? SHARE_PORT : 0);
  return (
    sharing |
    (options.readableAll ? READABLE_BY_ALL : 0) |
    (options.writableAll ? WRITABLE_BY_ALL : 0)
  );
}

/** With no address it takes all, those of IPv6 too if the machine has any. */
function start(
  server: NetServer,
  given: string | undefined,
  port: number,
  backlog: number,
  options: Options,
): void {
  const open = (at: string): ListenerHandle | number =>
    listenAt(at, port, backlog, flagsOf(options), (connection) => accept(server, connection));
  let address = given ?? "::";
  let listener = open(address);
  if (given === undefined && typeof listener === "number" && listener !== EADDRINUSE)
    listener = open((address = "0.0.0.0"));
  if (typeof listener === "number") {
    const error = listenError(listener, address, port);
    return later(() => server.emit("error", error));
  }
  server._handle = listener;
  if (server._unref) listener.setReferenced(false);
  later(() => server._handle && server.emit("listening"));
}

function startAtHost(server: NetServer, host: string, begin: (address: string) => void): void {
  const id = server._listeningId;
  if (isIP(host) !== 0) return later(() => id === server._listeningId && begin(host));
  systemLookUp()(host, { all: true }, (error, answer) => {
    if (id !== server._listeningId) return;
    if (error) return void server.emit("error", error);
    const found = answer as Resolved[];
    begin((found.find(({ address }) => !address.startsWith("fe80:")) ?? found[0]).address);
  });
}

function closeOnAbort(server: NetServer, options: Options): void {
  const { signal } = options;
  validateAbortSignal(signal, "options.signal");
  if (signal === undefined) return;
  const subscription = addAbortListener(signal, () => server.close());
  server.once("close", () => subscription[Symbol.dispose]());
}

function numberOrZero(value: unknown): number {
  return Math.max(Number(value) || 0, 0);
}

export function listen(server: NetServer, args: unknown[]): void {
  const [options, callback] = normalizeArgs(args);
  if (server._handle)
    throw codedError(
      "ERR_SERVER_ALREADY_LISTEN",
      "Listen method has been called more than once without closing.",
    );
  if (callback !== null) server.once("listening", callback);
  if (options.fd !== undefined || options.handle || options._handle)
    throw new Error(
      "listening on a handle or a descriptor is not implemented: give a port or a path",
    );
  server._listeningId++;
  closeOnAbort(server, options);
  const backlog =
    options.backlog || numberOrZero(args[1]) || numberOrZero(args[2]) || DEFAULT_BACKLOG;
  const isAnyPort =
    args.length === 0 ||
    typeof args[0] === "function" ||
    ("port" in options && (options.port ?? null) === null);
  const given = isAnyPort ? 0 : options.port;
  if (typeof given === "number" || typeof given === "string") {
    const port = checkedPort(given, "options.port");
    const begin = (address: string | undefined): void =>
      start(server, address, port, backlog, options);
    return options.host ? startAtHost(server, options.host, begin) : begin(undefined);
  }
  if (!isPath(options.path)) {
    const isNamed = "port" in options || "path" in options;
    throw invalidArgValue(
      "options",
      options,
      isNamed ? "is invalid" : 'must have the property "port" or "path"',
    );
  }
  server._pipeName = options.path;
  start(server, options.path, NO_PORT, backlog, options);
}
