// ClientRequest.

import { codedTypeError } from "../errors/codes.ts";
import type { Listener } from "../events/constructor.ts";
import { checkedDuration } from "../net/arguments.ts";
import { connect } from "../net/socket.ts";
import { inherit, later, onlyOnce } from "../stream/basics.ts";
import { addAbortSignal } from "../stream/finished.ts";
import type { Options, Stream } from "../stream/types.ts";
import { beginExchange } from "./exchange.ts";
import { requireUnsent, setUniqueNames } from "./outgoing-headers.ts";
import { OUT, type Outgoing } from "./outgoing-state.ts";
import { OutgoingMessage } from "./outgoing.ts";
import {
  checkedHost,
  checkedMethod,
  checkedPath,
  chooseAgent,
  defaultAgentOf,
  readArguments,
  setInitialHeaders,
} from "./request-options.ts";
import { optionalCount, optionalFlag } from "./options.ts";

const PATH: unique symbol = Symbol("kPath");
const WITHOUT_BODY = ["GET", "HEAD", "DELETE", "OPTIONS", "TRACE", "CONNECT"];

type Request = Outgoing & { [PATH]: string };

interface RequestConstructor {
  new (input: unknown, options?: unknown, callback?: unknown): Request;
  prototype: Request;
}

export const ClientRequest = function ClientRequest(
  this: Request,
  first: unknown,
  second?: unknown,
  third?: unknown,
): void {
  OutgoingMessage.call(this);
  const [options, callback] = readArguments(first, second, third);
  this.agent = chooseAgent(options);
  this.path = options.path || "/";
  this.protocol = checkedProtocol(this.agent, options);
  const defaultPort = options.defaultPort || this.agent?.defaultPort;
  options.port ||= defaultPort || 80;
  options.host =
    checkedHost(options.hostname, "hostname") || checkedHost(options.host, "host") || "localhost";
  takeOptions(this, options);
  if (callback) this.once("response", callback);
  if (!Array.isArray(options.headers)) setInitialHeaders(this, options, defaultPort);
  if (Array.isArray(options.headers)) this._storeHeader(requestLine(this), options.headers);
  else if (this.getHeader("expect")) this._implicitHeader();
  if (options.signal) addAbortSignal(options.signal, this);
  options.signal = undefined;
  if (this.agent) this.agent.addRequest(this, options);
  else connectAlone(this, options);
} as Function as RequestConstructor;
inherit(ClientRequest, OutgoingMessage);

function checkedProtocol(agent: Stream | undefined, options: Options): string {
  const usual = defaultAgentOf(options).protocol;
  const protocol = options.protocol || usual;
  const expected = agent?.protocol || usual;
  if (protocol === expected) return protocol;
  throw codedTypeError(
    "ERR_INVALID_PROTOCOL",
    `Protocol "${protocol}" not supported. Expected "${expected}"`,
  );
}

function takeOptions(request: Request, options: Options): void {
  const { agent } = request;
  request.socketPath = options.socketPath;
  if (options.timeout !== undefined) request.timeout = checkedDuration(options.timeout, "timeout");
  request.method = checkedMethod(options.method);
  request.maxHeaderSize = optionalCount(options.maxHeaderSize, "maxHeaderSize");
  request.insecureHTTPParser = optionalFlag(options.insecureHTTPParser, "insecureHTTPParser");
  request.joinDuplicateHeaders = optionalFlag(options.joinDuplicateHeaders, "joinDuplicateHeaders");
  request.useChunkedEncodingByDefault = !WITHOUT_BODY.includes(request.method);
  request._removedConnection =
    request._removedContLen =
    request._removedTE =
      options.setDefaultHeaders === false;
  request._ended = request.aborted = request.upgradeOrConnect = request.reusedSocket = false;
  request.res = request.timeoutCb = request.maxHeadersCount = null;
  request.host = options.host;
  // An agent with a limit on its sockets passes each on to the next request that waits.
  request.shouldKeepAlive = Boolean(
    agent && (agent.keepAlive || Number.isFinite(agent.maxSockets)),
  );
  request._last = !request.shouldKeepAlive;
  setUniqueNames(request, options.uniqueHeaders);
}

function connectAlone(request: Request, options: Options): void {
  options.path = options.socketPath || undefined;
  if (typeof options.createConnection !== "function") return request.onSocket(connect(options));
  const onMade = onlyOnce((error, socket) =>
    error ? later(() => request.emit("error", error)) : request.onSocket(socket),
  );
  try {
    const socket = options.createConnection(options, onMade);
    if (socket) onMade(null, socket);
  } catch (error) {
    onMade(error);
  }
}

function requestLine(request: Request): string {
  return `${checkedMethod(request.method)} ${request.path} HTTP/1.1\r\n`;
}

function whenConnected(request: Request, work: (socket: Stream) => void): void {
  const onSocket = (socket: Stream): void =>
    void (socket.connecting ? socket.once("connect", () => work(socket)) : work(socket));
  if (request.socket) onSocket(request.socket);
  else request.once("socket", onSocket);
}

const prototype = ClientRequest.prototype;

Object.defineProperty(prototype, "path", {
  get(this: Request): string {
    return this[PATH];
  },
  set(this: Request, path: unknown) {
    this[PATH] = checkedPath(path);
  },
  configurable: true,
  enumerable: true,
});

prototype._implicitHeader = function (this: Request): void {
  requireUnsent(this, "render");
  this._storeHeader(requestLine(this));
};

prototype.abort = function (this: Request): void {
  if (!this.aborted) later(() => this.emit("abort"));
  this.aborted = true;
  this.destroy();
};

prototype.destroy = function (this: Request, error?: unknown): Request {
  if (this.destroyed) return this;
  this.destroyed = true;
  this[OUT].errored = error;
  this.res?._dump();
  this.socket?.destroy(error);
  return this;
};

prototype.onSocket = function (this: Request, socket: Stream, error?: unknown): void {
  // A connection can fail before the next tick, and its error would find no listener.
  let early: unknown;
  const keep = (failure: unknown): void => void (early = failure);
  socket?.on("error", keep);
  later(() => {
    socket?.removeListener("error", keep);
    beginExchange(this, socket, error ?? early);
  });
};

prototype.setTimeout = function (
  this: Request,
  milliseconds: unknown,
  callback?: Listener,
): Request {
  if (this._ended) return this;
  const duration = checkedDuration(milliseconds, "msecs");
  this.timeoutCb = true;
  if (callback) this.once("timeout", callback);
  whenConnected(this, (socket) => socket.setTimeout(duration));
  return this;
};

prototype.clearTimeout = function (this: Request, callback?: Listener): void {
  this.setTimeout(0, callback);
};

prototype.setNoDelay = function (this: Request, noDelay: unknown): void {
  whenConnected(this, (socket) => socket.setNoDelay(noDelay));
};

prototype.setSocketKeepAlive = function (
  this: Request,
  enable: unknown,
  initialDelay: unknown,
): void {
  whenConnected(this, (socket) => socket.setKeepAlive(enable, initialDelay));
};
