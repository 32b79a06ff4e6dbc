// The function Server of `https`.

import { validateObject } from "../../errors/validators.ts";
import { serveHttp, Server as HttpServer } from "../../http/server.ts";
import type { HttpServer as Served } from "../../http/server-settings.ts";
import type { ServerConstructor } from "../../net/server.ts";
import { inherit } from "../../stream/basics.ts";
import type { Options, Stream } from "../../stream/types.ts";
import { convertALPNProtocols } from "../context-options.ts";
import { Server as TlsServer } from "../server.ts";

export const Server = function Server(this: Served, first?: unknown, second?: unknown) {
  if (!(this instanceof Server)) return new (Server as ServerConstructor)(first, second);
  const options: Options = typeof first === "function" ? {} : (first ?? {});
  validateObject(options, "options");
  TlsServer.call(this, options);
  this.noDelay = options.noDelay === undefined || Boolean(options.noDelay);
  if (!options.ALPNProtocols) convertALPNProtocols(["http/1.1"], this);
  serveHttp(this, "secureConnection", options, typeof first === "function" ? first : second);
  this.on("tlsClientError", reportAsClientError);
  return undefined;
} as ServerConstructor;
inherit(Server, TlsServer);

function reportAsClientError(this: Stream, error: unknown, socket: Stream): void {
  if (!this.emit("clientError", error, socket)) socket.destroy();
}

Server.prototype.closeAllConnections = HttpServer.prototype.closeAllConnections;
Server.prototype.closeIdleConnections = HttpServer.prototype.closeIdleConnections;
Server.prototype.setTimeout = HttpServer.prototype.setTimeout;
Server.prototype.close = HttpServer.prototype.close;
