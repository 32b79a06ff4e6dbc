import { missingFunction, missingObject } from "../missing.ts";

const HELP = "there is no networking";

export { METHODS, STATUS_CODES } from "../http/tables.ts";

export const Agent = missingFunction("http.Agent", HELP);
export const ClientRequest = missingFunction("http.ClientRequest", HELP);
export const IncomingMessage = missingFunction("http.IncomingMessage", HELP);
export const OutgoingMessage = missingFunction("http.OutgoingMessage", HELP);
export const Server = missingFunction("http.Server", HELP);
export const ServerResponse = missingFunction("http.ServerResponse", HELP);
export const createServer = missingFunction("http.createServer", HELP);
export const validateHeaderName = missingFunction("http.validateHeaderName", HELP);
export const validateHeaderValue = missingFunction("http.validateHeaderValue", HELP);
export const get = missingFunction("http.get", HELP);
export const request = missingFunction("http.request", HELP);
export const setMaxIdleHTTPParsers = missingFunction("http.setMaxIdleHTTPParsers", HELP);
export const setGlobalProxyFromEnv = missingFunction("http.setGlobalProxyFromEnv", HELP);
export const maxHeaderSize = 16384;
export const globalAgent = missingObject("http.globalAgent", HELP);
export const WebSocket = missingFunction("http.WebSocket", HELP);
export const CloseEvent = missingFunction("http.CloseEvent", HELP);
export const MessageEvent = missingFunction("http.MessageEvent", HELP);
