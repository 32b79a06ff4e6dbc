// A WebSocket's connection, from its handshake to its close.

import { concatenate, decode, encode, textOf } from "../fetch/bytes.ts";
import { Connection, type Tenant } from "../fetch/connection.ts";
import { exchange } from "../fetch/exchange.ts";
import type { HeaderList } from "../fetch/header-list.ts";
import { later } from "../stream/basics.ts";
import type { UrlRecord } from "../url/record.ts";
import {
  ABNORMAL_CLOSURE,
  BINARY,
  CLOSE,
  encodeFrame,
  FrameReader,
  INVALID_DATA,
  NO_STATUS,
  NORMAL_CLOSURE,
  PING,
  PONG,
  TEXT,
  Violation,
} from "./frames.ts";
import { Handshake } from "./handshake.ts";

declare function bytesAreUtf8(bytes: Uint8Array): boolean;

export const CONNECTING = 0;
export const OPEN = 1;
export const CLOSING = 2;
export const CLOSED = 3;

export interface Closure {
  readonly code: number;
  readonly reason: string;
}

export interface Observer {
  onOpen(): void;
  onMessage(data: string | Uint8Array<ArrayBuffer>): void;
  onClose(closure: Closure, wasClean: boolean): void;
}

const ABNORMAL: Closure = { code: ABNORMAL_CLOSURE, reason: "" };

/** The codes from 1004 to 1006, and 1015, stand only for what happened locally. */
function mayBeSent(code: number): boolean {
  if (code >= 3000) return code <= 4999;
  return code >= NORMAL_CLOSURE && code <= 1014 && (code < 1004 || code > ABNORMAL_CLOSURE);
}

function parseClosure(payload: Uint8Array): Closure {
  if (payload.length === 0) return { code: NO_STATUS, reason: "" };
  if (payload.length === 1) throw new Violation("Received close frame with a 1-byte body.");
  const code = payload[0] * 256 + payload[1];
  if (!mayBeSent(code)) throw new Violation("Invalid status code");
  const reason = payload.subarray(2);
  if (!bytesAreUtf8(reason)) throw new Violation("Invalid UTF-8", INVALID_DATA);
  return { code, reason: decode(reason, "utf8") };
}

function closePayload({ code, reason }: Closure): Uint8Array {
  if (code === NO_STATUS) return new Uint8Array(0);
  return concatenate([new Uint8Array([code >> 8, code & 0xff]), encode(reason, "utf8")]);
}

export class Session implements Tenant {
  state = CONNECTING;
  protocol = "";
  /** The bytes of messages that the system has yet to take. */
  bufferedAmount = 0;
  readonly #observer: Observer;
  readonly #reader = new FrameReader((opcode, payload) => this.#receive(opcode, payload));
  #connection: Connection | undefined = undefined;
  #peerClosure: Closure | undefined = undefined;

  constructor(observer: Observer) {
    this.#observer = observer;
  }

  open(url: UrlRecord, protocols: readonly string[], headers: HeaderList): void {
    this.#shakeHands(url, new Handshake(protocols), headers).catch(() => this.#finish());
  }

  send(opcode: number, payload: Uint8Array): void {
    const size = payload.length;
    this.bufferedAmount += size;
    this.#connection?.socket.write(encodeFrame(opcode, payload), () => {
      this.bufferedAmount -= size;
    });
  }

  close(closure: Closure): void {
    if (this.state === OPEN) this.#sendClose(closure);
    else if (this.state === CONNECTING) {
      this.state = CLOSING;
      this.#connection?.tenant?.onError(new Error("closed before it was open"));
      later(() => this.#finish());
    }
  }

  onData(bytes: Uint8Array): void {
    try {
      this.#reader.add(bytes);
    } catch (error) {
      if (!(error instanceof Violation)) throw error;
      this.#sendClose({ code: error.code, reason: error.message });
      this.#finish();
    }
  }

  onEnd(): void {
    this.#finish();
  }

  onError(): void {
    this.#finish();
  }

  async #shakeHands(url: UrlRecord, handshake: Handshake, headers: HeaderList): Promise<void> {
    const request = handshake.request(url, headers);
    const connection = new Connection(url);
    this.#connection = connection;
    const reply = await exchange(request, connection, null);
    const protocol = handshake.agreedProtocol(reply);
    if (protocol === undefined || this.state !== CONNECTING) {
      reply.body.cancel(undefined);
      return this.#finish();
    }
    this.protocol = protocol;
    this.state = OPEN;
    connection.tenant = this;
    connection.socket.resume();
    this.#observer.onOpen();
    // Its end may have come with the response, when no one was listening.
    if (!connection.socket.readable) this.#finish();
  }

  #receive(opcode: number, payload: Uint8Array<ArrayBuffer>): void {
    if (opcode === CLOSE) return this.#receiveClose(parseClosure(payload));
    if (opcode === TEXT && !bytesAreUtf8(payload)) {
      throw new Violation("Received invalid UTF-8 in text frame.", INVALID_DATA);
    }
    if (this.state !== OPEN) return;
    if (opcode === PING) this.#sendControl(PONG, payload);
    else if (opcode === TEXT) this.#observer.onMessage(textOf(payload));
    else if (opcode === BINARY) this.#observer.onMessage(payload);
  }

  /** It is then for the server to end the connection. */
  #receiveClose(closure: Closure): void {
    this.#peerClosure = closure;
    this.#reader.stop();
    this.#sendClose({ code: closure.code, reason: "" });
  }

  #sendClose(closure: Closure): void {
    if (this.state !== OPEN) return;
    this.state = CLOSING;
    this.#sendControl(CLOSE, closePayload(closure));
  }

  #sendControl(opcode: number, payload: Uint8Array): void {
    this.#connection?.socket.write(encodeFrame(opcode, payload));
  }

  #finish(): void {
    if (this.state === CLOSED) return;
    this.state = CLOSED;
    this.#reader.stop();
    this.#connection?.close();
    this.#observer.onClose(this.#peerClosure ?? ABNORMAL, this.#peerClosure !== undefined);
  }
}
