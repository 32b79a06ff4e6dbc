// The headers that Node adds to a request, in its order.

import type { HeaderList } from "./header-list.ts";
import { refererFor } from "./referrer.ts";
import type { RequestState } from "./request-state.ts";

const CONDITIONS = [
  "if-modified-since",
  "if-none-match",
  "if-unmodified-since",
  "if-match",
  "if-range",
];

/** There is no cache here, but there may be one on the way. */
function addCacheControl(headers: HeaderList, mode: string): void {
  const isConditional = mode === "default" && CONDITIONS.some((key) => headers.has(key));
  if (mode === "no-cache") headers.setIfAbsent("cache-control", "max-age=0");
  else if (isConditional || mode === "no-store" || mode === "reload") {
    headers.setIfAbsent("pragma", "no-cache");
    headers.setIfAbsent("cache-control", "no-cache");
  }
}

/** `encodings` are those that the caller can decode. */
export function headersToSend(request: RequestState, encodings: string): HeaderList {
  const headers = request.headers.copy();
  headers.setIfAbsent("accept", "*/*");
  headers.setIfAbsent("accept-language", "*");
  const referer = refererFor(request.referrer, request.referrerPolicy, request.url);
  if (referer !== undefined) headers.setIfAbsent("referer", referer);
  headers.set("sec-fetch-mode", request.mode);
  headers.setIfAbsent("user-agent", "node");
  addCacheControl(headers, request.cache);
  // A range of compressed bytes could not be decoded.
  if (headers.has("range")) headers.append("accept-encoding", "identity");
  else headers.setIfAbsent("accept-encoding", encodings);
  return headers;
}
