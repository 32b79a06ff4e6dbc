import { Blob, bytesOfBlob, isBlob } from "../blob/blob.ts";
import { illegalInvocation, requireArguments, toScalarString } from "../fetch/arguments.ts";
import { encode, viewOf } from "../fetch/bytes.ts";
import { originOf } from "../fetch/urls.ts";
import { MessageEvent } from "../messaging/message-event.ts";
import type { UrlRecord } from "../url/record.ts";
import { DOMException } from "../web/dom-exception.ts";
import { EventTarget, listenersOf } from "../web/event-target.ts";
import { Event } from "../web/event.ts";
import { isObjectLike, LISTED } from "../web/interfaces.ts";
import { toClosure, toOffer, toSocketUrl } from "./arguments.ts";
import { CloseEvent, ErrorEvent } from "./events.ts";
import { BINARY, TEXT } from "./frames.ts";
import { CLOSED, CLOSING, type Closure, CONNECTING, OPEN, Session } from "./session.ts";

declare function webSetCloner(object: object, cloner: null): void;

let sessionOf: (socket: unknown) => Session;

function handlerOf(socket: unknown, type: string): unknown {
  sessionOf(socket);
  return listenersOf(socket).handler(type);
}

function setHandler(socket: unknown, type: string, handler: unknown): void {
  sessionOf(socket);
  listenersOf(socket).setHandler(type, typeof handler === "function" ? handler : null);
}

export class WebSocket extends EventTarget {
  readonly #url: UrlRecord;
  readonly #session: Session;
  #binaryType = "blob";

  static {
    sessionOf = (socket) => {
      if (isObjectLike(socket) && #session in socket) return socket.#session;
      throw illegalInvocation();
    };
  }

  constructor(url: unknown, init: unknown = undefined) {
    requireArguments("WebSocket constructor", arguments.length, 1);
    super();
    webSetCloner(this, null);
    this.#url = toSocketUrl(url);
    const { protocols, headers } = toOffer(init);
    this.#session = new Session({
      onOpen: () => this.dispatchEvent(new Event("open")),
      onMessage: (data) => this.#announceMessage(data),
      onClose: (closure, wasClean) => this.#announceClose(closure, wasClean),
    });
    this.#session.open(this.#url, protocols, headers);
  }

  close(code: unknown = undefined, reason: unknown = undefined): void {
    sessionOf(this).close(toClosure(code, reason));
  }

  send(data: unknown): void {
    const session = sessionOf(this);
    requireArguments("WebSocket.send", arguments.length, 1);
    if (session.state === CONNECTING) {
      throw new DOMException("Sent before connected.", "InvalidStateError");
    }
    const bytes = isBlob(data) ? bytesOfBlob(data) : viewOf(data);
    const payload = bytes ?? encode(toScalarString(data), "utf8");
    if (session.state === OPEN) session.send(bytes === undefined ? TEXT : BINARY, payload);
  }

  get readyState(): number {
    return sessionOf(this).state;
  }

  get bufferedAmount(): number {
    return sessionOf(this).bufferedAmount;
  }

  get url(): string {
    sessionOf(this);
    return this.#url.serialize();
  }

  /** None is offered. */
  get extensions(): string {
    sessionOf(this);
    return "";
  }

  get protocol(): string {
    return sessionOf(this).protocol;
  }

  get onopen(): unknown {
    return handlerOf(this, "open");
  }

  set onopen(handler: unknown) {
    setHandler(this, "open", handler);
  }

  get onerror(): unknown {
    return handlerOf(this, "error");
  }

  set onerror(handler: unknown) {
    setHandler(this, "error", handler);
  }

  get onclose(): unknown {
    return handlerOf(this, "close");
  }

  set onclose(handler: unknown) {
    setHandler(this, "close", handler);
  }

  get onmessage(): unknown {
    return handlerOf(this, "message");
  }

  set onmessage(handler: unknown) {
    setHandler(this, "message", handler);
  }

  get binaryType(): string {
    sessionOf(this);
    return this.#binaryType;
  }

  set binaryType(type: unknown) {
    sessionOf(this);
    this.#binaryType = type === "arraybuffer" ? type : "blob";
  }

  #announceMessage(payload: string | Uint8Array<ArrayBuffer>): void {
    const data = typeof payload === "string" ? payload : this.#present(payload);
    this.dispatchEvent(new MessageEvent("message", { data, origin: originOf(this.#url) }));
  }

  #present(bytes: Uint8Array<ArrayBuffer>): Blob | ArrayBuffer {
    return this.#binaryType === "blob" ? new Blob([bytes]) : bytes.buffer;
  }

  /** As on the web, the error does not say what went wrong. */
  #announceClose({ code, reason }: Closure, wasClean: boolean): void {
    if (!wasClean) this.dispatchEvent(new ErrorEvent("error", { error: new TypeError() }));
    this.dispatchEvent(new CloseEvent("close", { wasClean, code, reason }));
  }
}

const STATES = {
  CONNECTING: { value: CONNECTING, enumerable: true },
  OPEN: { value: OPEN, enumerable: true },
  CLOSING: { value: CLOSING, enumerable: true },
  CLOSED: { value: CLOSED, enumerable: true },
};

Object.defineProperties(WebSocket, STATES);
Object.defineProperties(WebSocket.prototype, STATES);
Object.defineProperties(WebSocket.prototype, {
  close: LISTED,
  send: LISTED,
  readyState: LISTED,
  bufferedAmount: LISTED,
  url: LISTED,
  extensions: LISTED,
  protocol: LISTED,
  onopen: LISTED,
  onerror: LISTED,
  onclose: LISTED,
  onmessage: LISTED,
  binaryType: LISTED,
  [Symbol.toStringTag]: { value: "WebSocket", configurable: true },
});
