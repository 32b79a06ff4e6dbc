// The Agent of `https`.

import { Agent as PlainAgent } from "../../http/agent.ts";
import { inherit } from "../../stream/basics.ts";
import type { Options, Stream, StreamConstructor } from "../../stream/types.ts";

type Connect = typeof import("../connect.ts").connect;

const MOST_CACHED_SESSIONS = 100;

export const Agent = function Agent(this: Stream, given?: Options) {
  if (!(this instanceof Agent)) return new (Agent as StreamConstructor)(given);
  const options: Options = { __proto__: null, ...given };
  options.defaultPort ??= 443;
  options.protocol ??= "https:";
  PlainAgent.call(this, options);
  this.maxCachedSessions = options.maxCachedSessions ?? MOST_CACHED_SESSIONS;
  return undefined;
} as StreamConstructor;
inherit(Agent, PlainAgent);

/** A callback is left out, since the socket that this gives takes its place. */
Agent.prototype.createConnection = function (...args: unknown[]): Stream {
  const connect = hostExport<Connect>("tls/connect.ts", "connect");
  return connect(...args.filter((each) => typeof each !== "function"));
};

const numbers = new WeakMap<object, number>();
let lastNumber = 0;

function numberOf(thing: unknown): string {
  if (typeof thing !== "function" && (typeof thing !== "object" || thing === null)) return "";
  if (!numbers.has(thing)) numbers.set(thing, ++lastNumber);
  return `:#${numbers.get(thing)}`;
}

function keyText(key: unknown): unknown {
  return Array.isArray(key) ? key.map((each) => each?.pem ?? each) : key;
}

function settingsOf(options: Options): unknown[] {
  return [
    options.ca,
    options.cert,
    options.clientCertEngine,
    options.ciphers,
    keyText(options.key),
    options.pfx,
    options.rejectUnauthorized,
    options.servername === options.host ? undefined : options.servername,
    options.minVersion,
    options.maxVersion,
    options.secureProtocol,
    options.crl,
    options.honorCipherOrder,
    options.ecdhCurve,
    options.dhparam,
    options.secureOptions,
    options.sessionIdContext,
    options.sigalgs && `"${options.sigalgs}"`,
    options.privateKeyIdentifier,
    options.privateKeyEngine,
  ];
}

/** Requests share a connection only if they would have judged its peer alike. */
Agent.prototype.getName = function (this: Stream, options: Options = {}): string {
  const origin: string = PlainAgent.prototype.getName.call(this, options);
  const judges = numberOf(options.secureContext) + numberOf(options.checkServerIdentity);
  return `${origin}:${settingsOf(options).join(":")}${judges}`;
};

let standard: Stream | undefined;

/** What `https.globalAgent` is until the program assigns another. */
export function standardAgent(): Stream {
  return (standard ??= new Agent({ keepAlive: true, scheduling: "lifo", timeout: 5000 }));
}
