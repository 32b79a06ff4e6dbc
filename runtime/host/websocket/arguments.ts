// The arguments of WebSocket's constructor and of its `close`.

import { toScalarString } from "../fetch/arguments.ts";
import { sizeOf } from "../fetch/bytes.ts";
import type { HeaderList } from "../fetch/header-list.ts";
import { headerListFrom } from "../fetch/headers.ts";
import { isToken } from "../http/syntax.ts";
import { parseUrl } from "../url/parser.ts";
import type { UrlRecord } from "../url/record.ts";
import { DOMException } from "../web/dom-exception.ts";
import { isIterable, isObjectLike } from "../web/interfaces.ts";
import { LONGEST_CONTROL_PAYLOAD, NO_STATUS, NORMAL_CLOSURE } from "./frames.ts";
import type { Closure } from "./session.ts";

/** Node's own form of the second argument. */
interface Init {
  protocols?: unknown;
  headers?: unknown;
  dispatcher?: unknown;
}

const LONGEST_REASON = LONGEST_CONTROL_PAYLOAD - 2;

function syntaxError(message: string): DOMException {
  return new DOMException(message, "SyntaxError");
}

export function toSocketUrl(value: unknown): UrlRecord {
  const url = parseUrl(toScalarString(value), null);
  if (url === null) throw syntaxError("TypeError: Invalid URL");
  if (url.scheme === "http") url.scheme = "ws";
  if (url.scheme === "https") url.scheme = "wss";
  if (url.scheme !== "ws" && url.scheme !== "wss") throw syntaxError("expected a ws: or wss: url");
  if (url.fragment !== null) throw syntaxError("hash");
  return url;
}

function toProtocols(value: unknown = []): string[] {
  const protocols = isIterable(value) ? [...value].map(toScalarString) : [toScalarString(value)];
  const distinct = new Set(protocols.map((protocol) => protocol.toLowerCase()));
  if (distinct.size === protocols.length && protocols.every(isToken)) return protocols;
  throw syntaxError("Invalid Sec-WebSocket-Protocol value");
}

export function toOffer(value: unknown): { protocols: string[]; headers: HeaderList } {
  const init: Init = isObjectLike(value) && !isIterable(value) ? value : { protocols: value };
  if (init.dispatcher) throw new Error("the `dispatcher` option of `WebSocket` is not implemented");
  return {
    protocols: toProtocols(init.protocols),
    headers: headerListFrom(init.headers ?? undefined),
  };
}

function toCloseCode(value: unknown): number {
  const code = Math.round(Number(value));
  if (code === NORMAL_CLOSURE || (code >= 3000 && code <= 4999)) return code;
  throw new DOMException("invalid code", "InvalidAccessError");
}

export function toClosure(givenCode: unknown, givenReason: unknown = ""): Closure {
  const reason = toScalarString(givenReason);
  const implied = reason === "" ? NO_STATUS : NORMAL_CLOSURE;
  const code = givenCode === undefined ? implied : toCloseCode(givenCode);
  const size = sizeOf(reason);
  if (size <= LONGEST_REASON) return { code, reason };
  throw syntaxError(`Reason must be less than ${LONGEST_REASON} bytes; received ${size}`);
}
