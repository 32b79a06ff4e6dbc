import { missingFunction } from "../missing.ts";

const HELP = "there is no networking";

export const connect = missingFunction("http2.connect", HELP);
export const constants = missingFunction("http2.constants", HELP);
export const createServer = missingFunction("http2.createServer", HELP);
export const createSecureServer = missingFunction("http2.createSecureServer", HELP);
export const getDefaultSettings = missingFunction("http2.getDefaultSettings", HELP);
export const getPackedSettings = missingFunction("http2.getPackedSettings", HELP);
export const getUnpackedSettings = missingFunction("http2.getUnpackedSettings", HELP);
export const performServerHandshake = missingFunction("http2.performServerHandshake", HELP);
export const sensitiveHeaders = missingFunction("http2.sensitiveHeaders", HELP);
export const Http2ServerRequest = missingFunction("http2.Http2ServerRequest", HELP);
export const Http2ServerResponse = missingFunction("http2.Http2ServerResponse", HELP);
