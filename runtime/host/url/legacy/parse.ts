// `url.parse`, which accepts nearly anything and follows no standard.

import { FORBIDDEN_IN_HOST } from "../host.ts";
import { domainToAscii } from "../idna.ts";
import { leadingDigits, withoutTabsAndNewlines } from "../parser.ts";
import { escapeByte, findAny, isDigit, isLetter } from "../percent.ts";
import { querystring } from "../query-strings.ts";
import { invalidUrl } from "../url.ts";
import { formatParts, isBracketed, isSlashed, joinPath, type Parts } from "./parts.ts";

const SCRIPT_PROTOCOL = "javascript:";
const ESCAPED = "\t\n\r \"'<>\\^`{|}";
const ENDS_HOST = " \"%';<>\\^`{|}";
const LONGEST_HOSTNAME = 255;

function isPadding(unit: number): boolean {
  return unit <= 0x20 || unit === 0xa0 || unit === 0xfeff;
}

/** Trims, and turns backslashes before the query into slashes. */
function tidy(input: string): string {
  let start = 0;
  let end = input.length;
  while (start < end && isPadding(input.charCodeAt(start))) start++;
  while (end > start && isPadding(input.charCodeAt(end - 1))) end--;
  const text = input.slice(start, end);
  const split = findAny(text, "?#", 0);
  return text.slice(0, split).replaceAll("\\", "/") + text.slice(split);
}

/** Such a path is taken as it is, with nothing escaped. */
function isPlainPath(text: string): boolean {
  if (!text.startsWith("/") || text.startsWith("///") || text.includes("#")) return false;
  for (const character of text) if (character.trim() === "") return false;
  return !text.slice(0, findAny(text, "?", 0)).includes("@");
}

function leadingProtocol(text: string): string {
  let at = 0;
  for (; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (!isLetter(unit) && !isDigit(unit) && !"+-.".includes(text[at])) break;
  }
  return at > 0 && text[at] === ":" ? text.slice(0, at + 1) : "";
}

/** As in "//user@host", which has a host even without a protocol. */
function startsWithUser(text: string): boolean {
  const sign = findAny(text, "@/", 2);
  if (!text.startsWith("//") || sign === 2 || text[sign] !== "@") return false;
  return findAny(text, "@/", sign + 1) > sign + 1;
}

export function parseInto(
  url: Parts,
  input: string,
  parsesQuery: unknown,
  expectsHost: unknown,
): void {
  const text = tidy(input);
  if (!expectsHost && isPlainPath(text)) {
    parseTail(url, text, parsesQuery);
    url.path = url.href = text;
    return;
  }
  const protocol = leadingProtocol(text);
  if (protocol !== "") url.protocol = protocol.toLowerCase();
  let rest = text.slice(protocol.length);
  if (url.protocol !== SCRIPT_PROTOCOL) {
    const mayHaveHost = expectsHost || protocol !== "" || startsWithUser(rest);
    if (mayHaveHost && rest.startsWith("//")) {
      url.slashes = true;
      rest = parseAuthority(url, rest.slice(2), input);
    } else if (protocol !== "" && !isSlashed(protocol)) {
      rest = parseAuthority(url, rest, input);
    }
    rest = escapeUnsafe(rest);
  }
  parseTail(url, rest, parsesQuery);
  if (isSlashed(url.protocol) && url.hostname && !url.pathname) url.pathname = "/";
  if (url.pathname || url.search) url.path = joinPath(url);
  url.href = formatParts(url);
}

function escapeUnsafe(text: string): string {
  let escaped = "";
  for (const character of text) {
    escaped += ESCAPED.includes(character) ? escapeByte(character.charCodeAt(0)) : character;
  }
  return escaped;
}

function parseTail(url: Parts, text: string, parsesQuery: unknown): void {
  const hash = findAny(text, "#", 0);
  const question = findAny(text, "?#", 0);
  if (hash < text.length) url.hash = text.slice(hash);
  if (question < hash) {
    url.search = text.slice(question, hash);
    url.query = text.slice(question + 1, hash);
  }
  if (parsesQuery) url.query = querystring.parse(url.query);
  if (question > 0) url.pathname = text.slice(0, question);
}

/** Gives the text that follows the host. */
function parseAuthority(url: Parts, text: string, input: string): string {
  const end = findAny(text, "/?#", 0);
  const authority = withoutTabsAndNewlines(text.slice(0, end));
  const sign = authority.lastIndexOf("@");
  if (sign >= 0) url.auth = decodeURIComponent(authority.slice(0, sign));
  const hostEnd = findAny(authority, ENDS_HOST, sign + 1);
  url.host = authority.slice(sign + 1, hostEnd);
  splitHost(url);
  const whole = url.hostname ?? "";
  const isAddress = isBracketed(whole);
  // A port that is not a number becomes the start of the path.
  const colon = isAddress ? whole.length : findAny(whole, ":", 0);
  const rest = whole.slice(colon) + authority.slice(hostEnd) + text.slice(end);
  const hostname = canonicalHostname(whole.slice(0, colon), isAddress, input);
  url.host = hostname + (url.port ? ":" + url.port : "");
  url.hostname = isAddress ? hostname.slice(1, -1) : hostname;
  return (isAddress || colon < whole.length) && !rest.startsWith("/") ? "/" + rest : rest;
}

function canonicalHostname(text: string, isAddress: boolean, input: string): string {
  if (text === "" || text.length > LONGEST_HOSTNAME) return "";
  const hostname = isAddress ? text.toLowerCase() : domainToAscii(text.toLowerCase());
  const forbidden = isAddress ? "\0" : FORBIDDEN_IN_HOST + "%";
  if (hostname === "" || findAny(hostname, forbidden, 0) < hostname.length) throw invalidUrl(input);
  return hostname;
}

/** Sets `hostname` and `port` from `host`. */
export function splitHost(url: Parts): void {
  const host = url.host ?? "";
  const colon = host.lastIndexOf(":");
  const port = host.slice(colon + 1);
  const hasPort = colon >= 0 && leadingDigits(port) === port;
  if (hasPort && port !== "") url.port = port;
  const hostname = hasPort ? host.slice(0, colon) : host;
  if (hostname !== "") url.hostname = hostname;
}
