// @hot
// One connection of a server: its requests, and their responses in the same order.

import { codedError } from "../errors/codes.ts";
import { connectionReset } from "../net/errors.ts";
import { now } from "../net/idle.ts";
import { type Consumer, copyOf } from "../net/link.ts";
import { ignore, later } from "../stream/basics.ts";
import type { Stream } from "../stream/types.ts";
import type { Head } from "./head.ts";
import {
  completeMessage,
  dump,
  type Incoming,
  isUnobserved,
  resumeSocket,
  takeHead,
} from "./incoming.ts";
import { setUniqueNames } from "./outgoing-headers.ts";
import type { Outgoing } from "./outgoing-state.ts";
import { closeMessage, drainIfNeeded } from "./outgoing.ts";
import { HttpParser, type MessageHandler, READ_BODY, UPGRADE } from "./parser.ts";
import { pushBody, startConsuming, stopConsuming } from "./reading.ts";
import { statusLine, statusText, takeSocket } from "./response.ts";
import { type HttpServer, SETTINGS } from "./server-settings.ts";
import { listHas, MAX_HEADER_SIZE } from "./syntax.ts";

const BETWEEN_REQUESTS = -1;

function statusFor(code: unknown): number {
  if (code === "HPE_HEADER_OVERFLOW") return 431;
  if (code === "HPE_CHUNK_EXTENSIONS_OVERFLOW") return 413;
  return code === "ERR_HTTP_REQUEST_TIMEOUT" ? 408 : 400;
}

export class Connection implements Consumer, MessageHandler {
  readonly socket: Stream;
  private readonly server: HttpServer;
  private readonly parser: HttpParser;
  /** The request that is being read, or was last. */
  private request: Incoming | undefined = undefined;
  /** Those whose responses have not finished, oldest first. */
  private readonly unanswered: Incoming[] = [];
  /** The responses that wait for the socket, and the size of what they hold. */
  private readonly queued: Outgoing[] = [];
  private queuedSize = 0;
  private requestCount = 0;
  private requestStart = now();
  private hasHead = false;
  private isKeptAlive = false;
  private hasFailed = false;

  readonly onChunk = (chunk: Uint8Array): void => this.consume(chunk, chunk.length);
  private readonly onEnd = (): void => this.end();
  private readonly onClose = (): void => this.close();
  private readonly onDrain = (): void => this.drain();
  private readonly onError = (error: Error): void => this.fail(error);
  private readonly onTimeout = (): void => this.timeOut();
  private readonly onPendingData = (size: number): void => {
    this.queuedSize += size;
    this.resumeIfRoom();
  };

  constructor(server: HttpServer, socket: Stream) {
    this.server = server;
    this.socket = socket;
    this.parser = new HttpParser(
      true,
      this,
      server.maxHeaderSize || MAX_HEADER_SIZE,
      server.insecureHTTPParser === true,
    );
    socket.server = server;
    socket._paused = false;
    socket._httpMessage = null;
    if (server.timeout && typeof socket.setTimeout === "function")
      socket.setTimeout(server.timeout);
    socket.on("timeout", this.onTimeout);
    socket.on("error", this.onError);
    socket.on("end", this.onEnd);
    socket.on("close", this.onClose);
    socket.on("drain", this.onDrain);
    startConsuming(socket, this);
    server[SETTINGS]?.connections.add(this);
  }

  isIdle(): boolean {
    const response = this.socket._httpMessage;
    return (
      (this.requestStart === BETWEEN_REQUESTS || this.socket.bytesRead === 0) &&
      (!response || response.finished)
    );
  }

  /** Refuses a request that has been coming for too long. */
  checkAge(time: number): void {
    if (this.requestStart === BETWEEN_REQUESTS) return;
    const age = time - this.requestStart;
    const { headersTimeout, requestTimeout } = this.server;
    const isLate =
      (!this.hasHead && headersTimeout > 0 && age > headersTimeout) ||
      (requestTimeout > 0 && age > requestTimeout);
    if (!isLate) return;
    this.requestStart = BETWEEN_REQUESTS;
    this.fail(codedError("ERR_HTTP_REQUEST_TIMEOUT", "Request timeout"));
  }

  consume(bytes: Uint8Array, length: number): void {
    const result = this.parser.execute(bytes, length);
    if (typeof result !== "number") {
      result.rawPacket = copyOf(bytes, 0, length);
      this.fail(result);
    } else if (this.request?.upgrade && this.parser.hasStopped()) {
      this.upgrade(this.request, copyOf(bytes, result, length));
    }
  }

  onBegin(): void {
    this.requestStart = now();
    this.hasHead = false;
  }

  onHead(head: Head): number {
    const server = this.server;
    const socket = this.socket;
    this.hasHead = true;
    if (this.isKeptAlive) socket.setTimeout(server.timeout || 0);
    this.isKeptAlive = false;
    const request = new server[SETTINGS].IncomingMessage(socket);
    takeHead(request, head, server.maxHeadersCount);
    request.joinDuplicateHeaders = server.joinDuplicateHeaders;
    this.request = request;
    request.upgrade &&= head.method === "CONNECT" || Boolean(server.shouldUpgradeCallback(request));
    if (request.upgrade) return UPGRADE;
    this.unanswered.push(request);
    this.pauseIfBehind();
    this.dispatch(request, this.newResponse(request, head), head);
    return READ_BODY;
  }

  onBody(bytes: Uint8Array, start: number, end: number): void {
    pushBody(this.request, this.socket, bytes, start, end);
  }

