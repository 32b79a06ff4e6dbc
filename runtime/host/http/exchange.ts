// A client's request on its socket: the response, and what becomes of the socket afterwards.

import { connectionReset } from "../net/errors.ts";
import { type Consumer, copyOf } from "../net/link.ts";
import { later } from "../stream/basics.ts";
import { eos } from "../stream/finished.ts";
import type { Stream } from "../stream/types.ts";
import type { Head } from "./head.ts";
import {
  completeMessage,
  type Incoming,
  IncomingMessage,
  resumeSocket,
  takeHead,
} from "./incoming.ts";
import type { Outgoing } from "./outgoing-state.ts";
import { closeMessage, drainIfNeeded } from "./outgoing.ts";
import { HttpParser, type MessageHandler, READ_BODY, SKIP_BODY, UPGRADE } from "./parser.ts";
import { pushBody, startConsuming, stopConsuming } from "./reading.ts";
import { MAX_HEADER_SIZE } from "./syntax.ts";

function isInformational(status: number): boolean {
  return status >= 100 && status < 200 && status !== 101;
}

export function hangUp(): Error {
  return connectionReset("socket hang up");
}

class Exchange implements Consumer, MessageHandler {
  readonly #request: Outgoing;
  readonly #socket: Stream;
  readonly #parser: HttpParser;
  /** The message that is being read, or was last. It may be an informational one. */
  #message: Incoming | undefined = undefined;

  readonly onChunk = (chunk: Uint8Array): void => this.consume(chunk, chunk.length);
  readonly #onError = (error: Error): void => this.#fail(error);
  readonly #onEnd = (): void => this.#end();
  readonly #onClose = (): void => this.#close();
  readonly #onDrain = (): void => drainIfNeeded(this.#request);
  readonly #onTimeout = (): void => this.#timeOut();

