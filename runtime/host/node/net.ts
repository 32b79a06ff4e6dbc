import { missingFunction } from "../missing.ts";

const HELP = "there is no networking";

export const BlockList = missingFunction("net.BlockList", HELP);
export const SocketAddress = missingFunction("net.SocketAddress", HELP);
export const connect = missingFunction("net.connect", HELP);
export const createConnection = missingFunction("net.createConnection", HELP);
export const createServer = missingFunction("net.createServer", HELP);
export const isIP = missingFunction("net.isIP", HELP);
export const isIPv4 = missingFunction("net.isIPv4", HELP);
export const isIPv6 = missingFunction("net.isIPv6", HELP);
export const Server = missingFunction("net.Server", HELP);
export const Socket = missingFunction("net.Socket", HELP);
export const Stream = missingFunction("net.Stream", HELP);
export const getDefaultAutoSelectFamily = missingFunction("net.getDefaultAutoSelectFamily", HELP);
export const setDefaultAutoSelectFamily = missingFunction("net.setDefaultAutoSelectFamily", HELP);
export const getDefaultAutoSelectFamilyAttemptTimeout = missingFunction(
  "net.getDefaultAutoSelectFamilyAttemptTimeout",
  HELP,
);
export const setDefaultAutoSelectFamilyAttemptTimeout = missingFunction(
  "net.setDefaultAutoSelectFamilyAttemptTimeout",
  HELP,
);
