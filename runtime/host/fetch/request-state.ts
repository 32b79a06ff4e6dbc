// A request as the Fetch standard models it.

import type { UrlRecord } from "../url/record.ts";
import type { AbortSignal } from "../web/abort.ts";
import type { Body } from "./body.ts";
import type { HeaderList } from "./header-list.ts";

/** The referrer of a request that names none. */
export const CLIENT = "about:client";

export class RequestState {
  readonly url: UrlRecord;
  readonly headers: HeaderList;
  method = "GET";
  body: Body | null = null;
  referrer = CLIENT;
  referrerPolicy = "";
  mode = "cors";
  credentials = "same-origin";
  cache = "default";
  redirect = "follow";
  integrity = "";
  keepalive = false;
  /** The signal that the program gave, which the request's own follows. */
  signal: AbortSignal | null = null;
  hasDispatcher = false;

  constructor(url: UrlRecord, headers: HeaderList) {
    this.url = url;
    this.headers = headers;
  }

  /** Takes all but the URL, the headers, the body and what concerns the referrer. */
  inherit(other: RequestState): void {
    this.method = other.method;
    this.mode = other.mode;
    this.credentials = other.credentials;
    this.cache = other.cache;
    this.redirect = other.redirect;
    this.integrity = other.integrity;
    this.keepalive = other.keepalive;
    this.signal = other.signal;
    this.hasDispatcher = other.hasDispatcher;
  }

  clone(): RequestState {
    const clone = new RequestState(this.url, this.headers.copy());
    clone.inherit(this);
    clone.referrer = this.referrer;
    clone.referrerPolicy = this.referrerPolicy;
    clone.body = this.body?.clone() ?? null;
    return clone;
  }
}
