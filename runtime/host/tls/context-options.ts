// Reading the options of a secure context.

import { TEXT_OR_VIEW, viewOf } from "../crypto/data.ts";
import { codedRangeError, codedTypeError, invalidArgType } from "../errors/codes.ts";
import { validateString } from "../errors/validators.ts";
import type { Options } from "../stream/types.ts";
import { asBuffer } from "../system/encodings.ts";
import { encodeText } from "../system/transfer.ts";
import { defaults, ORIGINAL } from "./defaults.ts";

const FIRST_VERSION = 0x301;
const VERSIONS = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];
const METHODS = ["TLSv1", "TLSv1_1", "TLSv1_2"];
const LONGEST_PROTOCOL = 255;

export function lackingOption(name: string, help: string): Error {
  return new Error(`The TLS option \`${name}\` is not implemented: ${help}`);
}

export function refuse(value: unknown, name: string, help: string): void {
  if (value) throw lackingOption(name, help);
}

/** Going on without one of these would be less secure than the program has asked for. */
export function refuseLacking(options: Options): void {
  const curve = options.ecdhCurve ?? defaults().DEFAULT_ECDH_CURVE;
  refuse(options.pfx, "pfx", "give `cert` and `key` as PEM");
  refuse(options.crl, "crl", "compare the peer's `serialNumber` with a list of your own");
  refuse(options.sigalgs, "sigalgs", "leave it out, for the library's own choice");
  refuse(curve !== "auto", "ecdhCurve", "leave it out, for the library's own choice");
  refuse(options.dhparam && options.dhparam !== "auto", "dhparam", "leave it out, to use ECDHE");
  refuse(options.secureOptions, "secureOptions", "use `minVersion`, `maxVersion` and `ciphers`");
  refuse(options.ticketKeys, "ticketKeys", "leave it out, as sessions are not resumed");
  refuse(options.allowPartialTrustChain, "allowPartialTrustChain", "put the root in `ca`");
  refuse(options.clientCertEngine, "clientCertEngine", "give `cert` and `key` as PEM");
  refuse(options.privateKeyEngine, "privateKeyEngine", "give `key` as PEM");
  refuse(options.privateKeyIdentifier, "privateKeyIdentifier", "give `key` as PEM");
}

function versionNamed(name: unknown, bound: string): number {
  const index = VERSIONS.indexOf(name as string);
  if (index >= 0) return FIRST_VERSION + index;
  const message = `${JSON.stringify(name)} is not a valid ${bound} TLS protocol version`;
  throw codedTypeError("ERR_TLS_INVALID_PROTOCOL_VERSION", message);
}

function versionsOfMethod(method: string, options: Options): [number, number] {
  const rival = options.minVersion ?? options.maxVersion;
  if (rival !== undefined && rival !== null) {
    const message = `TLS protocol version "${rival}" conflicts with secureProtocol "${method}"`;
    throw codedTypeError("ERR_TLS_PROTOCOL_VERSION_CONFLICT", message);
  }
  const suffix = ["_client_method", "_server_method", "_method"].find((end) =>
    method.endsWith(end),
  );
  const family = suffix === undefined ? "" : method.slice(0, -suffix.length);
  if (family === "TLS") return [FIRST_VERSION, versionNamed("TLSv1.3", "maximum")];
  if (family === "SSLv23") return versionsOf({ maxVersion: "TLSv1.2" });
  const index = METHODS.indexOf(family);
  if (index >= 0) return [FIRST_VERSION + index, FIRST_VERSION + index];
  throw codedTypeError("ERR_TLS_INVALID_PROTOCOL_METHOD", `Unknown method: ${method}`);
}

export function versionsOf(options: Options): [oldest: number, newest: number] {
  if (options.secureProtocol) return versionsOfMethod(`${options.secureProtocol}`, options);
  return [
    versionNamed(options.minVersion ?? defaults().DEFAULT_MIN_VERSION, "minimum"),
    versionNamed(options.maxVersion ?? defaults().DEFAULT_MAX_VERSION, "maximum"),
  ];
}

function ciphersIn(list: string, ofTls13: boolean): string {
  return list
    .split(":")
    .filter((name) => name !== "" && name.startsWith("TLS_") === ofTls13)
    .join(":");
}

/** A list that has no cipher of TLS 1.3 leaves those as they were. */
export function ciphersOf(options: Options): [older: string, newer: string] {
  const given: unknown = options.ciphers ?? "";
  validateString(given, "options.ciphers");
  const list = given || `${defaults().DEFAULT_CIPHERS}`;
  const newer = ciphersIn(list, true) || ciphersIn(ORIGINAL.DEFAULT_CIPHERS as string, true);
  return [ciphersIn(list, false), newer];
}

export function pemOf(value: unknown, name: string): Uint8Array {
  if (typeof value === "string") return encodeText(value);
  if (ArrayBuffer.isView(value)) return (viewOf(value) as Uint8Array).slice();
  throw invalidArgType(`options.${name}`, TEXT_OR_VIEW, value);
}

function onlyOne(value: unknown, name: string): unknown {
  if (!Array.isArray(value)) return value;
  refuse(value.length > 1, name, "give one key and its chain, not a list of several");
  return value[0];
}

export function chainOf(options: Options): Uint8Array | undefined {
  const chain = onlyOne(options.cert, "cert");
  return chain ? pemOf(chain, "cert") : undefined;
}

export function keyOf(options: Options): Uint8Array | undefined {
  const entry = onlyOne(options.key, "key") as { pem?: unknown } | undefined;
  if (!entry) return undefined;
  const pem = pemOf(entry.pem ?? entry, "key");
  const text = asBuffer(pem).toString("latin1");
  const isEncrypted = text.includes("BEGIN ENCRYPTED ") || text.includes("Proc-Type: 4,ENCRYPTED");
  refuse(isEncrypted, "passphrase", "give a key that is not encrypted");
  return pem;
}

function isWellFramed(list: Uint8Array): boolean {
  let at = 0;
  while (at < list.length && list[at] > 0) at += 1 + list[at];
  return at === list.length;
}

function framedProtocols(protocols: string[]): number[] {
  return protocols.flatMap((protocol, index) => {
    const bytes = Array.from(encodeText(protocol));
    if (bytes.length <= LONGEST_PROTOCOL) return [bytes.length, ...bytes];
    throw codedRangeError(
      "ERR_OUT_OF_RANGE",
      `The byte length of the protocol at index ${index} exceeds the maximum length. It must be <= 255. Received ${bytes.length}`,
    );
  });
}

/** ALPN's own form of a list, in which each name follows its length. */
export function protocolsOf(protocols: unknown): Uint8Array | undefined {
  const given = Array.isArray(protocols) ? framedProtocols(protocols) : viewOf(protocols);
  if (given === undefined) return undefined;
  const list = new Uint8Array(given);
  if (isWellFramed(list)) return asBuffer(list);
  throw codedTypeError("ERR_INVALID_ARG_VALUE", "The property 'options.ALPNProtocols' is invalid");
}

export function convertALPNProtocols(protocols: unknown, out: Options): void {
  const list = protocolsOf(protocols);
  if (list !== undefined) out.ALPNProtocols = list;
}
