// What assigning to each part of a URL does. A value that is not valid changes nothing.

import { findPortColon, parseHost } from "./host.ts";
import {
  encodeQuery,
  leadingDigits,
  leadingScheme,
  MAX_PORT,
  parseFileHost,
  removeTabsAndNewlines,
} from "./parser.ts";
import { setPath } from "./path.ts";
import { findAny, FRAGMENT_SET, percentEncode } from "./percent.ts";
import { isSpecialScheme, type UrlRecord } from "./record.ts";

export function assignProtocol(url: UrlRecord, value: string): void {
  const scheme = leadingScheme(removeTabsAndNewlines(value) + ":");
  if (scheme === "" || isSpecialScheme(scheme) !== url.isSpecial()) return;
  if (scheme === "file" && (url.hasCredentials() || url.port !== "")) return;
  if (url.scheme === "file" && url.host === "") return;
  url.scheme = scheme;
  if (url.port !== "") url.setPort(Number(url.port));
  if (scheme === "file" && url.host === "localhost") url.host = "";
}

export function assignHost(url: UrlRecord, value: string, takesPort: boolean): void {
  if (url.hasOpaquePath) return;
  const text = removeTabsAndNewlines(value);
  const server = text.slice(0, findAny(text, url.isSpecial() ? "/\\?#" : "/?#", 0));
  if (url.scheme === "file") {
    url.host = parseFileHost(server) ?? url.host;
    return;
  }
  const colon = findPortColon(server);
  if (colon < server.length && (colon === 0 || !takesPort)) return;
  // Node gives an empty host to a URL that has none only if its path starts with two slashes.
  const staysHostless = url.host === null && !url.path.startsWith("//");
  if (server === "" && (staysHostless || url.hasCredentials() || url.port !== "")) return;
  const host = parseHost(server.slice(0, colon), url.isSpecial());
  if (host === null) return;
  url.host = host;
  assignLeadingPort(url, server.slice(colon + 1));
}

function assignLeadingPort(url: UrlRecord, text: string): void {
  const digits = leadingDigits(text);
  if (digits !== "" && Number(digits) <= MAX_PORT) url.setPort(Number(digits));
}

export function assignPort(url: UrlRecord, value: string): void {
  if (!url.canHaveCredentialsOrPort()) return;
  if (value === "") url.port = "";
  else assignLeadingPort(url, removeTabsAndNewlines(value));
}

export function assignPathname(url: UrlRecord, value: string): void {
  if (url.hasOpaquePath) return;
  setPath(url, removeTabsAndNewlines(value));
  if (url.host === null && url.path === "") url.path = "/";
}

export function assignSearch(url: UrlRecord, value: string): void {
  const query = removeTabsAndNewlines(value.startsWith("?") ? value.slice(1) : value);
  url.query = value === "" ? null : encodeQuery(url, query);
}

export function assignHash(url: UrlRecord, value: string): void {
  const fragment = removeTabsAndNewlines(value.startsWith("#") ? value.slice(1) : value);
  url.fragment = value === "" ? null : percentEncode(fragment, FRAGMENT_SET);
}
