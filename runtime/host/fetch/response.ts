import type { Blob } from "../blob/blob.ts";
import { isFieldValue } from "../http/syntax.ts";
import type { ReadableStream } from "../web-streams/readable.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import {
  illegalInvocation,
  requireArguments,
  toByteString,
  toDictionary,
  toScalarString,
  toUnsignedShort,
} from "./arguments.ts";
import { bodyFrom } from "./body-init.ts";
import {
  readArrayBuffer,
  readBlob,
  readBytes,
  readFormData,
  readJson,
  readText,
} from "./body-readers.ts";
import { Body } from "./body.ts";
import type { FormData } from "./form-data.ts";
import { HeaderList } from "./header-list.ts";
import { headerListFrom, Headers } from "./headers.ts";
import { allowsBody, isRedirect, ResponseState } from "./response-state.ts";
import type { requireUrl } from "./urls.ts";

declare function webSetCloner(object: object, cloner: null): void;

interface ResponseInit {
  status?: unknown;
  statusText?: unknown;
  headers?: unknown;
}

let stateOf: (response: unknown) => ResponseState;

function stateFromInit(init: ResponseInit): ResponseState {
  const { status = 200, statusText = "", headers } = init;
  const code = toUnsignedShort(status);
  const reason = toByteString(statusText, "ResponseInit", "statusText");
  const list = headerListFrom(headers);
  if (code < 200 || code > 599) {
    throw new RangeError('init["status"] must be in the range of 200 to 599, inclusive.');
  }
  if (!isFieldValue(reason)) throw new TypeError("Invalid statusText");
  return new ResponseState(code, reason, list);
}

function makeState(body: Body | null, init: unknown): ResponseState {
  const options = toDictionary<ResponseInit>(init);
  const state = options ? stateFromInit(options) : new ResponseState(200, "", new HeaderList());
  if (body === null) return state;
  if (!allowsBody(state.status)) {
    throw new TypeError(`Response constructor: Invalid response status code ${state.status}`);
  }
  state.body = body;
  if (body.type !== undefined) state.headers.setIfAbsent("content-type", body.type);
  return state;
}

export class Response {
  readonly #state: ResponseState;
  #headers: Headers | undefined = undefined;

  static {
    stateOf = (response) => {
      if (isObjectLike(response) && #state in response) return response.#state;
      throw illegalInvocation();
    };
  }

  /** Given a ResponseState, which programs cannot get, it is a view of that. */
  constructor(body: unknown = null, init: unknown = undefined) {
    webSetCloner(this, null);
    this.#state =
      body instanceof ResponseState ? body : makeState(bodyFrom(body, "Response"), init);
  }

  static error(): Response {
    const state = new ResponseState(0, "", new HeaderList());
    state.type = "error";
    state.headers.isImmutable = true;
    return new Response(state);
  }

  static json(data: unknown, init: unknown = undefined): Response {
    requireArguments("Response.json", arguments.length, 1);
    const text: string | undefined = JSON.stringify(data);
    if (text === undefined) throw new TypeError("Value is not JSON serializable");
    return new Response(makeState(new Body(text, "application/json"), init));
  }

  static redirect(url: unknown, status: unknown = 302): Response {
    requireArguments("Response.redirect", arguments.length, 1);
    const parse = hostExport<typeof requireUrl>("fetch/urls.ts", "requireUrl");
    const location = parse(toScalarString(url)).serialize();
    const code = toUnsignedShort(status);
    if (!isRedirect(code)) throw new RangeError(`Invalid status code ${code}`);
    const state = new ResponseState(code, "", new HeaderList());
    state.headers.set("location", location);
    state.headers.isImmutable = true;
    return new Response(state);
  }

  get type(): string {
    return stateOf(this).type;
  }

  get url(): string {
    return stateOf(this).url;
  }

  get redirected(): boolean {
    return stateOf(this).isRedirected;
  }

  get status(): number {
    return stateOf(this).status;
  }

  get ok(): boolean {
    const status = stateOf(this).status;
    return status >= 200 && status <= 299;
  }

  get statusText(): string {
    return stateOf(this).statusText;
  }

  get headers(): Headers {
    const list = stateOf(this).headers;
    return (this.#headers ??= new Headers(list));
  }

  get body(): ReadableStream | null {
    return stateOf(this).body?.stream() ?? null;
  }

  get bodyUsed(): boolean {
    return stateOf(this).body?.isUsed() ?? false;
  }

  clone(): Response {
    const state = stateOf(this);
    if (!state.body?.isUnusable()) return new Response(state.clone());
    throw new TypeError("Response.clone: Body has already been consumed.");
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
    const { status, statusText, headers, body, bodyUsed, ok, redirected, type, url } = this;
    const facts = { status, statusText, headers, body, bodyUsed, ok, redirected, type, url };
    return `Response ${inspect(facts, options)}`;
  }
}

Object.defineProperties(Response, { error: LISTED, json: LISTED, redirect: LISTED });
Object.defineProperties(Response.prototype, {
  type: LISTED,
  url: LISTED,
  redirected: LISTED,
  status: LISTED,
  ok: LISTED,
  statusText: LISTED,
  headers: LISTED,
  body: LISTED,
  bodyUsed: LISTED,
  clone: LISTED,
  blob: LISTED,
  arrayBuffer: LISTED,
  text: LISTED,
  json: LISTED,
  formData: LISTED,
  bytes: LISTED,
  [Symbol.toStringTag]: { value: "Response", configurable: true },
});
