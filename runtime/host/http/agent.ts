// Agent, which keeps connections for requests. Packages override its methods, so they have Node's names and duties.

import { invalidArgType, invalidArgValue } from "../errors/codes.ts";
import { validateNumber } from "../errors/validators.ts";
import { EventEmitter } from "../events/constructor.ts";
import { isIP } from "../net/ip.ts";
import { connect } from "../net/socket.ts";
import { inherit, onlyOnce } from "../stream/basics.ts";
import type { Callback, Options, Stream, StreamConstructor } from "../stream/types.ts";

/** Lists by the name of their origin. None is empty. */
type Lists = Record<string, Stream[] | undefined>;

export interface HttpAgent extends Stream {
  options: Options;
  requests: Lists;
  sockets: Lists;
  freeSockets: Lists;
}

const WAITING_OPTIONS: unique symbol = Symbol("requestOptions");
const DEFAULT_MOST_FREE = 256;

type Waiting = Stream & { [WAITING_OPTIONS]?: Options };

export const Agent = function Agent(this: HttpAgent, given?: Options) {
  if (!(this instanceof Agent)) return new (Agent as StreamConstructor)(given);
  EventEmitter.call(this, undefined);
  const options: Options = { __proto__: null, ...given };
  if (options.proxyEnv)
    throw new Error("`proxyEnv` is not implemented: use a package such as https-proxy-agent");
  if (options.noDelay === undefined) options.noDelay = true;
  options.path = null;
  this.options = options;
  this.defaultPort = options.defaultPort || 80;
  this.protocol = options.protocol || "http:";
  this.requests = Object.create(null);
  this.sockets = Object.create(null);
  this.freeSockets = Object.create(null);
  takeLimits(this, options);
  this.on("free", (socket: Stream, used: Options) => release(this, socket, used));
  return undefined;
} as StreamConstructor;
inherit(Agent, EventEmitter);
Agent.defaultMaxSockets = Infinity;

function takeLimits(agent: HttpAgent, options: Options): void {
  agent.keepAliveMsecs = options.keepAliveMsecs || 1000;
  agent.keepAlive = options.keepAlive || false;
  agent.maxSockets = options.maxSockets || Agent.defaultMaxSockets;
  agent.maxFreeSockets = options.maxFreeSockets || DEFAULT_MOST_FREE;
  agent.scheduling = options.scheduling || "lifo";
  if (agent.scheduling !== "lifo" && agent.scheduling !== "fifo")
    throw invalidArgValue("scheduling", agent.scheduling, "must be one of: 'fifo', 'lifo'");
  if (options.maxTotalSockets !== undefined)
    validateNumber(options.maxTotalSockets, "maxTotalSockets", 1);
  agent.maxTotalSockets = options.maxTotalSockets ?? Infinity;
  agent.totalSocketCount = 0;
  const margin = options.agentKeepAliveTimeoutBuffer;
  agent.agentKeepAliveTimeoutBuffer = Number.isFinite(margin) && margin >= 0 ? margin : 1000;
}

function add(lists: Lists, name: string, item: Stream): void {
  (lists[name] ??= []).push(item);
}

function remove(lists: Lists, name: string, item: Stream): void {
  const list = lists[name];
  const index = list?.indexOf(item) ?? -1;
  if (list === undefined || index < 0) return;
  list.splice(index, 1);
  if (list.length === 0) delete lists[name];
}

function countOf(lists: Lists, name: string): number {
  return lists[name]?.length ?? 0;
}

function handOver(agent: HttpAgent, request: Stream, socket: Stream): void {
  request.onSocket(socket);
  if (request.timeout !== undefined && request.timeout !== (agent.options.timeout || 0))
    socket.setTimeout(request.timeout);
}

function dropIdleSocket(this: Stream): void {
  this.destroy();
  this.emit("agentRemove");
}

function hasRoomToKeep(agent: HttpAgent, name: string): boolean {
  const free = countOf(agent.freeSockets, name);
  const isWithinTotals =
    agent.totalSocketCount <= agent.maxTotalSockets &&
    free + countOf(agent.sockets, name) <= agent.maxSockets;
  return isWithinTotals && free < agent.maxFreeSockets;
}

function release(agent: HttpAgent, socket: Stream, options: Options): void {
  const name = agent.getName(options);
  if (!socket.writable) return void socket.destroy();
  const next = agent.requests[name]?.[0];
  if (next !== undefined) {
    remove(agent.requests, name, next);
    return handOver(agent, next, socket);
  }
  const isKept =
    agent.keepAlive && socket._httpMessage?.shouldKeepAlive && hasRoomToKeep(agent, name);
  if (!isKept || !agent.keepSocketAlive(socket)) return void socket.destroy();
  socket._httpMessage = null;
  agent.removeSocket(socket, options);
  socket.once("error", dropIdleSocket);
  add(agent.freeSockets, name, socket);
}

function serverNameOf(request: Stream, options: Options): string {
  const host = request.getHeader("host") || undefined;
  if (host !== undefined && typeof host !== "string")
    throw invalidArgType("options.headers.host", "of type string", host);
  const bracket = host?.startsWith("[") ? host.indexOf("]") : -1;
  const name =
    host === undefined ? options.host : bracket > 0 ? host.slice(1, bracket) : host.split(":")[0];
  return isIP(name) === 0 ? name : "";
}

function connectionOptions(agent: HttpAgent, request: Stream, given: Options): Options {
  const options: Options = { __proto__: null, ...given, ...agent.options };
  if (options.socketPath) options.path = options.socketPath;
  if (!options.servername && options.servername !== "")
    options.servername = serverNameOf(request, options);
  return options;
}

