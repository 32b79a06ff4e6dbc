// Connecting a socket: looking the host up, and trying its addresses.

import { invalidArgType, missingArgs } from "../errors/codes.ts";
import type { SystemError } from "../errors/system.ts";
import {
  validateBoolean,
  validateFunction,
  validateNumber,
  validateString,
} from "../errors/validators.ts";
import { requireIo } from "../io/capability.ts";
import { connectStream, NO_PORT, type StreamHandle } from "../io/streams.ts";
import { later } from "../stream/basics.ts";
import type { Options } from "../stream/types.ts";
import { clearTimeout, setTimeout, type Timer } from "../timers/callbacks.ts";
import { checkedPort } from "./arguments.ts";
import { connectError } from "./errors.ts";
import {
  checkedAttemptTimeout,
  getDefaultAutoSelectFamily,
  getDefaultAutoSelectFamilyAttemptTimeout,
} from "./families.ts";
import { isIP } from "./ip.ts";
import { type Attempt, LINK, type NetSocket } from "./link.ts";
import {
  inOrderOfTrial,
  invalidAddress,
  type LookUp,
  refusalOf,
  type Resolved,
  systemLookUp,
} from "./resolve.ts";

const EISCONN = -106;
const ETIMEDOUT = -110;
const AI_ADDRCONFIG = 32;

class Dialling implements Attempt {
  readonly #socket: NetSocket;
  port = NO_PORT;
  localAddress = "";
  localPort = 0;
  timeout = getDefaultAutoSelectFamilyAttemptTimeout();
  #addresses: Resolved[] = [];
  readonly #errors: SystemError[] = [];
  #stream: StreamHandle | undefined = undefined;
  #timer: Timer | undefined = undefined;

  constructor(socket: NetSocket) {
    this.#socket = socket;
  }

  isCurrent(): boolean {
    return this.#socket[LINK].attempt === this;
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#stream?.close();
    this.#stream = undefined;
  }

  tryEach(addresses: Resolved[]): void {
    this.#addresses = addresses;
    if (addresses.length > 1) this.#socket.autoSelectFamilyAttemptedAddresses = [];
    this.#tryNext();
  }

  #tryNext(): void {
    const target = this.#addresses[this.#errors.length];
    this.#announce("connectionAttempt", target);
    if (!this.isCurrent()) return;
    this.#socket.autoSelectFamilyAttemptedAddresses?.push(`${target.address}:${this.port}`);
    const stream = connectStream(target.address, this.port, this.localAddress, this.localPort);
    if (typeof stream === "number") return this.#fail(target, stream);
    this.#stream = stream;
    stream.awaitConnection((status) => {
      if (this.#stream !== stream) return;
      if (status === 0) this.#succeed(stream);
      else this.#fail(target, status as number);
    });
    if (this.#errors.length < this.#addresses.length - 1)
      this.#timer = setTimeout(() => this.#fail(target, ETIMEDOUT), this.timeout);
  }

  #announce(event: string, { address, family }: Resolved, error?: Error): void {
    if (this.port === NO_PORT) return;
    if (error === undefined) this.#socket.emit(event, address, this.port, family);
    else this.#socket.emit(event, address, this.port, family, error);
  }

  #fail(target: Resolved, errno: number): void {
    this.cancel();
    const error = connectError(errno, target.address, this.port);
    this.#errors.push(error);
    const hasMore = this.#errors.length < this.#addresses.length;
    if (errno === ETIMEDOUT && hasMore) this.#announce("connectionAttemptTimeout", target);
    else this.#announce("connectionAttemptFailed", target, error);
    if (!this.isCurrent()) return;
    if (hasMore) this.#tryNext();
    else this.#socket.destroy(this.#errors.length === 1 ? error : allOf(this.#errors));
  }

  #succeed(stream: StreamHandle): void {
    const socket = this.#socket;
    const link = socket[LINK];
    clearTimeout(this.#timer);
    link.attempt = undefined;
    link.attach(stream);
    link.idle.touch();
    socket.connecting = false;
    socket.emit("connect");
    socket.emit("ready");
    if (!socket.isPaused()) socket.read(0);
  }
}