  onComplete(trailers: string[] | undefined): void {
    this.requestStart = BETWEEN_REQUESTS;
    if (this.request !== undefined) completeMessage(this.request, trailers);
    resumeSocket(this.socket);
  }

  private newResponse(request: Incoming, head: Head): Outgoing {
    const server = this.server;
    const settings = server[SETTINGS];
    const response = new settings.ServerResponse(request, settings.responseOptions);
    response._keepAliveTimeout = server.keepAliveTimeout;
    response._maxRequestsPerSocket = server.maxRequestsPerSocket;
    response._onPendingData = this.onPendingData;
    response.shouldKeepAlive = head.keepsAlive();
    setUniqueNames(response, settings.uniqueHeaders);
    if (this.socket._httpMessage) this.queued.push(response);
    else takeSocket(response, this.socket);
    response.on("finish", () => this.finish(request, response));
    return response;
  }

  private dispatch(request: Incoming, response: Outgoing, head: Head): void {
    const server = this.server;
    if (head.major !== 1 || head.minor !== 1) return void server.emit("request", request, response);
    const most = server.maxRequestsPerSocket;
    if (most > 0) response.maxRequestsOnConnectionReached = ++this.requestCount >= most;
    if (server.requireHostHeader && !head.hasHost) {
      response.writeHead(400, ["Connection", "close"]).end();
    } else if (most > 0 && this.requestCount > most) {
      server.emit("dropRequest", request, this.socket);
      response.writeHead(503).end();
    } else if (!head.hasExpectation) {
      server.emit("request", request, response);
    } else if (listHas(request.headers.expect, "100-continue")) {
      response._expect_continue = true;
      if (server.emit("checkContinue", request, response)) return;
      response.writeContinue();
      server.emit("request", request, response);
    } else if (!server.emit("checkExpectation", request, response)) {
      response.writeHead(417).end();
    }
  }

  private finish(request: Incoming, response: Outgoing): void {
    const socket = this.socket;
    if (this.unanswered[0] === request) this.unanswered.shift();
    const mayBeUnobserved = isUnobserved(request);
    if (!mayBeUnobserved && !request._consuming) request._dump();
    socket._httpMessage = null;
    response.socket = null;
    later(() => {
      closeMessage(response);
      if (mayBeUnobserved && !request._consuming) dump(request);
    });
    const next = response._last ? undefined : this.queued.shift();
    if (next !== undefined) takeSocket(next, socket);
    else if (!response._last) this.keepAlive();
    else if (typeof socket.destroySoon === "function") socket.destroySoon();
    else socket.end();
  }

  /** It waits a little longer than it has said, so that a client does not send as it closes. */
  private keepAlive(): void {
    const { keepAliveTimeout, keepAliveTimeoutBuffer } = this.server;
    if (!(keepAliveTimeout > 0) || typeof this.socket.setTimeout !== "function") return;
    this.socket.setTimeout(keepAliveTimeout + keepAliveTimeoutBuffer);
    this.isKeptAlive = true;
  }

  // A client that sends requests and reads no responses must not fill our memory.

  private pauseIfBehind(): void {
    const socket = this.socket;
    if (
      socket._paused ||
      !(socket._writableState.needDrain || this.queuedSize >= socket.writableHighWaterMark)
    )
      return;
    socket._paused = true;
    socket.pause();
  }

  private resumeIfRoom(): void {
    const socket = this.socket;
    if (!socket._paused || this.queuedSize > socket.writableHighWaterMark) return;
    socket._paused = false;
    socket.resume();
  }

  private drain(): void {
    this.resumeIfRoom();
    drainIfNeeded(this.socket._httpMessage);
  }

  private timeOut(): void {
    const socket = this.socket;
    const request = this.request;
    const toRequest = request !== undefined && !request.complete && request.emit("timeout", socket);
    const toResponse = socket._httpMessage?.emit("timeout", socket);
    if (!this.server.emit("timeout", socket) && !toRequest && !toResponse) socket.destroy();
  }

  private end(): void {
    const error = this.parser.finish();
    const last = this.queued.at(-1) ?? this.socket._httpMessage;
    if (error !== undefined) this.fail(error);
    else if (this.server.httpAllowHalfOpen && last) last._last = true;
    else this.socket.end();
  }

  private close(): void {
    this.parser.stop();
    this.server[SETTINGS].connections.delete(this);
    for (const request of this.unanswered.splice(0)) request.destroy(connectionReset("aborted"));
    if (this.socket._httpMessage) closeMessage(this.socket._httpMessage);
  }

  private fail(error: Error & { code?: unknown }): void {
    const socket = this.socket;
    if (!this.hasFailed) socket.on("error", ignore);
    this.hasFailed = true;
    socket.removeListener("error", this.onError);
    if (this.server.emit("clientError", error, socket)) return;
    const status = statusFor(error.code);
    if (socket.writable && !socket._httpMessage?._headerSent)
      socket.write(statusLine(status, statusText(status)) + "Connection: close\r\n\r\n");
    socket.destroy(error);
  }

  private upgrade(request: Incoming, rest: Uint8Array): void {
    const socket = this.socket;
    stopConsuming(socket, this);
    socket.removeListener("timeout", this.onTimeout);
    socket.removeListener("error", this.onError);
    socket.removeListener("end", this.onEnd);
    socket.removeListener("close", this.onClose);
    socket.removeListener("drain", this.onDrain);
    this.server[SETTINGS].connections.delete(this);
    socket.readableFlowing = null;
    if (
      !this.server.emit(request.method === "CONNECT" ? "connect" : "upgrade", request, socket, rest)
    )
      socket.destroy();
  }
}
