// The function TLSSocket and its prototype.

import { codedError, invalidArgType } from "../errors/codes.ts";
import { missingFunction } from "../missing.ts";
import { LINK, type NetSocket } from "../net/link.ts";
import { Socket } from "../net/socket.ts";
import { accessor, inherit, later } from "../stream/basics.ts";
import type { Options, Stream } from "../stream/types.ts";
import { carrierOver, isNetSocket } from "./carriers.ts";
import { type Certificate, describeChain } from "./certificate.ts";
import { ClientLink } from "./client-link.ts";
import { refuse } from "./context-options.ts";
import type { Negotiated } from "./engine.ts";
import type { SecureLink } from "./link.ts";
import { Credentials, credentialsOf } from "./secure-context.ts";
import { ServerLink } from "./server-link.ts";

const USUAL_DH_BITS = 1024;

export interface TlsSocket extends NetSocket {
  [LINK]: SecureLink;
}

interface TlsSocketConstructor {
  new (carrier?: Stream, options?: Options): TlsSocket;
  prototype: TlsSocket;
}

export const TLSSocket = function TLSSocket(this: TlsSocket, carrier?: Stream, given?: Options) {
  const options = given ?? {};
  if (carrier && typeof carrier.pipe !== "function") {
    throw invalidArgType("socket", "an instance of net.Socket or stream.Duplex", carrier);
  }
  refuseLackingOfSocket(options);
  const credentials = options.secureContext
    ? credentialsOf(options.secureContext)
    : new Credentials(options, Boolean(options.honorCipherOrder));
  this._secureEstablished = false;
  this.secureConnecting = true;
  this.servername = null;
  this.alpnProtocol = null;
  this.authorized = false;
  this.authorizationError = null;
  this.encrypted = true;
  Socket.call(this, socketOptions(carrier, options));
  this[LINK] = options.isServer
    ? new ServerLink(this, credentials, options)
    : new ClientLink(this, credentials, options);
  this.on("end", noticeHangUp);
  if (carrier) runOver(this, carrier, options);
} as unknown as TlsSocketConstructor;
inherit(TLSSocket, Socket);

export function refuseLackingOfSocket(options: Options): void {
  refuse(options.pskCallback, "pskCallback", "use certificates");
  refuse(options.requestOCSP, "requestOCSP", "ask the responder in `infoAccess` yourself");
  refuse(options.ALPNCallback, "ALPNCallback", "use `ALPNProtocols`");
  refuse(options.minDHSize > USUAL_DH_BITS, "minDHSize", "name only ECDHE in `ciphers`");
}

function socketOptions(carrier: Stream | undefined, options: Options): Options {
  return {
    allowHalfOpen: carrier ? carrier.allowHalfOpen : options.allowHalfOpen,
    highWaterMark: options.highWaterMark,
    onread: options.onread,
    signal: options.signal,
    noDelay: options.noDelay,
    keepAlive: options.keepAlive,
    keepAliveInitialDelay: options.keepAliveInitialDelay,
  };
}

function noticeHangUp(this: TlsSocket): void {
  if (this.secureConnecting) this[LINK].onHangUp();
}

function attach(socket: TlsSocket, carrier: Stream, options: Options): void {
  socket[LINK].attempt = undefined;
  socket.connecting = false;
  socket[LINK].attach(carrierOver(carrier));
  if (options.pauseOnConnect) socket.readableFlowing = false;
  else later(() => socket.read(0));
}

function runOver(socket: TlsSocket, carrier: Stream, options: Options): void {
  if (socket.destroyed) return void carrier.destroy();
  if (carrier.destroyed) return later(() => socket[LINK].onHangUp());
  const isSocket = isNetSocket(carrier as Stream);
  if (isSocket) socket._parent = carrier;
  // Through the argument or the accessor `errored`, the analysis would take other values for errors too.
  carrier.on("error", (error: unknown) =>
    socket.destroy(carrier._readableState?.errored ?? new Error(`${error}`)),
  );
  // A stream closes by itself once both sides have ended, when we may still have data to give.
  carrier.on("close", () => (isSocket || !carrier.readableEnded) && socket.destroy());
  if (!isSocket || !carrier.pending) return attach(socket, carrier, options);
  socket.connecting = true;
  socket[LINK].attempt = { cancel: () => carrier.destroy() };
  carrier.once("connect", () => {
    attach(socket, carrier, options);
    socket.emit("connect");
  });
}

function certificateOf(socket: TlsSocket, ofPeer: boolean, isDetailed: boolean): object | null {
  if (socket.destroyed) return null;
  const der = socket[LINK].establishedSession()?.certificates(ofPeer);
  return der === undefined ? {} : describeChain(der, isDetailed);
}

const prototype = TLSSocket.prototype;

prototype.getPeerCertificate = function (this: TlsSocket, detailed?: unknown): Certificate | null {
  return certificateOf(this, true, detailed === true) as Certificate | null;
};

prototype.getCertificate = function (this: TlsSocket): object | null {
  return certificateOf(this, false, false);
};

prototype.getProtocol = function (this: TlsSocket): string | null {
  return this.destroyed ? null : (this[LINK].negotiated?.version ?? "unknown");
};

prototype.getCipher = function (this: TlsSocket): Negotiated["cipher"] | null | undefined {
  if (this.destroyed) return null;
  return this[LINK].establishedSession()?.negotiated().cipher;
};

prototype.setServername = function (this: TlsSocket, name: unknown): void {
  const link = this[LINK];
  if (link instanceof ClientLink) return link.setServerName(name);
  throw codedError("ERR_TLS_SNI_FROM_SERVER", "Cannot issue SNI from a TLS server-side socket");
};

// No session is kept or resumed, which a peer may always choose, and none is renegotiated.
prototype.getSession = function (): void {};
prototype.setSession = function (): void {};
prototype.getTLSTicket = function (): void {};
prototype.disableRenegotiation = function (): void {};
prototype.isSessionReused = function (): boolean {
  return false;
};

// Node does not document these two, but drivers of databases use them. Our handshake starts by itself.
prototype._start = function (): void {};
Object.defineProperty(
  prototype,
  "ssl",
  accessor(function () {
    const link = (this as TlsSocket)[LINK];
    return this.destroyed ? null : { verifyError: () => link.chainFault };
  }),
);

function lacking(method: string, help = "nts has no way to do that"): () => never {
  return missingFunction(`TLSSocket.${method}`, help);
}

prototype.renegotiate = lacking("renegotiate", "make a new connection");
prototype.getPeerX509Certificate = lacking("getPeerX509Certificate", "use `getPeerCertificate`");
prototype.getX509Certificate = lacking("getX509Certificate", "use `getCertificate`");
prototype.setKeyCert = lacking("setKeyCert", "use `SNICallback`");
prototype.exportKeyingMaterial = lacking("exportKeyingMaterial");
prototype.setMaxSendFragment = lacking("setMaxSendFragment");
prototype.getSharedSigalgs = lacking("getSharedSigalgs");
prototype.getEphemeralKeyInfo = lacking("getEphemeralKeyInfo");
prototype.getFinished = lacking("getFinished");
prototype.getPeerFinished = lacking("getPeerFinished");
prototype.enableTrace = lacking("enableTrace");