function allOf(errors: SystemError[]): Error {
  const all: SystemError = new AggregateError(errors);
  all.code = errors[0].code;
  return all;
}

function readEndpoints(dialling: Dialling, options: Options): void {
  const { localAddress, localPort, port = 0 } = options;
  if (localAddress && isIP(localAddress) === 0) throw invalidAddress(localAddress);
  if (localPort) validateNumber(localPort, "options.localPort");
  if (typeof port !== "number" && typeof port !== "string")
    throw invalidArgType("options.port", "one of type number or string", port);
  dialling.port = checkedPort(port);
  dialling.localAddress = localAddress || "";
  dialling.localPort = localPort || 0;
  const timeout = options.autoSelectFamilyAttemptTimeout;
  if (timeout !== undefined && timeout !== null)
    dialling.timeout = checkedAttemptTimeout(timeout, "options.autoSelectFamilyAttemptTimeout");
}

function triesAll(options: Options): boolean {
  const selects = options.autoSelectFamily ?? getDefaultAutoSelectFamily();
  validateBoolean(selects, "options.autoSelectFamily");
  return selects && options.family !== 4 && options.family !== 6 && !options.localAddress;
}

function lookUpAndDial(
  socket: NetSocket,
  dialling: Dialling,
  host: string,
  options: Options,
): void {
  const { family } = options;
  const lookUp: LookUp = options.lookup ?? systemLookUp();
  validateFunction(lookUp, "options.lookup");
  const hints = options.hints || (family === 4 || family === 6 ? 0 : AI_ADDRCONFIG);
  const all = triesAll(options);
  socket._host = host;
  lookUp(host, all ? { family, hints, all } : { family, hints }, (error, answer, answerFamily) => {
    if (!dialling.isCurrent()) return;
    if (error) socket.emit("lookup", error, undefined, undefined, host);
    const found = error
      ? []
      : all
        ? Array.from(answer as Resolved[])
        : [{ address: answer, family: answerFamily } as Resolved];
    for (const each of found) socket.emit("lookup", error, each.address, each.family, host);
    const failure = error ?? refusalOf(found, host, dialling.port);
    // The caller may have yet to listen for errors.
    if (failure === undefined) dialling.tryEach(inOrderOfTrial(found));
    else later(() => socket.destroy(failure));
  });
}

function dialHost(socket: NetSocket, dialling: Dialling, options: Options): void {
  const host = options.host || "localhost";
  validateString(host, "options.host");
  readEndpoints(dialling, options);
  const family = isIP(host);
  if (family === 0) lookUpAndDial(socket, dialling, host, options);
  else later(() => dialling.tryEach([{ address: host, family }]));
}

export function connectSocket(socket: NetSocket, options: Options): void {
  const { path } = options;
  if (options.port === undefined && (path === undefined || path === null))
    throw missingArgs('"options" or "port" or "path" argument');
  if (options.blockList)
    throw new Error("`blockList` is not implemented: test the address in a `lookup` of your own");
  requireIo();
  const link = socket[LINK];
  if (socket._handle !== null)
    return void socket.destroy(
      connectError(EISCONN, path ?? options.host ?? "localhost", options.port),
    );
  if (socket.destroyed) socket._undestroy();
  link.attempt?.cancel();
  link.peer = undefined;
  link.hasPeerEnded = link.resets = false;
  link.idle.touch();
  socket.connecting = true;
  const dialling = new Dialling(socket);
  link.attempt = dialling;
  if (!path) return dialHost(socket, dialling, options);
  validateString(path, "options.path");
  dialling.tryEach([{ address: path, family: 0 }]);
}
