// The function `fetch`, and what all schemes share.

import type { AbortSignal } from "../web/abort.ts";
import { Body } from "./body.ts";
import type { fetchData } from "./data-urls.ts";
import { fetchOverHttp } from "./http.ts";
import type { checkIntegrity } from "./integrity.ts";
import type { RequestState } from "./request-state.ts";
import { requestStateFrom } from "./request.ts";
import type { ResponseState } from "./response-state.ts";
import { Response } from "./response.ts";
import type { followerOf } from "./signals.ts";
import { isHttp, withoutFragment } from "./urls.ts";

/** Going on without it could bypass a proxy or a check of certificates. */
const NO_DISPATCHER =
  "the `dispatcher` option of `fetch` is not implemented: use node:https with an agent";

function fetchLocally(request: RequestState): ResponseState {
  const { url } = request;
  if (url.scheme === "about") throw new Error("about scheme is not supported");
  if (url.scheme === "file") throw new Error("not implemented... yet...");
  if (url.scheme === "blob") throw new Error("invalid method");
  if (url.scheme !== "data") throw new Error("unknown scheme");
  const response = hostExport<typeof fetchData>("fetch/data-urls.ts", "fetchData")(url);
  if (request.method === "HEAD") response.body = null;
  response.type = "basic";
  response.url = withoutFragment(url);
  return response;
}

/** The body is held back until all of it has been checked. */
async function verify(response: ResponseState, integrity: string): Promise<void> {
  if (response.body === null) throw new Error();
  const content = await response.body.readAll();
  hostExport<typeof checkIntegrity>("fetch/integrity.ts", "checkIntegrity")(content, integrity);
  response.body = new Body(content, undefined);
}

async function respond(request: RequestState, signal: AbortSignal | null): Promise<ResponseState> {
  const response = isHttp(request.url)
    ? await fetchOverHttp(request, signal)
    : fetchLocally(request);
  if (request.integrity !== "") await verify(response, request.integrity);
  response.headers.isImmutable = true;
  return response;
}

/** Our own, so that listening to it costs the same however many requests share the program's. */
function signalFor(request: RequestState): AbortSignal | null {
  if (request.signal === null) return null;
  return hostExport<typeof followerOf>("fetch/signals.ts", "followerOf")(request.signal);
}

export async function fetch(input: unknown, init: unknown = undefined): Promise<Response> {
  const request = requestStateFrom(input, init);
  if (request.hasDispatcher) throw new Error(NO_DISPATCHER);
  const signal = signalFor(request);
  try {
    signal?.throwIfAborted();
    const response = await respond(request, signal);
    signal?.throwIfAborted();
    return new Response(response);
  } catch (cause) {
    const error = signal?.aborted ? signal.reason : new TypeError("fetch failed", { cause });
    request.body?.discard(error);
    throw error;
  }
}
