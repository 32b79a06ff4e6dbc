// Fetching over HTTP: one exchange after another, until a response is not a redirect.

import type { AbortSignal } from "../web/abort.ts";
import { Body, type Feed } from "./body.ts";
import { Connection } from "./connection.ts";
import { acceptedEncodings, decoded } from "./decoding.ts";
import { headersToSend } from "./default-headers.ts";
import { exchange, type Reply } from "./exchange.ts";
import { Outgoing } from "./outgoing.ts";
import { takeConnection } from "./pool.ts";
import { checkPort } from "./ports.ts";
import { redirected } from "./redirects.ts";
import type { RequestState } from "./request-state.ts";
import { allowsBody, isRedirect, ResponseState } from "./response-state.ts";
import { originOf, withoutFragment } from "./urls.ts";

const MOST_REDIRECTS = 20;
const PROXY_AUTHENTICATION_REQUIRED = 407;
const MISDIRECTED_REQUEST = 421;

/** The body as the program reads it. An abort counts even after the last byte has come. */
class ResponseFeed implements Feed {
  readonly #feed: Feed;
  readonly #signal: AbortSignal | null;
  #failure: TypeError | undefined = undefined;

  constructor(feed: Feed, signal: AbortSignal | null) {
    this.#feed = feed;
    this.#signal = signal;
  }

  async read(): Promise<Uint8Array | undefined> {
    try {
      this.#signal?.throwIfAborted();
      return await this.#feed.read();
    } catch (cause) {
      this.#feed.cancel(cause);
      throw this.#explain(cause);
    }
  }

  cancel(reason: unknown): void {
    this.#feed.cancel(reason);
  }

  watch(onFailure: (error: unknown) => void): void {
    this.#feed.watch?.((cause) => onFailure(this.#explain(cause)));
  }

  #explain(cause: unknown): unknown {
    if (this.#signal?.aborted) return this.#signal.reason;
    return (this.#failure ??= new TypeError("terminated", { cause }));
  }
}

function outgoingFor(request: RequestState): Outgoing {
  checkPort(request.url);
  const headers = headersToSend(request, acceptedEncodings(request.url));
  const outgoing = new Outgoing(request.url, request.method, headers, undefined);
  const body = request.body;
  if (body?.content !== undefined) outgoing.setContent(body.content);
  else if (body !== null) outgoing.setFeed(body.open());
  return outgoing;
}

async function send(request: RequestState, signal: AbortSignal | null): Promise<Reply> {
  signal?.throwIfAborted();
  const reply = await exchange(outgoingFor(request), takeConnection(request.url), signal);
  const canRepeat = request.body === null || request.body.content !== undefined;
  if (reply.status !== MISDIRECTED_REQUEST || !canRepeat) return reply;
  reply.body.cancel(undefined);
  return exchange(outgoingFor(request), new Connection(request.url), signal);
}

function isToBeFollowed(reply: Reply, mode: string): boolean {
  if (!isRedirect(reply.status) || mode === "manual") return false;
  return mode === "error" || reply.headers.has("location");
}

function responseOf(
  request: RequestState,
  reply: Reply,
  signal: AbortSignal | null,
): ResponseState {
  const response = new ResponseState(reply.status, reply.statusText, reply.headers);
  response.url = withoutFragment(request.url);
  if (reply.status === PROXY_AUTHENTICATION_REQUIRED) {
    reply.body.cancel(undefined);
    throw new Error();
  }
  if (request.method === "HEAD" || !allowsBody(reply.status)) reply.body.cancel(undefined);
  else {
    const feed = new ResponseFeed(decoded(reply.body, reply.headers), signal);
    response.body = new Body(undefined, undefined, feed);
  }
  return response;
}

export async function fetchOverHttp(
  first: RequestState,
  signal: AbortSignal | null,
): Promise<ResponseState> {
  let request = first;
  let hasLeftOrigin = false;
  for (let redirects = 0; ; redirects++) {
    const reply = await send(request, signal);
    if (!isToBeFollowed(reply, request.redirect)) {
      const response = responseOf(request, reply, signal);
      response.type = hasLeftOrigin ? "cors" : "basic";
      response.isRedirected = redirects > 0;
      return response;
    }
    reply.body.cancel(undefined);
    if (request.redirect === "error") throw new Error("unexpected redirect");
    if (redirects === MOST_REDIRECTS) throw new Error("redirect count exceeded");
    request = redirected(request, reply.status, reply.headers);
    hasLeftOrigin ||= originOf(request.url) !== originOf(first.url);
  }
}
