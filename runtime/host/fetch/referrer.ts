// The Referer header, by the Referrer Policy standard.

import { parseUrl } from "../url/parser.ts";
import type { UrlRecord } from "../url/record.ts";
import { CLIENT } from "./request-state.ts";
import { isSecure, originOf, pathAndQuery } from "./urls.ts";

const LONGEST_REFERRER = 4096;

function isTrustworthy(url: UrlRecord): boolean {
  const host = url.host ?? "";
  const isLoopback = host === "[::1]" || (host.startsWith("127.") && !isNaN(+host.slice(-1)));
  return isSecure(url) || isLoopback || host === "localhost" || host.endsWith(".localhost");
}

/** Undefined if none is to be sent. */
export function refererFor(
  referrer: string,
  policy: string,
  target: UrlRecord,
): string | undefined {
  const source = referrer === CLIENT || referrer === "" ? null : parseUrl(referrer, null);
  if (source === null || source.host === null) return undefined;
  const origin = `${originOf(source)}/`;
  const whole = originOf(source) + pathAndQuery(source);
  const full = whole.length > LONGEST_REFERRER ? origin : whole;
  const isSameOrigin = originOf(source) === originOf(target);
  const isDowngrade = isTrustworthy(source) && !isTrustworthy(target);
  switch (policy) {
    case "no-referrer":
      return undefined;
    case "unsafe-url":
      return full;
    case "origin":
      return origin;
    case "same-origin":
      return isSameOrigin ? full : undefined;
    case "origin-when-cross-origin":
      return isSameOrigin ? full : origin;
    case "strict-origin":
      return isDowngrade ? undefined : origin;
    case "no-referrer-when-downgrade":
      return isDowngrade ? undefined : full;
    default:
      return isSameOrigin ? full : isDowngrade ? undefined : origin;
  }
}
