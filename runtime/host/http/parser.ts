// @hot
// Reads HTTP/1.1 messages from bytes as they come. It is as strict as llhttp, which Node uses.

import { extensionsOverflow, MOST_CHUNK_EXTENSIONS, readChunkSize } from "./chunk-lines.ts";
import { Fault, headerOverflow, type ParseError } from "./faults.ts";
import { checkOpening, Head } from "./head.ts";

declare function httpFindLineEnd(bytes: Uint8Array, start: number, end: number): number;
declare function httpReadLine(bytes: Uint8Array, start: number, end: number): string;
declare function httpReadField(
  bytes: Uint8Array,
  start: number,
  end: number,
  isLenient: boolean,
  list: string[],
): number;

/** What `onHead` gives: read any body; there is none, as after HEAD; all that follows is in another protocol. */
export const READ_BODY = 0;
export const SKIP_BODY = 1;
export const UPGRADE = 2;

export interface MessageHandler {
  /** The first byte of a message has come. */
  onBegin(): void;
  onHead(head: Head): number;
  /** The bytes are lent only for the call. */
  onBody(bytes: Uint8Array, start: number, end: number): void;
  onComplete(trailers: string[] | undefined): void;
}

// The states from BODY on take bytes, and the others take lines.
const IDLE = 0;
const FIRST_LINE = 1;
const FIELDS = 2;
const CHUNK_SIZE = 3;
const CHUNK_END = 4;
const TRAILERS = 5;
const BODY = 6;
const CHUNK = 7;
const UNTIL_CLOSE = 8;
const CLOSED = 9;
const STOPPED = 10;

const CR = 0x0d;
const LF = 0x0a;
const BAD_NAME = 1;
const LONGEST_OPENING = 16;
/** As in Node, the limit counts targets, names and values. This much of a line may be none of those. */
const LINE_OVERHEAD = 32;

export class HttpParser {
  private readonly isRequest: boolean;
  private readonly handler: MessageHandler;
  private readonly maxHeaderSize: number;
  private readonly isLenient: boolean;
  private state = IDLE;
  private head = new Head();
  private trailers: string[] | undefined = undefined;
  private headerSize = 0;
  /** Of the body, or of its chunk. */
  private remaining = 0;
  private leavesHttp = false;
  private wasInterrupted = false;
  /** The start of a line whose end has not come. */
  private partial: Uint8Array | undefined = undefined;
  private partialLength = 0;
  private fault: Fault | undefined = undefined;

  constructor(
    isRequest: boolean,
    handler: MessageHandler,
    maxHeaderSize: number,
    isLenient: boolean,
  ) {
    this.isRequest = isRequest;
    this.handler = handler;
    this.maxHeaderSize = maxHeaderSize;
    this.isLenient = isLenient;
  }

  /** Gives how many bytes it took, which is all unless it has stopped; or the error, which is final. */
  execute(bytes: Uint8Array, length: number): number | ParseError {
    // If a handler throws, the rest of these bytes is lost, and what comes next would be taken for something else.
    if (this.wasInterrupted) this.fault ??= new Fault("JS_EXCEPTION", "JS Exception");
    this.wasInterrupted = true;
    let at = 0;
    while (at < length && this.fault === undefined && this.state !== STOPPED) {
      const state = this.state;
      if (state === IDLE || state === CLOSED) at = this.begin(bytes, at);
      else if (state >= BODY) at = this.takeBody(bytes, at, length);
      else at = this.takeLine(bytes, at, length);
    }
    this.wasInterrupted = false;
    return this.fault === undefined ? at : this.fault.toError(at);
  }

  /** For when the peer has ended its side. */
  finish(): ParseError | undefined {
    if (this.state === UNTIL_CLOSE) this.complete();
    const isBetweenMessages = this.state === IDLE || this.state >= CLOSED;
    if (isBetweenMessages || this.fault !== undefined) return undefined;
    const error = new Fault("INVALID_EOF_STATE", "Invalid EOF state").toError(0);
    error.message = "Parse Error";
    return error;
  }

  /** It takes no more. A handler may call this. */
  stop(): void {
    this.state = STOPPED;
  }

  hasStopped(): boolean {
    return this.state === STOPPED;
  }

  private begin(bytes: Uint8Array, at: number): number {
    if (bytes[at] === CR || bytes[at] === LF) return at + 1;
    if (this.state === CLOSED) {
      this.fault = new Fault("CLOSED_CONNECTION", "Data after `Connection: close`");
      return at;
    }
    this.state = FIRST_LINE;
    this.headerSize = 0;
    this.handler.onBegin();
    return at;
  }

  private takeBody(bytes: Uint8Array, at: number, length: number): number {
    const state = this.state;
    const end = state === UNTIL_CLOSE ? length : Math.min(length, at + this.remaining) | 0;
    this.remaining -= end - at;
    this.handler.onBody(bytes, at, end);
    if (this.state !== state || state === UNTIL_CLOSE || this.remaining > 0) return end;
    if (state === CHUNK) this.state = CHUNK_END;
    else this.complete();
    return end;
  }

  private takeLine(bytes: Uint8Array, at: number, length: number): number {
    const feed = httpFindLineEnd(bytes, at, length);
    if (feed >= 0 && this.partial === undefined) {
      this.fault = this.readLine(bytes, at, feed);
      return feed + 1;
    }
    const line = this.keep(bytes.subarray(at, feed < 0 ? length : feed));
    if (feed < 0) {
      this.fault = this.checkPartial(line);
      return length;
    }
    this.partial = undefined;
    this.partialLength = 0;
    this.fault = this.readLine(line, 0, line.length);
    return feed + 1;
  }

