import { type CodedError, codedTypeError, missingArgs } from "../errors/codes.ts";
import { missingFunction } from "../missing.ts";
import { customInspect, type Inspect, type InspectOptions, LISTED } from "../web/interfaces.ts";
import { parsePairs, serializePairs } from "./pairs.ts";
import { parseUrl } from "./parser.ts";
import { percentEncode, USERINFO_SET } from "./percent.ts";
import type { UrlRecord } from "./record.ts";
import { listOf, type PairList, URLSearchParams } from "./search-params.ts";
import {
  assignHash,
  assignHost,
  assignPathname,
  assignPort,
  assignProtocol,
  assignSearch,
} from "./setters.ts";

declare function webSetCloner(object: object, cloner: null): void;

export function invalidUrl(input: string): CodedError {
  const error: CodedError & { input?: string } = codedTypeError("ERR_INVALID_URL", "Invalid URL");
  error.input = input;
  return error;
}

/** The same from Node's native parser, whose errors are plain ones and so leave the code out of their text. */
export function unparsableUrl(input: string, base: string | undefined): Error {
  const error: Error & { code?: string; input?: string; base?: string } = new TypeError(
    "Invalid URL",
  );
  error.code = "ERR_INVALID_URL";
  error.input = input;
  if (base !== undefined) error.base = base;
  return error;
}

/** Node's test, which lets other implementations of URL pass but not the legacy Url. */
export function isUrl(value: unknown): value is URL {
  const url = value as {
    href?: unknown;
    protocol?: unknown;
    auth?: unknown;
    path?: unknown;
  } | null;
  return Boolean(url?.href && url.protocol && url.auth === undefined && url.path === undefined);
}

function textOrUndefined(value: unknown): string | undefined {
  return value === undefined ? undefined : `${value}`;
}

function parseAgainst(input: string, base: string | undefined): UrlRecord | null {
  if (base === undefined) return parseUrl(input, null);
  const parsedBase = parseUrl(base, null);
  return parsedBase === null ? null : parseUrl(input, parsedBase);
}

function originOf(url: UrlRecord): string {
  if (url.scheme === "blob") {
    const inner = parseUrl(url.path, null);
    return inner?.scheme === "http" || inner?.scheme === "https" ? originOf(inner) : "null";
  }
  return url.isSpecial() && url.scheme !== "file" ? `${url.scheme}://${url.hostAndPort()}` : "null";
}

export class URL {
  #record: UrlRecord;
  #params: URLSearchParams | undefined;
  #list: PairList | undefined;

  constructor(input: unknown, base: unknown = undefined) {
    if (arguments.length === 0) throw missingArgs('"url" argument');
    const text = `${input}`;
    const baseText = textOrUndefined(base);
    const record = parseAgainst(text, baseText);
    if (record === null) throw unparsableUrl(text, baseText);
    webSetCloner(this, null);
    this.#record = record;
  }

  static parse(input: unknown, base: unknown = undefined): URL | null {
    if (arguments.length === 0) throw missingArgs('"url" argument');
    const record = parseAgainst(`${input}`, textOrUndefined(base));
    if (record === null) return null;
    const url = new URL("about:");
    url.#record = record;
    return url;
  }

  static canParse(input: unknown, base: unknown = undefined): boolean {
    if (arguments.length === 0) throw missingArgs('"url" argument');
    return parseAgainst(`${input}`, textOrUndefined(base)) !== null;
  }

  static createObjectURL = missingFunction("URL.createObjectURL", "use a data: URL");
  static revokeObjectURL = missingFunction("URL.revokeObjectURL", "use a data: URL");

  /** The record, with any changes to the search parameters written into it. */
  #current(): UrlRecord {
    const list = this.#list;
    if (list?.changed) {
      this.#record.query = list.pairs.length === 0 ? null : serializePairs(list.pairs);
      list.changed = false;
    }
    return this.#record;
  }

  #refreshParams(): void {
    if (this.#list === undefined) return;
    this.#list.pairs = parsePairs(this.#record.query ?? "");
    this.#list.changed = false;
  }

  [customInspect](depth: number | null, options: InspectOptions, inspect: Inspect): string | this {
    if (depth !== null && depth < 0) return this;
    const parts = {
      href: this.href,
      origin: this.origin,
      protocol: this.protocol,
      username: this.username,
      password: this.password,
      host: this.host,
      hostname: this.hostname,
      port: this.port,
      pathname: this.pathname,
      search: this.search,
      searchParams: this.searchParams,
      hash: this.hash,
    };
    return `${this.constructor.name} ${inspect(parts, options)}`;
  }

  toString(): string {
    return this.#current().serialize();
  }

  get href(): string {
    return this.#current().serialize();
  }

  set href(value: unknown) {
    const text = `${value}`;
    const record = parseUrl(text, null);
    if (record === null) throw invalidUrl(text);
    this.#record = record;
    this.#refreshParams();
  }

  get origin(): string {
    return originOf(this.#record);
  }

  get protocol(): string {
    return this.#record.scheme + ":";
  }

  set protocol(value: unknown) {
    assignProtocol(this.#record, `${value}`);
  }

  get username(): string {
    return this.#record.username;
  }

  set username(value: unknown) {
    const text = percentEncode(`${value}`, USERINFO_SET);
    if (this.#record.canHaveCredentialsOrPort()) this.#record.username = text;
  }

  get password(): string {
    return this.#record.password;
  }

  set password(value: unknown) {
    const text = percentEncode(`${value}`, USERINFO_SET);
    if (this.#record.canHaveCredentialsOrPort()) this.#record.password = text;
  }

  get host(): string {
    return this.#record.hostAndPort();
  }

  set host(value: unknown) {
    assignHost(this.#record, `${value}`, true);
  }

  get hostname(): string {
    return this.#record.host ?? "";
  }

  set hostname(value: unknown) {
    assignHost(this.#record, `${value}`, false);
  }

  get port(): string {
    return this.#record.port;
  }

  set port(value: unknown) {
    assignPort(this.#record, `${value}`);
  }

  get pathname(): string {
    return this.#record.path;
  }

  set pathname(value: unknown) {
    assignPathname(this.#record, `${value}`);
  }

  get search(): string {
    const query = this.#current().query;
    return query ? "?" + query : "";
  }

  set search(value: unknown) {
    assignSearch(this.#record, `${value}`);
    this.#refreshParams();
  }

  get searchParams(): URLSearchParams {
    if (this.#params === undefined) {
      this.#params = new URLSearchParams();
      this.#list = listOf(this.#params);
      this.#refreshParams();
    }
    return this.#params;
  }

  get hash(): string {
    return this.#record.fragment ? "#" + this.#record.fragment : "";
  }

  set hash(value: unknown) {
    assignHash(this.#record, `${value}`);
  }

  toJSON(): string {
    return this.#current().serialize();
  }
}

Object.defineProperties(URL, { parse: LISTED, canParse: LISTED });
Object.defineProperties(URL.prototype, {
  toString: LISTED,
  href: LISTED,
  origin: LISTED,
  protocol: LISTED,
  username: LISTED,
  password: LISTED,
  host: LISTED,
  hostname: LISTED,
  port: LISTED,
  pathname: LISTED,
  search: LISTED,
  searchParams: LISTED,
  hash: LISTED,
  toJSON: LISTED,
  [Symbol.toStringTag]: { value: "URL", configurable: true },
});
