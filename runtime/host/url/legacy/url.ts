// The legacy Url class, which is a function since packages call it on their own objects.

import { validateString } from "../../errors/validators.ts";
import { parseInto, splitHost } from "./parse.ts";
import { formatParts, type Parts } from "./parts.ts";
import { resolveInto } from "./resolve.ts";

export interface LegacyUrl extends Parts {
  parse(input: unknown, parsesQuery?: unknown, expectsHost?: unknown): LegacyUrl;
  format(): string;
  resolve(reference: unknown): string;
  resolveObject(reference: unknown): LegacyUrl;
}

export const Url = function Url(this: Parts): void {
  this.protocol = null;
  this.slashes = null;
  this.auth = null;
  this.host = null;
  this.port = null;
  this.hostname = null;
  this.hash = null;
  this.search = null;
  this.query = null;
  this.pathname = null;
  this.path = null;
  this.href = null;
} as unknown as new () => LegacyUrl;

Url.prototype.parse = function parse(
  this: Parts,
  input: unknown,
  parsesQuery: unknown,
  expectsHost: unknown,
): Parts {
  validateString(input, "url");
  parseInto(this, input, parsesQuery, expectsHost);
  return this;
};

Url.prototype.format = function format(this: Parts): string {
  return formatParts(this);
};

Url.prototype.resolve = function resolve(this: LegacyUrl, reference: unknown): string {
  return this.resolveObject(urlParse(reference, false, true)).format();
};

Url.prototype.resolveObject = function resolveObject(
  this: Parts,
  reference: string | Parts,
): Parts {
  const result = Object.assign(new Url(), this);
  resolveInto(result, typeof reference === "string" ? urlParse(reference, false, true) : reference);
  result.href = result.format();
  return result;
};

Url.prototype.parseHost = function parseHost(this: Parts): void {
  splitHost(this);
};

export function urlParse(input: unknown, parsesQuery?: unknown, expectsHost?: unknown): LegacyUrl {
  return input instanceof Url ? input : new Url().parse(input, parsesQuery, expectsHost);
}

export function urlResolve(base: unknown, reference: unknown): string {
  return urlParse(base, false, true).resolve(reference);
}

export function urlResolveObject(base: unknown, reference: unknown): unknown {
  return base ? urlParse(base, false, true).resolveObject(reference) : reference;
}
