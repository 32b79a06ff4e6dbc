// The URL standard's parser. Its states are folded into one step for each part: no state takes a "#"
// as data, and none before the query a "?", so those two parts are cut off first.

import { findPortColon, parseHost } from "./host.ts";
import {
  extendPath,
  isNormalDriveLetter,
  isSlashAt,
  segmentsOf,
  setPath,
  shorten,
} from "./path.ts";
import {
  CONTROLS_SET,
  findAny,
  FRAGMENT_SET,
  isDigit,
  isLetter,
  percentEncode,
  QUERY_SET,
  SPECIAL_QUERY_SET,
  USERINFO_SET,
} from "./percent.ts";
import { isDriveLetter, UrlRecord } from "./record.ts";

export const MAX_PORT = 65535;

/** Lone surrogates are replaced first, or two of them could become a pair. */
export function removeTabsAndNewlines(text: string): string {
  return withoutTabsAndNewlines(text.toWellFormed());
}

export function withoutTabsAndNewlines(text: string): string {
  return text.replaceAll("\t", "").replaceAll("\n", "").replaceAll("\r", "");
}

function trimControls(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= 0x20) start++;
  while (end > start && text.charCodeAt(end - 1) <= 0x20) end--;
  return text.slice(start, end);
}

/** The scheme before the first colon, in lower case, or "". */
export function leadingScheme(text: string): string {
  if (!isLetter(text.charCodeAt(0))) return "";
  for (let at = 1; at < text.length; at++) {
    if (text[at] === ":") return text.slice(0, at).toLowerCase();
    const unit = text.charCodeAt(at);
    if (!isLetter(unit) && !isDigit(unit) && !"+-.".includes(text[at])) break;
  }
  return "";
}

export function leadingDigits(text: string): string {
  let end = 0;
  while (isDigit(text.charCodeAt(end))) end++;
  return text.slice(0, end);
}

export function encodeQuery(url: UrlRecord, query: string): string {
  return percentEncode(query, url.isSpecial() ? SPECIAL_QUERY_SET : QUERY_SET);
}

/** Null if the input is not a URL. */
export function parseUrl(input: string, base: UrlRecord | null): UrlRecord | null {
  const text = removeTabsAndNewlines(trimControls(input));
  const hash = text.indexOf("#");
  const head = hash < 0 ? text : text.slice(0, hash);
  const question = head.indexOf("?");
  const url = parseHead(question < 0 ? head : head.slice(0, question), base, hash >= 0);
  if (url === null) return null;
  if (question >= 0) url.query = encodeQuery(url, head.slice(question + 1));
  if (hash >= 0) url.fragment = percentEncode(text.slice(hash + 1), FRAGMENT_SET);
  return url;
}

function parseHead(text: string, base: UrlRecord | null, hasFragment: boolean): UrlRecord | null {
  const scheme = leadingScheme(text);
  if (scheme === "") {
    // The standard allows only a bare fragment against an opaque path; Node allows more before it.
    if (base === null || (base.hasOpaquePath && !hasFragment)) return null;
    const url = new UrlRecord(base.scheme);
    return base.scheme === "file" ? parseFile(url, text, base) : parseRelative(url, text, base);
  }
  const url = new UrlRecord(scheme);
  const rest = text.slice(scheme.length + 1);
  const sameBase = base !== null && base.scheme === scheme ? base : null;
  if (scheme === "file") return parseFile(url, rest, sameBase);
  if (url.isSpecial()) {
    return sameBase === null ? parseAuthority(url, rest) : parseRelative(url, rest, sameBase);
  }
  if (rest.startsWith("//")) return parseAuthority(url, rest.slice(2));
  if (rest.startsWith("/")) setPath(url, rest);
  else setOpaquePath(url, rest);
  return url;
}

/** A last space is encoded, or it would be trimmed once the query and fragment were removed. */
function setOpaquePath(url: UrlRecord, text: string): void {
  const path = percentEncode(text, CONTROLS_SET);
  url.hasOpaquePath = true;
  url.path = path.endsWith(" ") ? path.slice(0, -1) + "%20" : path;
}

function parseRelative(url: UrlRecord, text: string, base: UrlRecord): UrlRecord | null {
  if (isSlashAt(url, text, 0) && isSlashAt(url, text, 1)) return parseAuthority(url, text.slice(2));
  url.copyAuthority(base);
  if (isSlashAt(url, text, 0)) setPath(url, text);
  else resolvePath(url, text, base);
  return url;
}

function resolvePath(url: UrlRecord, text: string, base: UrlRecord): void {
  if (text === "") {
    url.path = base.path;
    url.hasOpaquePath = base.hasOpaquePath;
    url.query = base.query;
    return;
  }
  const segments = segmentsOf(base.path);
  shorten(url, segments);
  extendPath(url, segments, text);
  if (!base.hasOpaquePath) return;
  url.path = base.path.slice(0, findAny(base.path, "/", 0)) + url.path;
  url.hasOpaquePath = !url.path.startsWith("/");
}

function parseAuthority(url: UrlRecord, text: string): UrlRecord | null {
  let start = 0;
  while (url.isSpecial() && isSlashAt(url, text, start)) start++;
  const end = findAny(text, url.isSpecial() ? "/\\" : "/", start);
  const authority = text.slice(start, end);
  const sign = authority.lastIndexOf("@");
  if (sign >= 0) setCredentials(url, authority.slice(0, sign));
  const server = authority.slice(sign + 1);
  const colon = findPortColon(server);
  if (colon === 0 && authority !== "") return null;
  url.host = parseHost(server.slice(0, colon), url.isSpecial());
  const port = server.slice(colon + 1);
  if (url.host === null || leadingDigits(port) !== port || Number(port) > MAX_PORT) return null;
  if (port !== "") url.setPort(Number(port));
  setPath(url, text.slice(end));
  return url;
}

function setCredentials(url: UrlRecord, text: string): void {
  const colon = findAny(text, ":", 0);
  url.username = percentEncode(text.slice(0, colon), USERINFO_SET);
  url.password = percentEncode(text.slice(colon + 1), USERINFO_SET);
}

function startsWithDrive(url: UrlRecord, text: string): boolean {
  return isDriveLetter(text.slice(0, 2)) && (text.length === 2 || isSlashAt(url, text, 2));
}

function parseFile(url: UrlRecord, text: string, base: UrlRecord | null): UrlRecord | null {
  const isAbsolute = isSlashAt(url, text, 0);
  if (isAbsolute && isSlashAt(url, text, 1)) return parseFileAuthority(url, text.slice(2));
  url.host = base === null ? "" : base.host;
  const path = isAbsolute ? text.slice(1) : text;
  if (base === null || startsWithDrive(url, path)) {
    extendPath(url, [], path);
  } else if (isAbsolute) {
    extendPath(url, segmentsOf(base.path).slice(0, 1).filter(isNormalDriveLetter), path);
  } else {
    resolvePath(url, path, base);
  }
  return url;
}

export function parseFileHost(text: string): string | null {
  const host = text === "" ? "" : parseHost(text, true);
  return host === "localhost" ? "" : host;
}

function parseFileAuthority(url: UrlRecord, text: string): UrlRecord | null {
  const end = startsWithDrive(url, text) ? 0 : findAny(text, "/\\", 0);
  url.host = parseFileHost(text.slice(0, end));
  setPath(url, text.slice(end));
  return url.host === null ? null : url;
}
