import { lazyExport } from "../lazy.ts";
import type { Stream } from "../stream/types.ts";

type Client = typeof import("../http/request.ts").ClientRequest;
type ReadArguments = typeof import("../http/request-options.ts").readArguments;
type Serving = typeof import("../tls/https/server.ts").Server;

// The client and the server are each evaluated, and linked, only if they are used.

export const Agent = lazyExport(() => hostExport("tls/https/agent.ts", "Agent"));
export const globalAgent = lazyExport(() =>
  hostExport<() => Stream>("tls/https/agent.ts", "standardAgent")(),
);
export const Server = lazyExport(() => hostExport("tls/https/server.ts", "Server"));

export function createServer(options: unknown, listener: unknown): Stream {
  return new (hostExport<Serving>("tls/https/server.ts", "Server"))(options, listener);
}

export function get(input: unknown, options: unknown, callback: unknown): Stream {
  return request(input, options, callback).end(undefined);
}

export function request(input: unknown, options: unknown, callback: unknown): Stream {
  const readArguments = hostExport<ReadArguments>("http/request-options.ts", "readArguments");
  const [all, onResponse] = readArguments(input, options, callback);
  all._defaultAgent = hostExport<{ globalAgent: Stream }>("node/https.ts", "default").globalAgent;
  return new (hostExport<Client>("http/request.ts", "ClientRequest"))(all, onResponse);
}
