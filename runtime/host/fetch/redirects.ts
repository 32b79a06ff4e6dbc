// The request that follows a redirect.

import { parseUrl } from "../url/parser.ts";
import type { UrlRecord } from "../url/record.ts";
import { decode, encode } from "./bytes.ts";
import type { HeaderList } from "./header-list.ts";
import { REFERRER_POLICIES } from "./request-init.ts";
import { RequestState } from "./request-state.ts";
import { listItems } from "./syntax.ts";
import { isHttp, originOf, urlError } from "./urls.ts";

const BODY_HEADERS = [
  "content-encoding",
  "content-language",
  "content-location",
  "content-type",
  "content-length",
];
const CREDENTIAL_HEADERS = ["authorization", "proxy-authorization", "cookie", "host"];

/** Servers send a location's other characters as UTF-8, which a header's value has byte by byte. */
function targetOf(location: string, base: UrlRecord): UrlRecord {
  const text = decode(encode(location, "latin1"), "utf8");
  const url = parseUrl(text, base);
  if (url === null) throw urlError(text, base.serialize());
  if (!isHttp(url)) throw new Error("URL scheme must be a HTTP(S) scheme");
  return url;
}

function checkMode(mode: string, target: UrlRecord, staysInOrigin: boolean): void {
  if (mode === "cors" && target.hasCredentials()) {
    throw new Error('cross origin not allowed for request mode "cors"');
  }
  if (mode === "same-origin" && !staysInOrigin) {
    throw new Error('request mode cannot be "same-origin"');
  }
}

function becomesGet(status: number, method: string): boolean {
  if (status === 303) return method !== "GET" && method !== "HEAD";
  return status < 303 && method === "POST";
}

function policyOf(headers: HeaderList): string | undefined {
  const named = listItems(headers.get("referrer-policy"));
  return named.findLast((policy) => policy !== "" && REFERRER_POLICIES.includes(policy));
}

/** `headers` are the response's, and have a location. */
export function redirected(
  request: RequestState,
  status: number,
  headers: HeaderList,
): RequestState {
  const url = targetOf(headers.get("location") as string, request.url);
  const staysInOrigin = originOf(url) === originOf(request.url);
  checkMode(request.mode, url, staysInOrigin);
  // A stream cannot be sent again. Node gives no reason.
  if (status !== 303 && request.body !== null && request.body.content === undefined)
    throw new Error();
  const next = new RequestState(url, request.headers.copy());
  next.inherit(request);
  next.referrer = request.referrer;
  next.referrerPolicy = policyOf(headers) ?? request.referrerPolicy;
  if (becomesGet(status, request.method)) {
    next.method = "GET";
    for (const key of BODY_HEADERS) next.headers.delete(key);
  } else next.body = request.body;
  if (!staysInOrigin) for (const key of CREDENTIAL_HEADERS) next.headers.delete(key);
  return next;
}
