import { defaultCoreCipherList } from "../crypto/constants.ts";
import { missingFunction, missingObject } from "../missing.ts";

const HELP = "there is no networking";

export const CLIENT_RENEG_LIMIT = 3;
export const CLIENT_RENEG_WINDOW = 600;
export const DEFAULT_CIPHERS = defaultCoreCipherList;
export const DEFAULT_ECDH_CURVE = "auto";
export const DEFAULT_MIN_VERSION = "TLSv1.2";
export const DEFAULT_MAX_VERSION = "TLSv1.3";
export const getCiphers = missingFunction("tls.getCiphers", HELP);
export const rootCertificates = missingObject("tls.rootCertificates", HELP);
export const getCACertificates = missingFunction("tls.getCACertificates", HELP);
export const setDefaultCACertificates = missingFunction("tls.setDefaultCACertificates", HELP);
export const convertALPNProtocols = missingFunction("tls.convertALPNProtocols", HELP);
export const checkServerIdentity = missingFunction("tls.checkServerIdentity", HELP);
export const createSecureContext = missingFunction("tls.createSecureContext", HELP);
export const SecureContext = missingFunction("tls.SecureContext", HELP);
export const TLSSocket = missingFunction("tls.TLSSocket", HELP);
export const Server = missingFunction("tls.Server", HELP);
export const createServer = missingFunction("tls.createServer", HELP);
export const connect = missingFunction("tls.connect", HELP);
