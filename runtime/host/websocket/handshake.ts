// The opening handshake of RFC 6455.

import { Digest } from "../crypto/digest.ts";
import { decode, randomBytes } from "../fetch/bytes.ts";
import { headersToSend } from "../fetch/default-headers.ts";
import { type Reply, SWITCHING_PROTOCOLS } from "../fetch/exchange.ts";
import type { HeaderList } from "../fetch/header-list.ts";
import { Outgoing } from "../fetch/outgoing.ts";
import { checkPort } from "../fetch/ports.ts";
import { RequestState } from "../fetch/request-state.ts";
import { listItems } from "../fetch/syntax.ts";
import type { UrlRecord } from "../url/record.ts";

const KEY_SIZE = 16;
const KEY_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

function acceptanceOf(key: string): string {
  const digest = Digest.named("sha1") as Digest;
  digest.addText(key + KEY_SUFFIX, "latin1");
  return decode(digest.result(), "base64");
}

export class Handshake {
  readonly #key = decode(randomBytes(KEY_SIZE), "base64");
  readonly #protocols: readonly string[];

  constructor(protocols: readonly string[]) {
    this.#protocols = protocols;
  }

  request(url: UrlRecord, headers: HeaderList): Outgoing {
    checkPort(url);
    headers.append("sec-websocket-key", this.#key);
    headers.append("sec-websocket-version", "13");
    for (const protocol of this.#protocols) headers.append("sec-websocket-protocol", protocol);
    const request = new RequestState(url, headers);
    request.mode = "websocket";
    request.cache = "no-store";
    return new Outgoing(url, "GET", headersToSend(request, "gzip, deflate"), "websocket");
  }

  /** The protocol that the server chose, which is empty if none was offered. Undefined if it did not agree. */
  agreedProtocol({ status, headers }: Reply): string | undefined {
    const protocol = headers.get("sec-websocket-protocol");
    const agrees =
      status === SWITCHING_PROTOCOLS &&
      headers.get("upgrade")?.toLowerCase() === "websocket" &&
      listItems(headers.get("connection")).includes("upgrade") &&
      headers.get("sec-websocket-accept") === acceptanceOf(this.#key) &&
      !headers.has("sec-websocket-extensions") &&
      (protocol === null ? this.#protocols.length === 0 : this.#protocols.includes(protocol));
    return agrees ? (protocol ?? "") : undefined;
  }
}
