// URLs as requests have them.

import { parseUrl } from "../url/parser.ts";
import { defaultPortOf, type UrlRecord } from "../url/record.ts";
import type { unparsableUrl } from "../url/url.ts";

/** What `new URL` throws. */
export function urlError(input: string, base: string | undefined): Error {
  return hostExport<typeof unparsableUrl>("url/url.ts", "unparsableUrl")(input, base);
}

export function requireUrl(text: string): UrlRecord {
  const url = parseUrl(text, null);
  if (url !== null) return url;
  throw new TypeError(`Failed to parse URL from ${text}`, { cause: urlError(text, undefined) });
}

export function isHttp(url: UrlRecord): boolean {
  return url.scheme === "http" || url.scheme === "https";
}

export function isSecure(url: UrlRecord): boolean {
  return url.scheme === "https" || url.scheme === "wss";
}

export function portOf(url: UrlRecord): number {
  return url.port === "" ? defaultPortOf(url.scheme) : Number(url.port);
}

export function originOf(url: UrlRecord): string {
  return `${url.scheme}://${url.hostAndPort()}`;
}

export function pathAndQuery(url: UrlRecord): string {
  return url.query === null ? url.path : `${url.path}?${url.query}`;
}

export function withoutFragment(url: UrlRecord): string {
  const text = url.serialize();
  return url.fragment === null ? text : text.slice(0, -url.fragment.length - 1);
}
