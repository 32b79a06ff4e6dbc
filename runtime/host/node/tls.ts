import { missingFunction, missingObject } from "../missing.ts";
import { type Defaults, ORIGINAL, takeDefaultsFrom } from "../tls/defaults.ts";

const AUTHORITIES = "use the option `ca`, or the variable NODE_EXTRA_CA_CERTS";

export const CLIENT_RENEG_LIMIT = 3;
export const CLIENT_RENEG_WINDOW = 600;
export const DEFAULT_CIPHERS = ORIGINAL.DEFAULT_CIPHERS;
export const DEFAULT_ECDH_CURVE = ORIGINAL.DEFAULT_ECDH_CURVE;
export const DEFAULT_MIN_VERSION = ORIGINAL.DEFAULT_MIN_VERSION;
export const DEFAULT_MAX_VERSION = ORIGINAL.DEFAULT_MAX_VERSION;
export const getCiphers = missingFunction("tls.getCiphers", "see `tls.DEFAULT_CIPHERS`");
export const rootCertificates = missingObject("tls.rootCertificates", AUTHORITIES);
export const getCACertificates = missingFunction("tls.getCACertificates", AUTHORITIES);
export const setDefaultCACertificates = missingFunction(
  "tls.setDefaultCACertificates",
  AUTHORITIES,
);
export { convertALPNProtocols } from "../tls/context-options.ts";
export { checkServerIdentity } from "../tls/identity.ts";
export { createSecureContext, SecureContext } from "../tls/secure-context.ts";
export { TLSSocket } from "../tls/socket.ts";
export { createServer, Server } from "../tls/server.ts";
export { connect } from "../tls/connect.ts";

export function finishExports(exports: Defaults): void {
  takeDefaultsFrom(exports);
}