function takeFreeSocket(agent: HttpAgent, name: string): Stream | undefined {
  for (let free = agent.freeSockets[name]; free !== undefined; free = agent.freeSockets[name]) {
    const socket = agent.scheduling === "fifo" ? free[0] : free[free.length - 1];
    remove(agent.freeSockets, name, socket);
    if (!socket.destroyed) return socket;
  }
  return undefined;
}

function watch(agent: HttpAgent, socket: Stream, options: Options): void {
  const onFree = (): void => void agent.emit("free", socket, options);
  const onClose = (): void => {
    agent.totalSocketCount--;
    agent.removeSocket(socket, options);
  };
  const onTimeout = (): void => {
    if (agent.freeSockets[agent.getName(options)]?.includes(socket)) socket.destroy();
  };
  socket.on("free", onFree);
  socket.on("close", onClose);
  socket.on("timeout", onTimeout);
  socket.once("agentRemove", () => {
    socket.removeListener("free", onFree);
    socket.removeListener("close", onClose);
    socket.removeListener("timeout", onTimeout);
    onClose();
  });
}

/** One for this origin, or else for one that has been kept waiting by `maxTotalSockets`. */
function nextWaiting(agent: HttpAgent, name: string): Waiting | undefined {
  const first = agent.requests[name] === undefined ? Object.keys(agent.requests)[0] : name;
  return first === name || countOf(agent.sockets, first) === 0
    ? agent.requests[first]?.[0]
    : undefined;
}

const prototype = Agent.prototype;

prototype.createConnection = function (...args: unknown[]): Stream {
  return connect(...args);
};

prototype.getName = function (options: Options = {}): string {
  const family = options.family === 4 || options.family === 6 ? `:${options.family}` : "";
  const path = options.socketPath ? `:${options.socketPath}` : "";
  return `${options.host || "localhost"}:${options.port || ""}:${options.localAddress || ""}${family}${path}`;
};

prototype.addRequest = function (this: HttpAgent, request: Waiting, given: Options): void {
  const options = connectionOptions(this, request, given);
  const name = this.getName(options);
  const socket = takeFreeSocket(this, name);
  if (socket !== undefined) {
    this.reuseSocket(socket, request);
    handOver(this, request, socket);
    add(this.sockets, name, socket);
  } else if (
    countOf(this.sockets, name) < this.maxSockets &&
    this.totalSocketCount < this.maxTotalSockets
  ) {
    this.createSocket(request, options, (error: unknown, made: Stream) =>
      error ? request.onSocket(made, error) : handOver(this, request, made),
    );
  } else {
    request[WAITING_OPTIONS] = options;
    add(this.requests, name, request);
  }
};

prototype.createSocket = function (
  this: HttpAgent,
  request: Stream,
  given: Options,
  callback: Callback,
): void {
  const options = connectionOptions(this, request, given);
  const name = this.getName(options);
  options._agentKey = name;
  options.encoding = null;
  if (request.timeout || this.options.timeout)
    options.timeout = request.timeout || this.options.timeout;
  if (this.keepAlive) {
    options.keepAlive = true;
    options.keepAliveInitialDelay = this.keepAliveMsecs;
  }
  const onMade = onlyOnce((error, socket: Stream) => {
    if (error) return callback(error);
    add(this.sockets, name, socket);
    this.totalSocketCount++;
    watch(this, socket, options);
    callback(null, socket);
  });
  const socket = this.createConnection(options, onMade);
  if (socket) onMade(null, socket);
};

prototype.removeSocket = function (this: HttpAgent, socket: Stream, options: Options): void {
  const name = this.getName(options);
  remove(this.sockets, name, socket);
  if (!socket.writable) remove(this.freeSockets, name, socket);
  const request = nextWaiting(this, name);
  if (request === undefined) return;
  this.createSocket(request, request[WAITING_OPTIONS], (error: unknown, made: Stream) =>
    error ? request.onSocket(made, error) : made.emit("free"),
  );
};

/** It is given up a little before the server has said that it will be. */
prototype.keepSocketAlive = function (this: HttpAgent, socket: Stream): boolean {
  socket.setKeepAlive(true, this.keepAliveMsecs);
  socket.unref();
  const hint: string = socket._httpMessage?.res?.headers["keep-alive"] ?? "";
  const promised = hint.startsWith("timeout=")
    ? parseInt(hint.slice("timeout=".length), 10) * 1000
    : NaN;
  const allowed = Math.max(promised - this.agentKeepAliveTimeoutBuffer, 0);
  const own = this.options.timeout || 0;
  const timeout = allowed > 0 && allowed < own ? allowed : own;
  if (socket.timeout !== timeout) socket.setTimeout(timeout);
  return allowed !== 0;
};

prototype.reuseSocket = function (socket: Stream, request: Stream): void {
  socket.removeListener("error", dropIdleSocket);
  request.reusedSocket = true;
  socket.ref();
};

prototype.destroy = function (this: HttpAgent): Stream {
  for (const list of Object.values(this.freeSockets).concat(Object.values(this.sockets)))
    for (const socket of list ?? []) socket.destroy();
  return this;
};

let standard: Stream | undefined;

/** What `http.globalAgent` is until the program assigns another. */
export function standardAgent(): Stream {
  return (standard ??= new Agent({ keepAlive: true, scheduling: "lifo", timeout: 5000 }));
}
