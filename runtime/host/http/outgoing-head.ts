// @hot
// Writing a message's head, which settles how its body is framed and whether the connection is kept.

import { codedError, invalidArgValue } from "../errors/codes.ts";
import { type HeaderValue, OUT, type Outgoing } from "./outgoing-state.ts";
import { isNamed, listHas, validateHeaderName, validateHeaderValue } from "./syntax.ts";

/** An object, a list of pairs, or a list of names and values in turn. */
export type GivenHeaders = Record<string, HeaderValue> | unknown[];

let dateLine = "";
let dateLineEnd = 0;

function currentDateLine(): string {
  const now = Date.now();
  if (now >= dateLineEnd || now < dateLineEnd - 1000) {
    dateLine = `Date: ${new Date(now).toUTCString()}\r\n`;
    dateLineEnd = now - (now % 1000) + 1000;
  }
  return dateLine;
}

class HeadWriter {
  private readonly message: Outgoing;
  text: string;
  hasConnection = false;
  hasLength = false;
  hasEncoding = false;
  hasDate = false;
  hasExpectation = false;
  hasTrailer = false;
  /** Whether the values are those of `setHeader`, which has checked all but what is in lists. */
  areChecked = false;

  constructor(message: Outgoing, firstLine: string) {
    this.message = message;
    this.text = firstLine;
  }

  addAll(headers: GivenHeaders): void {
    if (!Array.isArray(headers)) {
      const names = Object.keys(headers);
      for (let i = 0; i < names.length; i++) this.addUnchecked(names[i], headers[names[i]]);
    } else if (Array.isArray(headers[0])) {
      for (const pair of headers as [string, HeaderValue][]) this.addUnchecked(pair[0], pair[1]);
    } else {
      if (headers.length % 2 !== 0) throw invalidArgValue("headers", headers);
      for (let i = 0; i < headers.length; i += 2)
        this.addUnchecked(headers[i], headers[i + 1] as HeaderValue);
    }
  }

  private addUnchecked(name: unknown, value: HeaderValue): void {
    validateHeaderName(name);
    this.add(name, value);
  }

  add(name: string, value: HeaderValue): void {
    if (!Array.isArray(value)) return this.addLine(name, value as string | number);
    this.areChecked = false;
    const isOneLine =
      (value.length > 1 && isNamed(name, "cookie")) ||
      this.message[OUT].uniqueNames?.includes(name.toLowerCase());
    if (isOneLine) this.addLine(name, value.join("; "));
    else for (const each of value) this.addLine(name, each);
  }

  /** What is checked is what is written, though the program may have changed a list since it set it. */
  private addLine(name: string, value: string | number): void {
    const text = value === undefined ? value : `${value}`;
    if (!this.areChecked || text !== value) validateHeaderValue(name, text);
    this.text += name + ": " + text + "\r\n";
    const message = this.message;
    if (isNamed(name, "content-length")) {
      this.hasLength = true;
      message._contentLength = Number(value);
      message._removedContLen = false;
    } else if (isNamed(name, "connection")) {
      this.hasConnection = true;
      message._removedConnection = false;
      if (listHas(text, "close")) message._last = true;
      else message.shouldKeepAlive = true;
    } else if (isNamed(name, "transfer-encoding")) {
      this.hasEncoding = true;
      message._removedTE = false;
      message.chunkedEncoding ||= listHas(text, "chunked");
    } else if (isNamed(name, "keep-alive")) message._defaultKeepAlive = false;
    else if (isNamed(name, "date")) this.hasDate = true;
    else if (isNamed(name, "expect")) this.hasExpectation = true;
    else if (isNamed(name, "trailer")) this.hasTrailer = true;
  }
}

function keepAliveLine(message: Outgoing): string {
  if (!message._keepAliveTimeout || !message._defaultKeepAlive) return "";
  const most = message._maxRequestsPerSocket > 0 ? `, max=${message._maxRequestsPerSocket}` : "";
  return `Keep-Alive: timeout=${Math.floor(message._keepAliveTimeout / 1000)}${most}\r\n`;
}

function connectionLines(message: Outgoing, head: HeadWriter): string {
  if (message._removedConnection) message._last = !message.shouldKeepAlive;
  if (message._removedConnection || head.hasConnection) return "";
  const isFramed = head.hasLength || message.useChunkedEncodingByDefault || message.agent;
  if (!message.shouldKeepAlive || !isFramed) message._last = true;
  else if (!message.maxRequestsOnConnectionReached)
    return "Connection: keep-alive\r\n" + keepAliveLine(message);
  return "Connection: close\r\n";
}

/** For a message whose program has given neither a length nor an encoding. */
function framingLine(message: Outgoing, head: HeadWriter): string {
  if (!message._hasBody) {
    message.chunkedEncoding = false;
    return "";
  }
  if (message.useChunkedEncodingByDefault) {
    const knowsLength = typeof message._contentLength === "number" && !message._removedContLen;
    if (knowsLength && !head.hasTrailer) return `Content-Length: ${message._contentLength}\r\n`;
    if (!message._removedTE) {
      message.chunkedEncoding = true;
      return "Transfer-Encoding: chunked\r\n";
    }
  }
  message._last = true;
  return "";
}

/** Takes the headers that have been set, unless others are given. */
export function settleHead(
  message: Outgoing,
  firstLine: string,
  given: GivenHeaders | undefined,
): void {
  const head = new HeadWriter(message, firstLine);
  head.areChecked = !given;
  if (given) head.addAll(given);
  else message[OUT].fields?.forEach(({ name, value }) => head.add(name, value));
  if (message.sendDate && !head.hasDate) head.text += currentDateLine();
  // A last chunk after one of these would be taken for the start of the next response.
  if (message.chunkedEncoding && (message.statusCode === 204 || message.statusCode === 304))
    message.chunkedEncoding = message.shouldKeepAlive = false;
  head.text += connectionLines(message, head);
  if (!head.hasLength && !head.hasEncoding) head.text += framingLine(message, head);
  if (head.hasTrailer && !message.chunkedEncoding)
    throw codedError(
      "ERR_HTTP_TRAILER_INVALID",
      "Trailers are invalid with this transfer encoding",
    );
  message._header = head.text + "\r\n";
  message._headerSent = false;
  if (head.hasExpectation) message._send("");
}
