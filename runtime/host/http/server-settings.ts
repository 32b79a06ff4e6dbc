// The options of an HTTP server.

import { outOfRange } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import type { NetServer } from "../net/listen.ts";
import type { Options } from "../stream/types.ts";
import type { Timer } from "../timers/callbacks.ts";
import type { Connection } from "./connection.ts";
import { type IncomingConstructor, IncomingMessage } from "./incoming.ts";
import { optionalCount, optionalFlag } from "./options.ts";
import { type ResponseConstructor, ServerResponse } from "./response.ts";

export const SETTINGS: unique symbol = Symbol("settings");

/** What Node does not keep in public properties. */
export class Settings {
  readonly IncomingMessage: IncomingConstructor;
  readonly ServerResponse: ResponseConstructor;
  readonly responseOptions: Options;
  readonly uniqueHeaders: unknown;
  readonly connections = new Set<Connection>();
  ageCheck: Timer | undefined = undefined;

  constructor(options: Options) {
    this.IncomingMessage = options.IncomingMessage || IncomingMessage;
    this.ServerResponse = options.ServerResponse || ServerResponse;
    this.uniqueHeaders = options.uniqueHeaders;
    this.responseOptions = {
      highWaterMark: options.highWaterMark,
      rejectNonStandardBodyWrites: options.rejectNonStandardBodyWrites,
    };
  }
}

export interface HttpServer extends NetServer {
  [SETTINGS]: Settings;
}

function hasUpgradeListener(this: HttpServer): boolean {
  return this.listenerCount("upgrade") > 0;
}

export function takeSettings(server: HttpServer, options: Options): void {
  server[SETTINGS] = new Settings(options);
  server.maxHeaderSize = optionalCount(options.maxHeaderSize, "maxHeaderSize");
  server.insecureHTTPParser = optionalFlag(options.insecureHTTPParser, "insecureHTTPParser");
  server.requestTimeout = optionalCount(options.requestTimeout, "requestTimeout") ?? 300_000;
  server.headersTimeout =
    optionalCount(options.headersTimeout, "headersTimeout") ??
    Math.min(60_000, server.requestTimeout);
  if (server.requestTimeout > 0 && server.headersTimeout > server.requestTimeout)
    throw outOfRange("headersTimeout", "<= requestTimeout", server.headersTimeout);
  server.keepAliveTimeout = optionalCount(options.keepAliveTimeout, "keepAliveTimeout") ?? 5000;
  server.keepAliveTimeoutBuffer =
    optionalCount(options.keepAliveTimeoutBuffer, "keepAliveTimeoutBuffer") ?? 1000;
  server.connectionsCheckingInterval =
    optionalCount(options.connectionsCheckingInterval, "connectionsCheckingInterval") ?? 30_000;
  server.requireHostHeader = optionalFlag(options.requireHostHeader, "requireHostHeader") ?? true;
  server.joinDuplicateHeaders = optionalFlag(options.joinDuplicateHeaders, "joinDuplicateHeaders");
  server.rejectNonStandardBodyWrites =
    optionalFlag(options.rejectNonStandardBodyWrites, "rejectNonStandardBodyWrites") ?? false;
  server.shouldUpgradeCallback = options.shouldUpgradeCallback ?? hasUpgradeListener;
  validateFunction(server.shouldUpgradeCallback, "options.shouldUpgradeCallback");
  server.httpAllowHalfOpen = false;
  server.timeout = 0;
  server.maxHeadersCount = null;
  server.maxRequestsPerSocket = 0;
}
