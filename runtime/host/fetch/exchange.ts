// One request and its response, on one connection.

import type { ParseError } from "../http/faults.ts";
import type { Head } from "../http/head.ts";
import { HttpParser, type MessageHandler, READ_BODY, SKIP_BODY } from "../http/parser.ts";
import { MAX_HEADER_SIZE } from "../http/syntax.ts";
import { clearTimeout, setTimeout, type Timer } from "../timers/callbacks.ts";
import type { AbortSignal } from "../web/abort.ts";
import { decode, encode, owned } from "./bytes.ts";
import type { Connection, Tenant } from "./connection.ts";
import {
  BodyTimeoutError,
  HeadersOverflowError,
  HeadersTimeoutError,
  HTTPParserError,
  ResponseContentLengthMismatchError,
} from "./errors.ts";
import { HeaderList } from "./header-list.ts";
import { Inflow, type Tap } from "./inflow.ts";
import type { Outgoing } from "./outgoing.ts";
import { returnConnection } from "./pool.ts";

/** How long the server may take over its headers, and over each piece of its body. */
const PATIENCE = 300_000;
const CONTINUE = 100;
export const SWITCHING_PROTOCOLS = 101;

export interface Reply {
  readonly status: number;
  readonly statusText: string;
  readonly headers: HeaderList;
  readonly body: Inflow;
}

function headersOf({ fields }: Head): HeaderList {
  const headers = new HeaderList();
  for (let i = 0; i < fields.length; i += 2) headers.append(fields[i].toLowerCase(), fields[i + 1]);
  return headers;
}

function parseFailure(error: ParseError, bytes: Uint8Array): Error {
  if (error.code === "HPE_HEADER_OVERFLOW") return new HeadersOverflowError();
  return new HTTPParserError(error.reason, decode(bytes.subarray(error.bytesParsed), "utf8"));
}

class Exchange implements Tenant, MessageHandler, Tap {
  readonly reply = Promise.withResolvers<Reply>();
  readonly #request: Outgoing;
  readonly #connection: Connection;
  readonly #signal: AbortSignal | null;
  readonly #parser = new HttpParser(false, this, MAX_HEADER_SIZE, false);
  readonly #body = new Inflow(this);
  readonly #onAbort = (): void => this.onError(this.#signal?.reason);
  #timer: (Timer & { refresh?(): unknown }) | undefined = undefined;
  /** That of the final response, once it has come. */
  #head: Head | undefined = undefined;
  #keepAlive: string | null = null;
  #isComplete = false;
  #isOver = false;

  constructor(request: Outgoing, connection: Connection, signal: AbortSignal | null) {
    this.#request = request;
    this.#connection = connection;
    this.#signal = signal;
    signal?.addEventListener("abort", this.#onAbort);
    connection.tenant = this;
    connection.whenOpen(() => this.#send());
  }

  onData(bytes: Uint8Array): void {
    const taken = this.#parser.execute(bytes, bytes.length);
    if (typeof taken !== "number") this.onError(parseFailure(taken, bytes));
    else if (this.#isComplete) this.#leaveConnection(bytes.subarray(taken));
    else if (this.#body.isFull()) this.#connection.socket.pause();
  }

  onEnd(): void {
    this.#parser.finish();
    const head = this.#head;
    if (this.#isComplete) this.#connection.close();
    else if (head !== undefined && !head.keepsAlive() && !head.isChunked) {
      this.onError(new ResponseContentLengthMismatchError());
    } else this.onError(this.#connection.error("other side closed"));
  }

  onError(error: unknown): void {
    if (this.#isOver) return;
    this.#end(error);
    this.#connection.close();
    this.reply.reject(error);
    this.#body.fail(error);
  }

  onBegin(): void {}

  onHead(head: Head): number {
    const status = head.statusCode;
    const switches = status === SWITCHING_PROTOCOLS;
    if (status <= CONTINUE) this.onError(this.#connection.error("bad response"));
    else if (switches && this.#request.upgrade === undefined) {
      this.onError(this.#connection.error("bad upgrade"));
    } else if (status >= 200 || switches) this.#answer(head);
    return this.#request.method === "HEAD" ? SKIP_BODY : READ_BODY;
  }

  onBody(bytes: Uint8Array, start: number, end: number): void {
    this.#renewPatience();
    this.#body.add(owned(bytes.subarray(start, end)));
  }

  onComplete(): void {
    if (this.#head === undefined) return;
    this.#isComplete = true;
    this.#end(undefined);
    this.#body.end();
  }

  resume(): void {
    this.#renewPatience();
    this.#connection.socket.resume();
  }

  cancel(reason: unknown): void {
    this.onError(reason);
  }

  #send(): void {
    this.#timer = setTimeout(() => this.#expire(), PATIENCE);
    this.#timer.unref();
    const sending = this.#request.send(this.#connection.socket, () => this.#renewPatience());
    sending.catch((error) => this.onError(error));
  }

  #answer(head: Head): void {
    const headers = headersOf(head);
    const statusText = decode(encode(head.statusMessage, "latin1"), "utf8");
    this.#head = head;
    this.#keepAlive = headers.get("keep-alive");
    this.#renewPatience();
    this.reply.resolve({ status: head.statusCode, statusText, headers, body: this.#body });
  }

  #renewPatience(): void {
    this.#timer?.refresh?.();
  }

  /** The time does not count while it is the program that we wait for. */
  #expire(): void {
    const awaitsUpload = !this.#request.isSent && this.#connection.socket.writableLength === 0;
    if (this.#body.isFull() || (awaitsUpload && this.#head === undefined)) this.#renewPatience();
    else this.onError(this.#head ? new BodyTimeoutError() : new HeadersTimeoutError());
  }

  #end(reason: unknown): void {
    this.#isOver = true;
    this.#parser.stop();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#signal?.removeEventListener("abort", this.#onAbort);
    this.#request.cancel(reason);
  }

  /** `rest` is what followed the response. */
  #leaveConnection(rest: Uint8Array): void {
    const connection = this.#connection;
    const head = this.#head as Head;
    if (head.statusCode === SWITCHING_PROTOCOLS) {
      connection.socket.pause();
      connection.socket.unshift(rest);
      return;
    }
    const isSettled = this.#request.isSent && connection.socket.writableLength === 0;
    const isReusable = isSettled && rest.length === 0 && head.keepsAlive() && !this.#request.closes;
    if (isReusable) returnConnection(connection, this.#keepAlive);
    else connection.close();
  }
}

/** After a switch of protocols the connection is the caller's, and is paused. Otherwise it is disposed of. */
export function exchange(
  request: Outgoing,
  connection: Connection,
  signal: AbortSignal | null,
): Promise<Reply> {
  return new Exchange(request, connection, signal).reply.promise;
}
