import { invalidArgType, missingArgs } from "../errors/codes.ts";
import { validateObject } from "../errors/validators.ts";
import { missingFunction } from "../missing.ts";
import { fileURLToPath, fileURLToPathBuffer, pathToFileURL } from "../url/files.ts";
import { domainToText } from "../url/idna.ts";
import { formatParts, type Parts } from "../url/legacy/parts.ts";
import { Url, urlParse, urlResolve, urlResolveObject } from "../url/legacy/url.ts";
import { parseUrl } from "../url/parser.ts";
import { UrlRecord } from "../url/record.ts";
import { URLSearchParams } from "../url/search-params.ts";
import { assignHost } from "../url/setters.ts";
import { URL } from "../url/url.ts";
import { isObjectLike } from "../web/interfaces.ts";

interface FormatOptions {
  fragment?: unknown;
  unicode?: unknown;
  search?: unknown;
  auth?: unknown;
}

function formatStandard(url: URL, options: FormatOptions | undefined): string {
  if (!options) return url.href;
  validateObject(options, "options");
  const record = parseUrl(url.href, null)!;
  if (!(options.fragment ?? true)) record.fragment = null;
  if (options.unicode && record.host !== null) record.host = domainToText(record.host);
  if (!(options.search ?? true)) record.query = null;
  if (!(options.auth ?? true)) record.username = record.password = "";
  return record.serialize();
}

function urlFormat(url: unknown, options?: FormatOptions): string {
  if (typeof url === "string") return formatParts(urlParse(url));
  if (typeof url !== "object" || url === null) {
    throw invalidArgType("urlObject", "one of type object or string", url);
  }
  return url instanceof URL ? formatStandard(url, options) : formatParts(url as Parts);
}

function canonicalDomain(domain: string): string {
  const url = new UrlRecord("ws");
  assignHost(url, domain, false);
  return url.host ?? "";
}

function domainToASCII(domain: unknown): string {
  if (arguments.length === 0) throw missingArgs('"domain" argument');
  return canonicalDomain(`${domain}`);
}

function domainToUnicode(domain: unknown): string {
  if (arguments.length === 0) throw missingArgs('"domain" argument');
  return domainToText(canonicalDomain(`${domain}`));
}

function urlToHttpOptions(url: URL): object {
  if (!isObjectLike(url)) throw invalidArgType("url", "of type object", url);
  const { hostname, pathname, port, username, password, search } = url;
  const options: Record<string, unknown> = {
    __proto__: null,
    ...(url as object),
    protocol: url.protocol,
    hostname: hostname?.startsWith("[") ? hostname.slice(1, -1) : hostname,
    hash: url.hash,
    search,
    pathname,
    path: `${pathname || ""}${search || ""}`,
    href: url.href,
  };
  if (port !== "") options.port = Number(port);
  if (username || password) {
    options.auth = `${decodeURIComponent(username)}:${decodeURIComponent(password)}`;
  }
  return options;
}

export { Url, urlParse as parse, urlResolve as resolve, urlResolveObject as resolveObject };
export { urlFormat as format, URL };
export const URLPattern = missingFunction("url.URLPattern", "use a regular expression");
export { URLSearchParams, domainToASCII, domainToUnicode };
export { pathToFileURL, fileURLToPath, fileURLToPathBuffer, urlToHttpOptions };
