// The parts of a URL in Node's legacy API, and how they are joined.

import { percentEncode } from "../percent.ts";
import { forcePairs, type ParsedQuery, querystring } from "../query-strings.ts";

export interface Parts {
  protocol: string | null;
  slashes: boolean | null;
  auth: string | null;
  host: string | null;
  port: string | null;
  hostname: string | null;
  hash: string | null;
  search: string | null;
  query: string | ParsedQuery | null;
  pathname: string | null;
  path: string | null;
  href: string | null;
}

const SLASHED_PROTOCOLS = ["http:", "https:", "ftp:", "gopher:", "file:", "ws:", "wss:"];
const AUTH_SET = ' "#<>?^`{}/;=@[\\]|$%&+,';

/** Whether the protocol is always followed by "//". */
export function isSlashed(protocol: string | null): boolean {
  return protocol !== null && SLASHED_PROTOCOLS.includes(protocol);
}

export function isBracketed(hostname: string): boolean {
  return hostname.startsWith("[") && hostname.endsWith("]");
}

function withPrefix(prefix: string, text: string): string {
  return text === "" || text.startsWith(prefix) ? text : prefix + text;
}

function formatAuthority(url: Parts): string {
  const auth = url.auth ? percentEncode(forcePairs(url.auth), AUTH_SET) + "@" : "";
  if (url.host) return auth + url.host;
  if (!url.hostname) return "";
  const needsBrackets = url.hostname.includes(":") && !isBracketed(url.hostname);
  return (
    auth + (needsBrackets ? `[${url.hostname}]` : url.hostname) + (url.port ? ":" + url.port : "")
  );
}

function formatSearch(url: Parts): string {
  const query = querystring.stringify(url.query);
  const search = url.search || (query && "?" + query);
  return withPrefix("?", `${search}`.replaceAll("#", "%23"));
}

export function formatParts(url: Parts): string {
  const scheme = url.protocol || "";
  const protocol = scheme === "" || scheme.endsWith(":") ? scheme : scheme + ":";
  const authority = formatAuthority(url);
  const pathname = `${url.pathname || ""}`.replaceAll("#", "%23").replaceAll("?", "%3F");
  const tail = formatSearch(url) + withPrefix("#", `${url.hash || ""}`);
  if (url.slashes || (authority !== "" && isSlashed(protocol))) {
    return protocol + "//" + authority + withPrefix("/", pathname) + tail;
  }
  return protocol + (protocol === "file:" ? "//" : authority) + pathname + tail;
}

export function joinPath(url: Parts): string {
  return (url.pathname || "") + (url.search || "");
}
