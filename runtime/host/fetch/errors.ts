// The causes that Node's fetch gives for its failures. Programs tell them apart by `code`.

import type { Transport } from "../io/transport.ts";

export class UndiciError extends Error {
  declare code: string;

  constructor(name: string, code: string, message: string) {
    super(message);
    this.name = name;
    this.code = code;
  }
}

export class InvalidArgumentError extends UndiciError {
  constructor(message: string) {
    super("InvalidArgumentError", "UND_ERR_INVALID_ARG", message);
  }
}

export class NotSupportedError extends UndiciError {
  constructor(message: string) {
    super("NotSupportedError", "UND_ERR_NOT_SUPPORTED", message);
  }
}

export class ConnectTimeoutError extends UndiciError {
  constructor(address: string, milliseconds: number) {
    const facts = `attempted address: ${address}, timeout: ${milliseconds}ms`;
    super("ConnectTimeoutError", "UND_ERR_CONNECT_TIMEOUT", `Connect Timeout Error (${facts})`);
  }
}

export class HeadersTimeoutError extends UndiciError {
  constructor() {
    super("HeadersTimeoutError", "UND_ERR_HEADERS_TIMEOUT", "Headers Timeout Error");
  }
}

export class BodyTimeoutError extends UndiciError {
  constructor() {
    super("BodyTimeoutError", "UND_ERR_BODY_TIMEOUT", "Body Timeout Error");
  }
}

export class HeadersOverflowError extends UndiciError {
  constructor() {
    super("HeadersOverflowError", "UND_ERR_HEADERS_OVERFLOW", "Headers Overflow Error");
  }
}

export class RequestContentLengthMismatchError extends UndiciError {
  constructor() {
    super(
      "RequestContentLengthMismatchError",
      "UND_ERR_REQ_CONTENT_LENGTH_MISMATCH",
      "Request body length does not match content-length header",
    );
  }
}

export class ResponseContentLengthMismatchError extends UndiciError {
  constructor() {
    super(
      "ResponseContentLengthMismatchError",
      "UND_ERR_RES_CONTENT_LENGTH_MISMATCH",
      "Response body length does not match content-length header",
    );
  }
}

export class SocketError extends UndiciError {
  declare socket: object;

  constructor(message: string, transport: Transport | null) {
    super("SocketError", "UND_ERR_SOCKET", message);
    const local = transport?.address(false);
    const remote = transport?.address(true);
    this.socket = {
      localAddress: local?.address,
      localPort: local?.port,
      remoteAddress: remote?.address,
      remotePort: remote?.port,
      remoteFamily: remote?.family,
      timeout: undefined,
      bytesWritten: transport?.bytesWritten,
      bytesRead: transport?.bytesRead,
    };
  }
}

export class HTTPParserError extends Error {
  declare code: undefined;
  /** What had not been parsed. */
  declare data: string;

  constructor(reason: string, data: string) {
    super(`Response does not match the HTTP/1.1 protocol (${reason})`);
    this.name = "HTTPParserError";
    this.code = undefined;
    this.data = data;
  }
}
