// The steps of `new Request(input, init)`.

import { isToken } from "../http/syntax.ts";
import { parseUrl } from "../url/parser.ts";
import type { UrlRecord } from "../url/record.ts";
import { toByteString, toChoice, toDictionary, toScalarString } from "./arguments.ts";
import { bodyFrom } from "./body-init.ts";
import type { Body } from "./body.ts";
import { headerListFrom } from "./headers.ts";
import { RequestState } from "./request-state.ts";
import type { requireSignal } from "./signals.ts";
import { requireUrl, urlError } from "./urls.ts";

interface RequestInit {
  method?: unknown;
  headers?: unknown;
  body?: unknown;
  referrer?: unknown;
  referrerPolicy?: unknown;
  mode?: unknown;
  credentials?: unknown;
  cache?: unknown;
  redirect?: unknown;
  integrity?: unknown;
  keepalive?: unknown;
  signal?: unknown;
  window?: unknown;
  duplex?: unknown;
  dispatcher?: unknown;
  priority?: unknown;
}

const NORMALISED_METHODS = ["GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS"];
const FORBIDDEN_METHODS = ["CONNECT", "TRACE", "TRACK"];
const SIMPLE_METHODS = ["GET", "HEAD", "POST"];
const MODES = ["navigate", "same-origin", "no-cors", "cors"];
const CREDENTIALS = ["omit", "same-origin", "include"];
const CACHE_MODES = ["default", "no-store", "reload", "no-cache", "force-cache", "only-if-cached"];
const REDIRECT_MODES = ["follow", "manual", "error"];
const DUPLEX_MODES = ["half"];
const PRIORITIES = ["high", "low", "auto"];
export const REFERRER_POLICIES = [
  "",
  "no-referrer",
  "no-referrer-when-downgrade",
  "same-origin",
  "origin",
  "strict-origin",
  "origin-when-cross-origin",
  "strict-origin-when-cross-origin",
  "unsafe-url",
];

function toRequestUrl(input: unknown): UrlRecord {
  const text = toScalarString(input);
  const url = requireUrl(text);
  if (!url.hasCredentials()) return url;
  const fault = "Request cannot be constructed from a URL that includes credentials";
  throw new TypeError(`${fault}: ${text}`);
}

function toMethod(value: unknown): string {
  const method = toByteString(value, "RequestInit", "method");
  if (NORMALISED_METHODS.includes(method)) return method;
  if (!isToken(method)) throw new TypeError(`'${method}' is not a valid HTTP method.`);
  const upper = method.toUpperCase();
  if (FORBIDDEN_METHODS.includes(upper)) {
    throw new TypeError(`'${method}' HTTP method is unsupported.`);
  }
  return NORMALISED_METHODS.includes(upper) ? upper : method;
}

function toReferrer(value: unknown): string {
  const text = toScalarString(value);
  if (text === "") return text;
  const url = parseUrl(text, null);
  if (url !== null) return url.serialize();
  const cause = urlError(text, undefined);
  throw new TypeError(`Referrer "${text}" is not a valid URL.`, { cause });
}

function applyPolicies(state: RequestState, init: RequestInit): void {
  const { referrer, referrerPolicy, mode, credentials, cache, redirect, priority } = init;
  if (referrer !== undefined) state.referrer = toReferrer(referrer);
  if (referrerPolicy !== undefined) {
    state.referrerPolicy = toChoice(referrerPolicy, REFERRER_POLICIES);
  }
  if (mode !== undefined) state.mode = toChoice(mode, MODES);
  if (credentials !== undefined) state.credentials = toChoice(credentials, CREDENTIALS);
  if (cache !== undefined) state.cache = toChoice(cache, CACHE_MODES);
  if (redirect !== undefined) state.redirect = toChoice(redirect, REDIRECT_MODES);
  if (priority !== undefined) toChoice(priority, PRIORITIES);
}

function applyOthers(state: RequestState, init: RequestInit): void {
  const { method, integrity, keepalive, signal, window, dispatcher } = init;
  if (method !== undefined) state.method = toMethod(method);
  if (integrity !== undefined) state.integrity = `${integrity}`;
  if (keepalive !== undefined) state.keepalive = Boolean(keepalive);
  if (signal === null) state.signal = null;
  else if (signal !== undefined) {
    state.signal = hostExport<typeof requireSignal>("fetch/signals.ts", "requireSignal")(signal);
  }
  if (window !== undefined && window !== null) {
    throw new TypeError("'window' option 'client' must be null");
  }
  if (dispatcher) state.hasDispatcher = true;
}

function checkMode({ mode, cache, method }: RequestState): void {
  if (mode === "navigate") {
    throw new TypeError("Request constructor: invalid request mode navigate.");
  }
  if (cache === "only-if-cached" && mode !== "same-origin") {
    throw new TypeError("'only-if-cached' can be set only with 'same-origin' mode");
  }
  if (mode === "no-cors" && !SIMPLE_METHODS.includes(method)) {
    throw new TypeError(`'${method} is unsupported in no-cors mode.`);
  }
}

function checkBodyAllowed(state: RequestState): void {
  if (state.method !== "GET" && state.method !== "HEAD") return;
  throw new TypeError("Request with GET/HEAD method cannot have body.");
}

function checkStreamingMode(state: RequestState): void {
  if (state.mode !== "no-cors") return;
  const fault = 'If request is made from ReadableStream, mode should be "same-origin" or "cors"';
  throw new TypeError(fault);
}

function applyBody(state: RequestState, init: RequestInit): void {
  const { body: given, duplex } = init;
  if (duplex !== undefined) toChoice(duplex, DUPLEX_MODES);
  if (given === undefined || given === null) return;
  checkBodyAllowed(state);
  const body = bodyFrom(given, "RequestInit") as Body;
  state.body = body;
  if (body.type !== undefined) state.headers.setIfAbsent("content-type", body.type);
  if (body.content !== undefined) return;
  if (state.keepalive) throw new TypeError("keepalive");
  if (duplex === undefined) {
    throw new TypeError("RequestInit: duplex option is required when sending a body.");
  }
  checkStreamingMode(state);
}

function takeOverBody(state: RequestState, body: Body): void {
  checkBodyAllowed(state);
  if (body.content === undefined) checkStreamingMode(state);
  if (body.isUnusable()) {
    const fault = "Cannot construct a Request with a Request object that has already been used.";
    throw new TypeError(fault);
  }
  state.body = body.move();
}

/** `source` is the state of the input, if that is a Request. */
export function makeRequestState(
  input: unknown,
  source: RequestState | undefined,
  options: unknown,
): RequestState {
  const init = toDictionary<RequestInit>(options);
  const url = source === undefined ? toRequestUrl(input) : source.url;
  const given = init?.headers;
  const headers = source && given === undefined ? source.headers.copy() : headerListFrom(given);
  const state = new RequestState(url, headers);
  if (source !== undefined) state.inherit(source);
  if (init !== undefined) {
    applyPolicies(state, init);
    applyOthers(state, init);
    checkMode(state);
    applyBody(state, init);
  }
  if (state.body === null && source?.body) takeOverBody(state, source.body);
  return state;
}