  /** Gives the line so far. */
  private keep(piece: Uint8Array): Uint8Array {
    const length = this.partialLength + piece.length;
    let partial = this.partial;
    if (partial === undefined || partial.length < length) {
      const larger = new Uint8Array(length * 2);
      if (partial !== undefined) larger.set(partial);
      this.partial = partial = larger;
    }
    partial.set(piece, this.partialLength);
    this.partialLength = length;
    return partial.subarray(0, length);
  }

  private checkPartial(line: Uint8Array): Fault | undefined {
    if (this.state === CHUNK_END)
      return line.length > 1 || line[0] !== CR ? chunkNotEnded() : undefined;
    if (this.state === CHUNK_SIZE)
      return line.length > MOST_CHUNK_EXTENSIONS + LINE_OVERHEAD ? extensionsOverflow() : undefined;
    const fault =
      this.state === FIRST_LINE
        ? checkOpening(httpReadLine(line, 0, LONGEST_OPENING), this.isRequest)
        : undefined;
    return (
      fault ??
      (this.headerSize + line.length >= this.maxHeaderSize + LINE_OVERHEAD
        ? headerOverflow()
        : undefined)
    );
  }

  private readLine(bytes: Uint8Array, start: number, feed: number): Fault | undefined {
    const hasReturn = feed > start && bytes[feed - 1] === CR;
    const end = hasReturn ? feed - 1 : feed;
    const state = this.state;
    const unended = hasReturn || this.isLenient ? undefined : this.missingReturn(end === start);
    if (state === FIRST_LINE) return this.readFirstLine(httpReadLine(bytes, start, end)) ?? unended;
    if (unended !== undefined) return unended;
    if (state === CHUNK_SIZE) return this.beginChunk(httpReadLine(bytes, start, end));
    if (state === CHUNK_END) {
      this.state = CHUNK_SIZE;
      return end === start ? undefined : chunkNotEnded();
    }
    if (end > start) return this.readField(bytes, start, end);
    return state === FIELDS ? this.endHead() : void this.complete();
  }

  private missingReturn(isEmpty: boolean): Fault {
    if (this.state === CHUNK_END)
      return isEmpty
        ? new Fault("CR_EXPECTED", "Missing expected CR after chunk data")
        : chunkNotEnded();
    if (this.state === CHUNK_SIZE)
      return new Fault("CR_EXPECTED", "Missing expected CR after chunk size");
    if (this.state !== FIRST_LINE)
      return isEmpty
        ? new Fault("INVALID_HEADER_TOKEN", "Invalid header field char")
        : new Fault("CR_EXPECTED", "Missing expected CR after header value");
    if (this.isRequest) return new Fault("INVALID_VERSION", "Expected CRLF after version");
    return new Fault("CR_EXPECTED", "Missing expected CR after response line");
  }

  private count(size: number): Fault | undefined {
    this.headerSize += size;
    return this.headerSize >= this.maxHeaderSize ? headerOverflow() : undefined;
  }

  private readFirstLine(line: string): Fault | undefined {
    const head = new Head();
    this.head = head;
    this.state = FIELDS;
    const fault = this.isRequest ? head.readRequestLine(line) : head.readStatusLine(line);
    return fault ?? this.count(head.url.length + head.statusMessage.length);
  }

  private readField(bytes: Uint8Array, start: number, end: number): Fault | undefined {
    const isTrailer = this.state === TRAILERS;
    const list = isTrailer ? (this.trailers ??= []) : this.head.fields;
    const outcome = httpReadField(bytes, start, end, this.isLenient, list);
    if (outcome !== 0) return badField(httpReadLine(bytes, start, end), outcome);
    const name = list[list.length - 2];
    const value = list[list.length - 1];
    return (
      this.count(name.length + value.length) ?? this.head.noteField(name, value, this.isLenient)
    );
  }

  private endHead(): Fault | undefined {
    const head = this.head;
    const verdict = this.handler.onHead(head);
    if (this.state === STOPPED) return undefined;
    this.leavesHttp = verdict === UPGRADE;
    this.headerSize = 0;
    if (verdict !== READ_BODY || head.forbidsBody()) this.complete();
    else if (head.isChunked) this.state = CHUNK_SIZE;
    else if (head.hasTransferEncoding && this.isRequest)
      return new Fault("INVALID_TRANSFER_ENCODING", "Request has invalid `Transfer-Encoding`");
    else if (head.isUnframed()) this.state = UNTIL_CLOSE;
    else if (head.contentLength <= 0) this.complete();
    else {
      this.state = BODY;
      this.remaining = head.contentLength;
    }
    return undefined;
  }

  private beginChunk(line: string): Fault | undefined {
    const size = readChunkSize(line);
    if (typeof size !== "number") return size;
    this.remaining = size;
    this.state = size === 0 ? TRAILERS : CHUNK;
    return undefined;
  }

  private complete(): void {
    const trailers = this.trailers;
    const goesOn =
      this.state !== UNTIL_CLOSE &&
      (this.head.keepsAlive() || (this.head.statusCode < 200 && !this.isRequest));
    this.trailers = undefined;
    this.state = this.leavesHttp ? STOPPED : goesOn || this.isLenient ? IDLE : CLOSED;
    this.handler.onComplete(trailers);
  }
}

function chunkNotEnded(): Fault {
  return new Fault("STRICT", "Expected LF after chunk data");
}

function badField(line: string, outcome: number): Fault {
  if (line[0] === " " || line[0] === "\t")
    return new Fault("INVALID_HEADER_TOKEN", "Unexpected whitespace after header value");
  if (outcome !== BAD_NAME && line.includes("\r"))
    return new Fault("LF_EXPECTED", "Missing expected LF after header value");
  return new Fault(
    "INVALID_HEADER_TOKEN",
    outcome === BAD_NAME ? "Invalid header token" : "Invalid header value char",
  );
}
