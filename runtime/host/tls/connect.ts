// `tls.connect`.

import { normalizeArgs } from "../net/arguments.ts";
import { LINK } from "../net/link.ts";
import type { Options } from "../stream/types.ts";
import type { ClientLink, Endpoint } from "./client-link.ts";
import { type TlsSocket, TLSSocket } from "./socket.ts";

function diallingOptions(endpoint: Endpoint, options: Options): Options {
  return {
    host: options.host ?? endpoint.host,
    port: options.port ?? endpoint.port,
    path: options.path ?? endpoint.path,
    localAddress: options.localAddress,
    localPort: options.localPort,
    family: options.family,
    hints: options.hints,
    lookup: options.lookup,
    autoSelectFamily: options.autoSelectFamily,
    autoSelectFamilyAttemptTimeout: options.autoSelectFamilyAttemptTimeout,
    blockList: options.blockList,
  };
}

function isObject(value: unknown): value is Options {
  return typeof value === "object" && value !== null;
}

/** Takes `(options)`, `(path, options)` or `(port, host, options)`, each with a callback after it. */
export function connect(...args: unknown[]): TlsSocket {
  const [first, callback] = normalizeArgs(args);
  const more = isObject(args[1]) ? args[1] : isObject(args[2]) ? args[2] : undefined;
  const options = more === undefined ? first : isObject(args[0]) ? { ...first, ...more } : more;
  const dialling = diallingOptions(first as Endpoint, options);
  const forClient = options.isServer ? { ...options, isServer: false } : options;
  const socket = new TLSSocket(options.socket, forClient);
  (socket[LINK] as ClientLink).endpoint = dialling as Endpoint;
  if (callback) socket.once("secureConnect", callback);
  if (options.socket) return socket;
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(dialling);
}
