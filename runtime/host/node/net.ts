import { missingFunction } from "../missing.ts";
import { connect, Socket } from "../net/socket.ts";

const ADDRESSES = "use a package such as ipaddr.js";

export { normalizeArgs as _normalizeArgs } from "../net/arguments.ts";
export const BlockList = missingFunction("net.BlockList", ADDRESSES);
export const SocketAddress = missingFunction("net.SocketAddress", ADDRESSES);
export { connect, connect as createConnection };
export { createServer } from "../net/server.ts";
export { isIP, isIPv4, isIPv6 } from "../net/ip.ts";
export { Server } from "../net/server.ts";
export { Socket, Socket as Stream };
export {
  getDefaultAutoSelectFamily,
  setDefaultAutoSelectFamily,
  getDefaultAutoSelectFamilyAttemptTimeout,
  setDefaultAutoSelectFamilyAttemptTimeout,
} from "../net/families.ts";
