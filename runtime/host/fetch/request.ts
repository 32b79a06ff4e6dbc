import type { Blob } from "../blob/blob.ts";
import type { ReadableStream } from "../web-streams/readable.ts";
import type { AbortSignal } from "../web/abort.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { illegalInvocation, requireArguments } from "./arguments.ts";
import {
  readArrayBuffer,
  readBlob,
  readBytes,
  readFormData,
  readJson,
  readText,
} from "./body-readers.ts";
import type { FormData } from "./form-data.ts";
import { Headers } from "./headers.ts";
import { makeRequestState } from "./request-init.ts";
import { RequestState } from "./request-state.ts";
import type { followerOf } from "./signals.ts";

declare function webSetCloner(object: object, cloner: null): void;

/** Undefined for anything that is not a Request. */
let findState: (request: unknown) => RequestState | undefined;

function stateOf(request: unknown): RequestState {
  const state = findState(request);
  if (state === undefined) throw illegalInvocation();
  return state;
}

/** From the arguments of `new Request` or of `fetch`. */
export function requestStateFrom(input: unknown, init: unknown): RequestState {
  return makeRequestState(input, findState(input), init);
}

export class Request {
  readonly #state: RequestState;
  #url: string | undefined = undefined;
  #headers: Headers | undefined = undefined;
  #signal: AbortSignal | undefined = undefined;

  static {
    findState = (request) =>
      isObjectLike(request) && #state in request ? request.#state : undefined;
  }

  /** Given a RequestState, which programs cannot get, it is a view of that. */
  constructor(input: unknown, init: unknown = undefined) {
    requireArguments("Request constructor", arguments.length, 1);
    webSetCloner(this, null);
    this.#state = input instanceof RequestState ? input : requestStateFrom(input, init);
  }

  get method(): string {
    return stateOf(this).method;
  }

  get url(): string {
    const url = stateOf(this).url;
    return (this.#url ??= url.serialize());
  }

  get headers(): Headers {
    const list = stateOf(this).headers;
    return (this.#headers ??= new Headers(list));
  }

  get destination(): string {
    stateOf(this);
    return "";
  }

  get referrer(): string {
    return stateOf(this).referrer;
  }

  get referrerPolicy(): string {
    return stateOf(this).referrerPolicy;
  }

  get mode(): string {
    return stateOf(this).mode;
  }

  get credentials(): string {
    return stateOf(this).credentials;
  }

  get cache(): string {
    return stateOf(this).cache;
  }

  get redirect(): string {
    return stateOf(this).redirect;
  }

  get integrity(): string {
    return stateOf(this).integrity;
  }

  get keepalive(): boolean {
    return stateOf(this).keepalive;
  }

  get isReloadNavigation(): boolean {
    stateOf(this);
    return false;
  }

  get isHistoryNavigation(): boolean {
    stateOf(this);
    return false;
  }

  get signal(): AbortSignal {
    const source = stateOf(this).signal;
    this.#signal ??= hostExport<typeof followerOf>("fetch/signals.ts", "followerOf")(source);
    return this.#signal;
  }

  get body(): ReadableStream | null {
    return stateOf(this).body?.stream() ?? null;
  }

  get bodyUsed(): boolean {
    return stateOf(this).body?.isUsed() ?? false;
  }

  get duplex(): string {
    stateOf(this);
    return "half";
  }

  clone(): Request {
    const state = stateOf(this);
    if (state.body?.isUnusable()) throw new TypeError("unusable");
    return new Request(state.clone());
  }

  blob(): Promise<Blob> {
    return readBlob(this, stateOf);
  }

  arrayBuffer(): Promise<ArrayBuffer> {
    return readArrayBuffer(this, stateOf);
  }

  text(): Promise<string> {
    return readText(this, stateOf);
  }

  json(): Promise<unknown> {
    return readJson(this, stateOf);
  }

  formData(): Promise<FormData> {
    return readFormData(this, stateOf);
  }

  bytes(): Promise<Uint8Array> {
    return readBytes(this, stateOf);
  }

  [customInspect](_depth: number, options: InspectOptions, inspect: Inspect): string {
    const facts = {
      method: this.method,
      url: this.url,
      headers: this.headers,
      destination: this.destination,
      referrer: this.referrer,
      referrerPolicy: this.referrerPolicy,
      mode: this.mode,
      credentials: this.credentials,
      cache: this.cache,
      redirect: this.redirect,
      integrity: this.integrity,
      keepalive: this.keepalive,
      isReloadNavigation: this.isReloadNavigation,
      isHistoryNavigation: this.isHistoryNavigation,
      signal: this.signal,
    };
    return `Request ${inspect(facts, options)}`;
  }
}

Object.defineProperties(Request.prototype, {
  method: LISTED,
  url: LISTED,
  headers: LISTED,
  destination: LISTED,
  referrer: LISTED,
  referrerPolicy: LISTED,
  mode: LISTED,
  credentials: LISTED,
  cache: LISTED,
  redirect: LISTED,
  integrity: LISTED,
  keepalive: LISTED,
  isReloadNavigation: LISTED,
  isHistoryNavigation: LISTED,
  signal: LISTED,
  body: LISTED,
  bodyUsed: LISTED,
  duplex: LISTED,
  clone: LISTED,
  blob: LISTED,
  arrayBuffer: LISTED,
  text: LISTED,
  json: LISTED,
  formData: LISTED,
  bytes: LISTED,
  [Symbol.toStringTag]: { value: "Request", configurable: true },
});
