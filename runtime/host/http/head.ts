// @hot
// The head of a message: its first line, and what its fields say of the body and the connection.

import { Fault } from "./faults.ts";
import { isFieldValue, isNamed, isTarget, listHas, withoutBlanks } from "./syntax.ts";
import { METHODS } from "./tables.ts";

const VERSION_LENGTH = "HTTP/1.1".length;
const VERSIONS = ["1.1", "1.0", "0.9", "2.0"];
/** A copy, since the exported list is the program's to change. */
const KNOWN_METHODS = METHODS.slice();

export const NO_LENGTH = -1;

function isDigits(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (text[i] < "0" || text[i] > "9") return false;
  return text !== "";
}

function badMethod(line: string): Fault {
  const startsWell = KNOWN_METHODS.some((method) => line.startsWith(method));
  return new Fault(
    "INVALID_METHOD",
    startsWell ? "Expected space after method" : "Invalid method encountered",
  );
}

function badProtocol(): Fault {
  return new Fault("INVALID_CONSTANT", "Expected HTTP/, RTSP/ or ICE/");
}

/** Lets a peer that speaks something else be refused without waiting for a whole line. */
export function checkOpening(start: string, isRequest: boolean): Fault | undefined {
  const fits = (word: string): boolean => word.startsWith(start) || start.startsWith(word);
  if (!isRequest) return fits("HTTP/") ? undefined : badProtocol();
  return KNOWN_METHODS.some((method) => fits(method + " ")) ? undefined : badMethod(start);
}

function checkTarget(method: string, url: string): Fault | undefined {
  if (url[0] !== "/" && url[0] !== "*" && method !== "CONNECT") {
    const scheme = url.slice(0, Math.max(url.indexOf("://"), 0)).toLowerCase();
    const isLetter = (unit: string): boolean => unit >= "a" && unit <= "z";
    if (!isLetter(url[0].toLowerCase()))
      return new Fault("INVALID_URL", "Unexpected start char in url");
    if (scheme === "" || !scheme.split("").every(isLetter))
      return new Fault("INVALID_URL", "Invalid characters in url");
  }
  for (let i = 0; i < url.length; i++)
    if (url.charCodeAt(i) >= 0x7f) return new Fault("INVALID_URL", "Invalid char in url path");
  return isTarget(url) ? undefined : new Fault("INVALID_URL", "Invalid char in url path");
}

export class Head {
  method = "";
  url = "";
  statusCode = 0;
  statusMessage = "";
  major = 0;
  minor = 9;
  /** Names and values in turn. */
  readonly fields: string[] = [];
  contentLength = NO_LENGTH;
  hasTransferEncoding = false;
  isChunked = false;
  hasHost = false;
  hasExpectation = false;
  private asksToClose = false;
  private asksToKeepAlive = false;
  private asksToUpgrade = false;
  private namesUpgrade = false;

  readRequestLine(line: string): Fault | undefined {
    const space = line.indexOf(" ");
    const name = line.slice(0, Math.max(space, 0));
    const method = name === "GET" ? "GET" : KNOWN_METHODS.find((known) => known === name);
    if (method === undefined) return badMethod(line);
    let start = space + 1;
    while (line[start] === " ") start++;
    if (start === line.length) return new Fault("INVALID_URL", "Unexpected start char in url");
    const end = line.indexOf(" ", start);
    this.method = method;
    this.url = end < 0 ? line.slice(start) : line.slice(start, end);
    const fault = checkTarget(method, this.url);
    if (fault !== undefined || end < 0) return fault;
    start = end + 1;
    while (line[start] === " ") start++;
    const version = line.slice(start);
    if (version.length <= VERSION_LENGTH) return this.readVersion(version);
    return (
      this.readVersion(version.slice(0, VERSION_LENGTH)) ??
      new Fault("INVALID_VERSION", "Expected CRLF after version")
    );
  }

  readStatusLine(line: string): Fault | undefined {
    const fault = this.readVersion(line.slice(0, VERSION_LENGTH));
    if (fault !== undefined) return fault;
    if (line[VERSION_LENGTH] !== " ")
      return new Fault("INVALID_VERSION", "Expected space after version");
    const code = line.slice(VERSION_LENGTH + 1, VERSION_LENGTH + 4);
    if (code.length < 3 || !isDigits(code))
      return new Fault("INVALID_STATUS", "Invalid status code");
    const rest = line.slice(VERSION_LENGTH + 4);
    if (rest !== "" && rest[0] !== " ")
      return new Fault("INVALID_STATUS", "Invalid response status");
    this.statusCode = Number(code);
    this.statusMessage = rest.slice(1);
    return rest.includes("\r") && !isFieldValue(rest)
      ? new Fault("STRICT", "Expected LF after CR")
      : undefined;
  }

