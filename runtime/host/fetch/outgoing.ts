// A request as HTTP/1.1 writes it.

import { invalidArgType } from "../errors/codes.ts";
import { isFieldValue, isToken } from "../http/syntax.ts";
import type { Stream } from "../stream/types.ts";
import type { UrlRecord } from "../url/record.ts";
import type { Feed } from "./body.ts";
import { type Content, isBytes, sizeOf, viewOf } from "./bytes.ts";
import {
  InvalidArgumentError,
  NotSupportedError,
  RequestContentLengthMismatchError,
} from "./errors.ts";
import type { Field, HeaderList } from "./header-list.ts";
import { isNumeral, listItems } from "./syntax.ts";
import { pathAndQuery } from "./urls.ts";

/** These get a Content-Length even if it is zero. */
const METHODS_WITH_PAYLOAD = ["POST", "PUT", "PATCH", "QUERY", "PROPFIND", "PROPPATCH"];
/** These would contradict how we frame the message or use the connection. */
const REFUSED_HEADERS = ["transfer-encoding", "keep-alive", "upgrade"];

function invalidHeader(name: string): Error {
  return new InvalidArgumentError(`invalid ${name} header`);
}

function toContent(chunk: unknown): Content {
  const content = typeof chunk === "string" || isBytes(chunk) ? chunk : viewOf(chunk);
  if (content !== undefined) return content;
  throw invalidArgType("string", "of type string or an instance of Buffer or ArrayBuffer", chunk);
}

/** Writes the text of the protocol around some content, and waits until the system has taken it. */
function write(socket: Stream, before: string, content: Content, after: string): Promise<void> {
  return new Promise((resolve) => {
    socket.cork();
    if (before !== "") socket.write(before, "latin1");
    if (content.length > 0) socket.write(content, "utf8");
    // A failure reaches the connection's tenant as the socket's error.
    socket.write(after, "latin1", () => resolve());
    socket.uncork();
  });
}

export class Outgoing {
  readonly url: UrlRecord;
  readonly method: string;
  /** The protocol to switch to, if any. */
  readonly upgrade: string | undefined;
  /** Whether the connection is to serve no other request. */
  closes: boolean;
  /** Whether all has been handed to the socket. */
  isSent = false;
  #content: Content = "";
  #feed: Feed<unknown> | undefined = undefined;
  #declaredLength: number | undefined = undefined;
  #lines = "";
  #isCancelled = false;

  /** Throws for a header that cannot be sent. */
  constructor(url: UrlRecord, method: string, headers: HeaderList, upgrade: string | undefined) {
    this.url = url;
    this.method = method;
    this.upgrade = upgrade;
    // Some servers send a body in answer to HEAD, which would be taken for the next response.
    this.closes = method === "HEAD";
    headers.fields.forEach((field, key) => this.#addHeader(key, field));
  }

  setContent(content: Content): void {
    this.#content = content;
  }

  setFeed(feed: Feed<unknown>): void {
    this.#feed = feed;
  }

  /** Stops reading the body. */
  cancel(reason: unknown): void {
    this.#feed?.cancel(reason);
    this.#feed = undefined;
    this.#isCancelled = true;
  }

  async send(socket: Stream, onProgress: () => void): Promise<void> {
    const first = await this.#nextChunk();
    if (first === undefined) this.#sendWhole(socket);
    else await this.#sendInPieces(socket, first, onProgress);
  }

  #addHeader(key: string, { name, value }: Field): void {
    if (!isFieldValue(value)) throw invalidHeader(name);
    if (REFUSED_HEADERS.includes(key)) throw invalidHeader(key);
    if (key === "expect") throw new NotSupportedError("expect header not supported");
    if (key === "content-length") {
      if (!isNumeral(value)) throw invalidHeader(key);
      this.#declaredLength = Number(value);
    } else if (key === "connection") {
      const options = listItems(value);
      if (!options.every(isToken)) throw invalidHeader(key);
      this.closes ||= options.includes("close");
    } else if (key !== "host") this.#lines += `${name}: ${value}\r\n`;
  }

  #head(framing: string): string {
    const start = `${this.method} ${pathAndQuery(this.url)} HTTP/1.1\r\n`;
    const lasting = this.closes ? "close" : "keep-alive";
    const use = this.upgrade === undefined ? lasting : `upgrade\r\nupgrade: ${this.upgrade}`;
    const host = this.url.hostAndPort();
    return `${start}host: ${host}\r\nconnection: ${use}\r\n${this.#lines}${framing}\r\n`;
  }

  #sendWhole(socket: Stream): void {
    const size = sizeOf(this.#content);
    const hasLength = size > 0 || METHODS_WITH_PAYLOAD.includes(this.method);
    if (hasLength && size !== (this.#declaredLength ?? size)) {
      throw new RequestContentLengthMismatchError();
    }
    void write(
      socket,
      this.#head(hasLength ? `content-length: ${size}\r\n` : ""),
      this.#content,
      "",
    );
    this.isSent = true;
  }

  async #sendInPieces(socket: Stream, first: Content, onProgress: () => void): Promise<void> {
    const length = this.#declaredLength;
    const framing =
      length === undefined ? "transfer-encoding: chunked" : `content-length: ${length}`;
    let head = this.#head(framing + "\r\n");
    let sent = 0;
    for (let chunk: Content | undefined = first; chunk; chunk = await this.#nextChunk()) {
      const size = sizeOf(chunk);
      sent += size;
      if (length === undefined)
        await write(socket, `${head}${size.toString(16)}\r\n`, chunk, "\r\n");
      else if (sent <= length) await write(socket, head, chunk, "");
      else break;
      head = "";
      onProgress();
    }
    if (length === undefined) socket.write("0\r\n\r\n", "latin1");
    else if (sent !== length) throw new RequestContentLengthMismatchError();
    this.isSent = true;
  }

  /** Never an empty one, which would end a chunked body. */
  async #nextChunk(): Promise<Content | undefined> {
    while (this.#feed !== undefined) {
      const chunk = await this.#feed.read();
      if (chunk === undefined) break;
      const content = toContent(chunk);
      if (content.length > 0) return content;
    }
    // Otherwise the server would take the part that it has for the whole.
    if (this.#isCancelled) throw new Error("the request was cancelled");
    this.#feed = undefined;
    return undefined;
  }
}