  constructor(request: Outgoing, socket: Stream) {
    this.#request = request;
    this.#socket = socket;
    this.#parser = new HttpParser(
      false,
      this,
      request.maxHeaderSize || MAX_HEADER_SIZE,
      request.insecureHTTPParser === true,
    );
    request.socket = socket;
    socket._httpMessage = request;
    socket.on("error", this.#onError);
    startConsuming(socket, this);
    socket.on("end", this.#onEnd);
    socket.on("close", this.#onClose);
    socket.on("drain", this.#onDrain);
    socket.on("timeout", this.#onTimeout);
  }

  #stopReading(): void {
    this.#parser.stop();
    stopConsuming(this.#socket, this);
    this.#socket.removeListener("end", this.#onEnd);
    this.#socket.removeListener("drain", this.#onDrain);
  }

  #leaveSocket(): void {
    this.#socket.removeListener("timeout", this.#onTimeout);
    this.#socket.removeListener("close", this.#onClose);
  }

  consume(bytes: Uint8Array, length: number): void {
    const result = this.#parser.execute(bytes, length);
    const message = this.#message;
    if (typeof result !== "number") {
      result.rawPacket = copyOf(bytes, 0, length);
      this.#stopReading();
      this.#socket.destroy();
      this.#socket._hadError = true;
      this.#request.emit("error", result);
    } else if (message?.upgrade) {
      if (message.complete) this.#upgrade(message, copyOf(bytes, result, length));
    } else if (message?.complete && message === this.#request.res) {
      this.#stopReading();
    }
  }

  onBegin(): void {}

  onHead(head: Head): number {
    const request = this.#request;
    if (request.res) return this.#refuseSecondResponse();
    const message = new IncomingMessage(this.#socket);
    takeHead(message, head, request.maxHeadersCount);
    message.joinDuplicateHeaders = request.joinDuplicateHeaders;
    message.upgrade ||= request.method === "CONNECT";
    this.#message = message;
    if (!message.upgrade && isInformational(head.statusCode)) return this.#inform(message);
    request.res = message;
    if (message.upgrade) return UPGRADE;
    const hasBody = request.method !== "HEAD";
    request.shouldKeepAlive &&= head.keepsAlive() && !(hasBody && head.isUnframed());
    message.req = request;
    message.on("end", () => this.#afterResponse(message));
    request.on("finish", () => this.#afterRequest(message));
    if (request.aborted || !request.emit("response", message)) message._dump();
    return hasBody ? READ_BODY : SKIP_BODY;
  }

  #refuseSecondResponse(): number {
    this.#parser.stop();
    this.#socket.destroy();
    return SKIP_BODY;
  }

  #inform(message: Incoming): number {
    const {
      statusCode,
      statusMessage,
      httpVersion,
      httpVersionMajor,
      httpVersionMinor,
      headers,
      rawHeaders,
    } = message;
    if (statusCode === 100) this.#request.emit("continue");
    this.#request.emit("information", {
      statusCode,
      statusMessage,
      httpVersion,
      httpVersionMajor,
      httpVersionMinor,
      headers,
      rawHeaders,
    });
    return SKIP_BODY;
  }

  onBody(bytes: Uint8Array, start: number, end: number): void {
    pushBody(this.#message, this.#socket, bytes, start, end);
  }

  onComplete(trailers: string[] | undefined): void {
    if (this.#message !== undefined) completeMessage(this.#message, trailers);
    resumeSocket(this.#socket);
  }

  #upgrade(response: Incoming, rest: Uint8Array): void {
    const request = this.#request;
    const socket = this.#socket;
    const event = request.method === "CONNECT" ? "connect" : "upgrade";
    this.#stopReading();
    if (request.listenerCount(event) === 0) return void socket.destroy();
    request.upgradeOrConnect = true;
    socket.emit("agentRemove");
    this.#leaveSocket();
    socket.removeListener("error", this.#onError);
    socket._httpMessage = null;
    socket.readableFlowing = null;
    request.emit(event, response, socket, rest);
    closeMessage(request);
  }

  #afterResponse(response: Incoming): void {
    const socket = this.#socket;
    this.#request._ended = true;
    socket.removeListener("timeout", this.#onTimeout);
    if (this.#request.shouldKeepAlive) {
      if (this.#request.writableFinished && !response.aborted) this.#free(response);
    } else if (socket.writable) {
      if (typeof socket.destroySoon === "function") socket.destroySoon();
      else socket.end();
    }
  }

  /** A server may answer before the request has all gone. */
  #afterRequest(response: Incoming): void {
    if (this.#request.shouldKeepAlive && !this.#request.destroyed && response.readableEnded)
      this.#free(response);
  }

  #free(response: Incoming): void {
    const socket = this.#socket;
    this.#stopReading();
    this.#leaveSocket();
    if (this.#request.timeoutCb) socket.setTimeout(0);
    this.#request.destroyed = true;
    (response as Stream).socket = null;
    later(() => {
      closeMessage(this.#request);
      socket.removeListener("error", this.#onError);
      socket.emit("free");
    });
  }

  #timeOut(): void {
    const request = this.#request;
    if (request.timeout !== undefined || request.timeoutCb || request.agent?.options?.timeout)
      request.emit("timeout");
    request.res?.emit("timeout");
  }

  #reportHangUp(): void {
    if (this.#request.res || this.#socket._hadError) return;
    this.#socket._hadError = true;
    this.#request.emit("error", hangUp());
  }

  #end(): void {
    this.#reportHangUp();
    this.#parser.finish();
    this.#socket.destroy();
  }

  #fail(error: Error): void {
    this.#socket._hadError = true;
    this.#request.emit("error", error);
    this.#parser.finish();
    this.#stopReading();
  }

  #close(): void {
    const request = this.#request;
    const response = request.res;
    request.destroyed = true;
    if (response?.readable && !response.complete) response.destroy(connectionReset("aborted"));
    this.#reportHangUp();
    closeMessage(request);
    request.outputData.length = 0;
    this.#stopReading();
  }
}

/** For a request that failed or was destroyed before it had a socket. */
function abandon(request: Outgoing, socket: Stream | undefined, error: unknown): void {
  const report = (failure: unknown): void => {
    const shown = failure || (request.aborted ? undefined : hangUp());
    if (shown) request.emit("error", shown);
    closeMessage(request);
  };
  request.destroyed = true;
  if (socket && !error && request.agent && !socket.destroyed) socket.emit("free");
  else if (socket) {
    eos(socket.destroy(error || request.errored), (failure?: { code?: string }) =>
      report((failure?.code === "ERR_STREAM_PREMATURE_CLOSE" ? undefined : failure) || error),
    );
    return;
  }
  report(error || request.errored);
}

export function beginExchange(request: Outgoing, socket: Stream, error: unknown): void {
  if (error || request.destroyed) return abandon(request, socket, error);
  void new Exchange(request, socket);
  request.emit("socket", socket);
  request._flush();
}
