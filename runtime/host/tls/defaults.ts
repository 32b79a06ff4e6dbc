// What holds where the options say nothing: the settings of `node:tls`, and those of the environment.

import { defaultCoreCipherList } from "../crypto/constants.ts";
import { errnoMessage } from "../errors/system.ts";
import { process } from "../process/process.ts";
import { readToEnd } from "../system/transfer.ts";
import { Trust } from "./engine.ts";
import { checkServerIdentity } from "./identity.ts";

declare function hostOpen(path: string, flags: number, mode: number): number;
declare function hostClose(descriptor: number): number;

const READ_ONLY = 0;

export interface Defaults {
  DEFAULT_CIPHERS: unknown;
  DEFAULT_ECDH_CURVE: unknown;
  DEFAULT_MIN_VERSION: unknown;
  DEFAULT_MAX_VERSION: unknown;
  checkServerIdentity: unknown;
}

export const ORIGINAL: Defaults = {
  DEFAULT_CIPHERS: defaultCoreCipherList,
  DEFAULT_ECDH_CURVE: "auto",
  DEFAULT_MIN_VERSION: "TLSv1.2",
  DEFAULT_MAX_VERSION: "TLSv1.3",
  checkServerIdentity,
};

let current = ORIGINAL;
let trust: Trust | undefined;
let hasWarned = false;

export function defaults(): Defaults {
  return current;
}

/** Programs change them by assigning to the module's exports. */
export function takeDefaultsFrom(exports: Defaults): void {
  current = exports;
}

export function rejectsByDefault(): boolean {
  if (process.env.NODE_TLS_REJECT_UNAUTHORIZED !== "0") return true;
  if (hasWarned) return false;
  hasWarned = true;
  process.emitWarning(
    "Setting the NODE_TLS_REJECT_UNAUTHORIZED environment variable to '0' makes TLS connections and HTTPS requests insecure by disabling certificate verification.",
  );
  return false;
}

function addFile(authorities: Trust, path: string): void {
  const ignore = (cause: string): void =>
    process.emitWarning(`Ignoring extra certs from \`${path}\`, load failed: ${cause}`);
  const descriptor = hostOpen(path, READ_ONLY, 0);
  if (descriptor < 0) return ignore(errnoMessage(descriptor));
  try {
    authorities.add(readToEnd(descriptor, 0));
  } catch (error) {
    ignore((error as Error).message);
  } finally {
    hostClose(descriptor);
  }
}

export function newDefaultTrust(): Trust {
  const { SSL_CERT_FILE: inPlaceOfPlatform, NODE_EXTRA_CA_CERTS: extra } = process.env;
  const made = new Trust(!inPlaceOfPlatform);
  if (inPlaceOfPlatform) addFile(made, inPlaceOfPlatform);
  if (extra) addFile(made, extra);
  return made;
}

/** It is loaded when a peer is first verified against it. */
export function defaultTrust(): Trust {
  return (trust ??= newDefaultTrust());
}
