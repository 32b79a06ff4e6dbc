// @hot
// ServerResponse.

import { codedError, codedRangeError, invalidArgValue } from "../errors/codes.ts";
import { validateObject } from "../errors/validators.ts";
import { inherit } from "../stream/basics.ts";
import type { Callback, Options, Stream } from "../stream/types.ts";
import type { Incoming } from "./incoming.ts";
import type { GivenHeaders } from "./outgoing-head.ts";
import { requireUnsent } from "./outgoing-headers.ts";
import { OUT, type Outgoing } from "./outgoing-state.ts";
import { closeMessage, OutgoingMessage } from "./outgoing.ts";
import {
  invalidCharacter,
  isFieldValue,
  listHas,
  validateHeaderName,
  validateHeaderValue,
} from "./syntax.ts";
import { STATUS_CODES } from "./tables.ts";

export interface ResponseConstructor {
  new (request: Incoming, options?: Options): Outgoing;
  prototype: Outgoing;
}

export const ServerResponse = function ServerResponse(
  this: Outgoing,
  request: Incoming,
  options?: Options,
): void {
  OutgoingMessage.call(this, options);
  if (request.method === "HEAD") this._hasBody = false;
  this.req = request;
  this.sendDate = true;
  this._sent100 = false;
  this._expect_continue = false;
  if (request.httpVersionMajor < 1 || request.httpVersionMinor < 1) {
    this.useChunkedEncodingByDefault = listHas(request.headers.te ?? "", "chunked");
    this.shouldKeepAlive = false;
  }
} as Function as ResponseConstructor;
inherit(ServerResponse, OutgoingMessage);

export function statusLine(code: number, text: string): string {
  return code === 200 && text === "OK" ? "HTTP/1.1 200 OK\r\n" : `HTTP/1.1 ${code} ${text}\r\n`;
}

export function statusText(code: number): string {
  return (STATUS_CODES as Record<number, string>)[code] || "unknown";
}

/** Listens for the close of a socket that `assignSocket` has been given. */
export function closeResponse(this: Stream): void {
  if (this._httpMessage) closeMessage(this._httpMessage);
}

export function takeSocket(response: Outgoing, socket: Stream): void {
  if (socket._httpMessage)
    throw codedError("ERR_HTTP_SOCKET_ASSIGNED", "ServerResponse has an already assigned socket");
  socket._httpMessage = response;
  response.socket = socket;
  response.emit("socket", socket);
  if (response.outputData.length > 0 || response.finished) response._flush();
}

const prototype = ServerResponse.prototype;

prototype.statusCode = 200;
prototype.statusMessage = undefined;

prototype.assignSocket = function (this: Outgoing, socket: Stream): void {
  if (!socket._httpMessage) socket.on("close", closeResponse);
  takeSocket(this, socket);
};

prototype.detachSocket = function (this: Outgoing, socket: Stream): void {
  socket.removeListener("close", closeResponse);
  socket._httpMessage = null;
  this.socket = null;
};

prototype.writeContinue = function (this: Outgoing, callback?: Callback): void {
  this._writeRaw("HTTP/1.1 100 Continue\r\n\r\n", "latin1", callback);
  this._sent100 = true;
};

prototype.writeProcessing = function (this: Outgoing, callback?: Callback): void {
  this._writeRaw("HTTP/1.1 102 Processing\r\n\r\n", "latin1", callback);
};

function checkedLink(link: unknown): string {
  if (typeof link === "string" && link.startsWith("<") && link.includes(">") && isFieldValue(link))
    return link;
  throw invalidArgValue(
    "hints",
    link,
    'must be an array or string of format "</styles.css>; rel=preload; as=style"',
  );
}

prototype.writeEarlyHints = function (
  this: Outgoing,
  hints: Record<string, unknown>,
  callback?: Callback,
): void {
  validateObject(hints, "hints");
  const links = hints.link ?? [];
  const link = Array.isArray(links) ? links.map(checkedLink).join(", ") : checkedLink(links);
  if (link === "") return;
  let head = `HTTP/1.1 103 Early Hints\r\nLink: ${link}\r\n`;
  for (const [name, value] of Object.entries(hints)) {
    const text = `${value}`;
    validateHeaderName(name);
    validateHeaderValue(name, text);
    if (name !== "link") head += `${name}: ${text}\r\n`;
  }
  this._writeRaw(head + "\r\n", "latin1", callback);
};

prototype._implicitHeader = function (this: Outgoing): void {
  this.writeHead(this.statusCode);
};

function mergeHeaders(response: Outgoing, headers: GivenHeaders): void {
  if (!Array.isArray(headers)) {
    for (const name of Object.keys(headers)) if (name) response.setHeader(name, headers[name]);
    return;
  }
  if (headers.length % 2 !== 0) throw invalidArgValue("headers", headers);
  for (let i = 0; i < headers.length; i += 2) response.removeHeader(headers[i]);
  for (let i = 0; i < headers.length; i += 2)
    if (headers[i]) response.appendHeader(headers[i], headers[i + 1]);
}

prototype.writeHead = function (
  this: Outgoing,
  status: number,
  second?: string | GivenHeaders,
  third?: GivenHeaders,
): Outgoing {
  requireUnsent(this, "write");
  const code = status | 0;
  if (code < 100 || code > 999)
    throw codedRangeError("ERR_HTTP_INVALID_STATUS_CODE", `Invalid status code: ${status}`);
  let headers = typeof second === "string" ? third : (third ?? second);
  this.statusMessage = typeof second === "string" ? second : this.statusMessage || statusText(code);
  this.statusCode = code;
  if (headers && this[OUT].fields !== undefined) {
    mergeHeaders(this, headers);
    headers = undefined;
  }
  const text = `${this.statusMessage}`;
  if (!isFieldValue(text)) throw invalidCharacter("statusMessage");
  if (code < 200 || code === 204 || code === 304) this._hasBody = false;
  // The client may send the body yet, or may not.
  if (this._expect_continue && !this._sent100) this.shouldKeepAlive = false;
  this._storeHeader(statusLine(code, text), headers);
  return this;
};
prototype.writeHeader = prototype.writeHead;
