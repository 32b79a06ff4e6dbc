// Reading the arguments of `http.request`.

import { Buffer } from "../buffer/buffer.ts";
import { codedTypeError, invalidArgType } from "../errors/codes.ts";
import type { Listener } from "../events/constructor.ts";
import type { Options, Stream } from "../stream/types.ts";
import type { Outgoing } from "./outgoing-state.ts";
import { invalidToken, isTarget, isToken } from "./syntax.ts";

function looksLikeUrl(value: Options | null | undefined): boolean {
  return Boolean(
    value?.href && value.protocol && value.auth === undefined && value.path === undefined,
  );
}

function optionsOfUrl(url: unknown): Options {
  return hostExport<(url: unknown) => Options>("node/url.ts", "urlToHttpOptions")(url);
}

/** Takes `(url, options, callback)`, of which any may be left out. The options are a copy. */
export function readArguments(
  first: any,
  second: unknown,
  third: unknown,
): [Options, Listener | undefined] {
  const hasUrl = typeof first === "string" || looksLikeUrl(first);
  const given = hasUrl ? second : first;
  const callback = typeof given === "function" ? given : hasUrl ? third : second;
  const URL = hostExport<new (text: string) => object>("url/url.ts", "URL");
  const base = hasUrl
    ? optionsOfUrl(typeof first === "string" ? new URL(first) : first)
    : undefined;
  const options: Options = {
    __proto__: null,
    ...base,
    ...(typeof given === "function" ? undefined : (given as Options)),
  };
  return [options, callback as Listener | undefined];
}

export function defaultAgentOf(options: Options): Stream {
  return (
    options._defaultAgent ||
    hostExport<{ globalAgent: Stream }>("node/http.ts", "default").globalAgent
  );
}

export function chooseAgent(options: Options): Stream | undefined {
  const { agent } = options;
  if (agent === false) return new (defaultAgentOf(options).constructor as new () => Stream)();
  if (agent === undefined || agent === null)
    return typeof options.createConnection === "function" ? agent : defaultAgentOf(options);
  if (typeof agent.addRequest === "function") return agent;
  throw invalidArgType("options.agent", "one of Agent-like Object, undefined, or false", agent);
}

export function checkedPath(path: unknown): string {
  const text = `${path}`;
  if (!isTarget(text))
    throw codedTypeError("ERR_UNESCAPED_CHARACTERS", "Request path contains unescaped characters");
  return text;
}

export function checkedMethod(method: unknown): string {
  if (method !== null && method !== undefined && typeof method !== "string")
    throw invalidArgType("options.method", "of type string", method);
  if (method && !isToken(method)) throw invalidToken("Method", method);
  return method ? method.toUpperCase() : "GET";
}

export function checkedHost(host: unknown, name: string): string | null | undefined {
  if (host === null || host === undefined || typeof host === "string") return host;
  throw invalidArgType(`options.${name}`, "of type string or one of undefined or null", host);
}

export function setInitialHeaders(
  request: Outgoing,
  options: Options,
  defaultPort: number | undefined,
): void {
  const { headers, host, port, auth } = options;
  if (headers) for (const name of Object.keys(headers)) request.setHeader(name, headers[name]);
  const setsHost =
    options.setHost === undefined ? options.setDefaultHeaders !== false : options.setHost;
  if (setsHost && !request.getHeader("host")) {
    const isIpv6 = host.indexOf(":") !== host.lastIndexOf(":") && host[0] !== "[";
    request.setHeader(
      "Host",
      (isIpv6 ? `[${host}]` : host) + (Number(port) === defaultPort ? "" : `:${port}`),
    );
  }
  if (auth && !request.getHeader("Authorization"))
    request.setHeader("Authorization", "Basic " + Buffer.from(auth).toString("base64"));
}
