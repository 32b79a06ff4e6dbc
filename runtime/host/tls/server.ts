// The function Server of `node:tls`, and its prototype.

import { codedError, invalidArgType } from "../errors/codes.ts";
import { validateFunction, validateNumber, validateObject } from "../errors/validators.ts";
import type { Listener } from "../events/constructor.ts";
import { connectionReset } from "../net/errors.ts";
import type { NetServer } from "../net/listen.ts";
import { Server as PlainServer, type ServerConstructor } from "../net/server.ts";
import { missingFunction } from "../missing.ts";
import { inherit } from "../stream/basics.ts";
import type { Options, Stream } from "../stream/types.ts";
import { clearTimeout, setTimeout } from "../timers/callbacks.ts";
import { convertALPNProtocols } from "./context-options.ts";
import { createSecureContext, Credentials, SecureContext } from "./secure-context.ts";
import type { ContextChooser } from "./server-link.ts";
import { refuseLackingOfSocket, type TlsSocket, TLSSocket } from "./socket.ts";

const HANDSHAKE_TIMEOUT = 120000;

const SETTINGS: unique symbol = Symbol("settings");

interface TlsServer extends NetServer {
  [SETTINGS]: { handshakeTimeout: number; chooser: ContextChooser | undefined };
  _contexts: [pattern: string, context: SecureContext][];
}

export const Server = function Server(this: TlsServer, first?: unknown, second?: unknown) {
  if (!(this instanceof Server)) return new (Server as ServerConstructor)(first, second);
  const listener = typeof first === "function" ? first : second;
  const options: Options = typeof first === "function" ? {} : (first ?? {});
  if (typeof options !== "object") throw invalidArgType("options", "of type object", options);
  takeOptions(this, options);
  PlainServer.call(this, options, secure);
  if (listener) this.on("secureConnection", listener as Listener);
  return undefined;
} as ServerConstructor;
inherit(Server, PlainServer);

function takeOptions(server: TlsServer, options: Options): void {
  const handshakeTimeout = options.handshakeTimeout || HANDSHAKE_TIMEOUT;
  validateNumber(handshakeTimeout, "options.handshakeTimeout");
  if (options.SNICallback) validateFunction(options.SNICallback, "options.SNICallback");
  refuseLackingOfSocket(options);
  server._contexts = [];
  server.requestCert = options.requestCert === true;
  server.rejectUnauthorized = options.rejectUnauthorized !== false;
  convertALPNProtocols(options.ALPNProtocols, server);
  server.setSecureContext(options);
  server[SETTINGS] = { handshakeTimeout, chooser: options.SNICallback };
}

/** A star stands for any part of one label. */
function fits(pattern: string, name: string): boolean {
  const wanted = pattern.split(".");
  const labels = name.split(".");
  return wanted.length === labels.length && wanted.every((each, i) => fitsLabel(each, labels[i]));
}

function fitsLabel(pattern: string, label: string): boolean {
  const star = pattern.indexOf("*");
  if (star < 0) return pattern === label;
  return (
    label.startsWith(pattern.slice(0, star)) && label.slice(star).endsWith(pattern.slice(star + 1))
  );
}

/** Of the contexts that have been added, the latest that fits. */
function chooserOf(server: TlsServer): ContextChooser {
  return (name, done) => done(null, server._contexts.findLast(([each]) => fits(each, name))?.[1]);
}

function secure(this: TlsServer, connection: Stream): void {
  const socket = new TLSSocket(connection, {
    isServer: true,
    secureContext: this._sharedCreds,
    requestCert: this.requestCert,
    rejectUnauthorized: this.rejectUnauthorized,
    ALPNProtocols: this.ALPNProtocols,
    SNICallback: this[SETTINGS].chooser ?? chooserOf(this),
    pauseOnConnect: this.pauseOnConnect,
    highWaterMark: this.highWaterMark,
  });
  socket.server = this;
  watchHandshake(this, socket);
}

/** Until the program has the socket, its first failure is an event of the server. */
function watchHandshake(server: TlsServer, socket: TlsSocket): void {
  let hasFailed = false;
  const fail = (error: Error): void => {
    clearTimeout(timer);
    if (hasFailed) return;
    hasFailed = true;
    server.emit("tlsClientError", error, socket);
  };
  const onClose = (): void => fail(connectionReset("socket hang up"));
  const timer = setTimeout(() => {
    fail(codedError("ERR_TLS_HANDSHAKE_TIMEOUT", "TLS handshake timeout"));
    socket.destroy();
  }, server[SETTINGS].handshakeTimeout);
  timer.unref();
  socket.on("error", fail);
  socket.on("close", onClose);
  socket.once("secure", () => {
    clearTimeout(timer);
    socket.off("error", fail);
    socket.off("close", onClose);
    server.emit("secureConnection", socket);
  });
}

const prototype = Server.prototype;

prototype.setSecureContext = function (this: TlsServer, options: Options): void {
  validateObject(options, "options");
  const choosesCipher = options.honorCipherOrder === undefined || Boolean(options.honorCipherOrder);
  this._sharedCreds = new SecureContext(new Credentials(options, choosesCipher));
};

prototype.addContext = function (this: TlsServer, name: unknown, context: Options): void {
  if (!name) {
    const message = '"servername" is required parameter for Server.addContext';
    throw codedError("ERR_TLS_REQUIRED_SERVER_NAME", message);
  }
  const made = context instanceof SecureContext ? context : createSecureContext(context);
  this._contexts.push([`${name}`, made]);
};

prototype.getTicketKeys = missingFunction("tls.Server.getTicketKeys", "sessions are not resumed");
prototype.setTicketKeys = missingFunction("tls.Server.setTicketKeys", "sessions are not resumed");

export function createServer(options: unknown, listener: unknown): NetServer {
  return new Server(options, listener);
}
