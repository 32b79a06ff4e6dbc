// A response as the Fetch standard models it.

import type { Body } from "./body.ts";
import type { HeaderList } from "./header-list.ts";

export function allowsBody(status: number): boolean {
  return status !== 204 && status !== 205 && status !== 304;
}

export function isRedirect(status: number): boolean {
  return (status >= 301 && status <= 303) || status === 307 || status === 308;
}

export class ResponseState {
  readonly status: number;
  readonly statusText: string;
  readonly headers: HeaderList;
  body: Body | null = null;
  type = "default";
  url = "";
  isRedirected = false;

  constructor(status: number, statusText: string, headers: HeaderList) {
    this.status = status;
    this.statusText = statusText;
    this.headers = headers;
  }

  clone(): ResponseState {
    const clone = new ResponseState(this.status, this.statusText, this.headers.copy());
    clone.headers.isImmutable = this.headers.isImmutable;
    clone.body = this.body?.clone() ?? null;
    clone.type = this.type;
    clone.url = this.url;
    clone.isRedirected = this.isRedirected;
    return clone;
  }
}
