import { validateInteger } from "../errors/validators.ts";
import { MAX_HEADER_SIZE } from "../http/syntax.ts";
import { lazyExport } from "../lazy.ts";
import { missingFunction } from "../missing.ts";
import type { Stream } from "../stream/types.ts";

type Client = typeof import("../http/request.ts").ClientRequest;
type Serving = typeof import("../http/server.ts");

// The client and the server are each evaluated, and linked, only if they are used.

export const _connectionListener = lazyExport(() =>
  hostExport("http/server.ts", "connectionListener"),
);
export { METHODS, STATUS_CODES } from "../http/tables.ts";
export const Agent = lazyExport(() => hostExport("http/agent.ts", "Agent"));
export const ClientRequest = lazyExport(() => hostExport("http/request.ts", "ClientRequest"));
export const IncomingMessage = lazyExport(() => hostExport("http/incoming.ts", "IncomingMessage"));
export const OutgoingMessage = lazyExport(() => hostExport("http/outgoing.ts", "OutgoingMessage"));
export const Server = lazyExport(() => hostExport("http/server.ts", "Server"));
export const ServerResponse = lazyExport(() => hostExport("http/response.ts", "ServerResponse"));

export function createServer(options: unknown, listener: unknown): Stream {
  return hostExport<Serving["createServer"]>("http/server.ts", "createServer")(options, listener);
}

export { validateHeaderName, validateHeaderValue } from "../http/syntax.ts";

export function get(input: unknown, options: unknown, callback: unknown): Stream {
  return request(input, options, callback).end(undefined);
}

export function request(input: unknown, options: unknown, callback: unknown): Stream {
  return new (hostExport<Client>("http/request.ts", "ClientRequest"))(input, options, callback);
}

/** Parsers are cheap to make, and none is kept. */
export function setMaxIdleHTTPParsers(max: unknown): void {
  validateInteger(max, "max", 1);
}

export const setGlobalProxyFromEnv = missingFunction(
  "http.setGlobalProxyFromEnv",
  "use a package such as https-proxy-agent",
);
export const maxHeaderSize = MAX_HEADER_SIZE;
export const globalAgent = lazyExport(() =>
  hostExport<() => Stream>("http/agent.ts", "standardAgent")(),
);
export const WebSocket = lazyExport(() => (globalThis as Record<string, unknown>).WebSocket);
export const CloseEvent = lazyExport(() => (globalThis as Record<string, unknown>).CloseEvent);
export const MessageEvent = lazyExport(() => (globalThis as Record<string, unknown>).MessageEvent);