  private readVersion(text: string): Fault | undefined {
    if (text !== "HTTP/1.1") {
      if (!text.startsWith("HTTP/")) return badProtocol();
      if (!isDigits(text.slice(5, 6))) return new Fault("INVALID_VERSION", "Invalid major version");
      if (text[6] !== ".") return new Fault("INVALID_VERSION", "Expected dot");
      if (!isDigits(text.slice(7))) return new Fault("INVALID_VERSION", "Invalid minor version");
      if (!VERSIONS.includes(text.slice(5)))
        return new Fault("INVALID_VERSION", "Invalid HTTP version");
    }
    this.major = text.charCodeAt(5) - 0x30;
    this.minor = text.charCodeAt(7) - 0x30;
    return undefined;
  }

  noteField(name: string, value: string, isLenient: boolean): Fault | undefined {
    if (isNamed(name, "host")) this.hasHost = true;
    else if (isNamed(name, "content-length")) return this.noteLength(value, isLenient);
    else if (isNamed(name, "connection") || isNamed(name, "proxy-connection"))
      this.noteConnection(value);
    else if (isNamed(name, "transfer-encoding")) return this.noteEncoding(value, isLenient);
    else if (isNamed(name, "upgrade")) this.namesUpgrade ||= value !== "";
    else if (isNamed(name, "expect")) this.hasExpectation = true;
    return undefined;
  }

  private noteConnection(value: string): void {
    this.asksToKeepAlive ||= listHas(value, "keep-alive");
    this.asksToClose ||= listHas(value, "close");
    this.asksToUpgrade ||= listHas(value, "upgrade");
  }

  // Whatever two parties might frame differently is refused, since that is how requests are smuggled.

  private noteLength(value: string, isLenient: boolean): Fault | undefined {
    if (this.hasTransferEncoding && !isLenient)
      return new Fault(
        "INVALID_CONTENT_LENGTH",
        "Content-Length can't be present with Transfer-Encoding",
      );
    if (value === "") return new Fault("INVALID_CONTENT_LENGTH", "Empty Content-Length");
    if (this.contentLength !== NO_LENGTH)
      return new Fault("UNEXPECTED_CONTENT_LENGTH", "Duplicate Content-Length");
    if (!isDigits(value))
      return new Fault("INVALID_CONTENT_LENGTH", "Invalid character in Content-Length");
    this.contentLength = Number(value);
    return this.contentLength >= 2 ** 64
      ? new Fault("INVALID_CONTENT_LENGTH", "Content-Length overflow")
      : undefined;
  }

  private noteEncoding(value: string, isLenient: boolean): Fault | undefined {
    if (this.contentLength !== NO_LENGTH && !isLenient)
      return new Fault(
        "INVALID_TRANSFER_ENCODING",
        "Transfer-Encoding can't be present with Content-Length",
      );
    if (value === "") return undefined;
    this.hasTransferEncoding = true;
    for (const coding of value.split(",")) {
      if (this.isChunked && this.method !== "" && !isLenient)
        return new Fault("INVALID_TRANSFER_ENCODING", "Invalid `Transfer-Encoding` header value");
      this.isChunked = isNamed(withoutBlanks(coding), "chunked");
    }
    return undefined;
  }

  /** Whether the connection goes on in another protocol. */
  isUpgrade(): boolean {
    if (this.method === "CONNECT") return true;
    return (
      this.namesUpgrade && this.asksToUpgrade && (this.method !== "" || this.statusCode === 101)
    );
  }

  /** Whether it is a response of a kind that has no body. */
  forbidsBody(): boolean {
    const status = this.statusCode;
    return (status >= 100 && status < 200) || status === 204 || status === 304;
  }

  /** Whether only the end of the connection can end its body. */
  isUnframed(): boolean {
    if (this.method !== "" || this.isChunked || this.forbidsBody()) return false;
    return this.hasTransferEncoding || this.contentLength === NO_LENGTH;
  }

  /** Apart from what `isUnframed` says. */
  keepsAlive(): boolean {
    return this.major > 0 && this.minor > 0 ? !this.asksToClose : this.asksToKeepAlive;
  }
}
