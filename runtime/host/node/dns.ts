import { lazyExport } from "../lazy.ts";
import { missingFunction } from "../missing.ts";

const HELP = "nts has no DNS client of its own; `lookup` finds a host's addresses";

export { lookup } from "../dns/lookup.ts";
export const lookupService = missingFunction("dns.lookupService", HELP);
export const Resolver = missingFunction("dns.Resolver", HELP);
export { getDefaultResultOrder, setDefaultResultOrder } from "../dns/options.ts";
export const setServers = missingFunction("dns.setServers", HELP);
export const getServers = missingFunction("dns.getServers", HELP);
export const resolve = missingFunction("dns.resolve", HELP);
export const resolve4 = missingFunction("dns.resolve4", HELP);
export const resolve6 = missingFunction("dns.resolve6", HELP);
export const resolveAny = missingFunction("dns.resolveAny", HELP);
export const resolveCaa = missingFunction("dns.resolveCaa", HELP);
export const resolveCname = missingFunction("dns.resolveCname", HELP);
export const resolveMx = missingFunction("dns.resolveMx", HELP);
export const resolveNaptr = missingFunction("dns.resolveNaptr", HELP);
export const resolveNs = missingFunction("dns.resolveNs", HELP);
export const resolvePtr = missingFunction("dns.resolvePtr", HELP);
export const resolveSoa = missingFunction("dns.resolveSoa", HELP);
export const resolveSrv = missingFunction("dns.resolveSrv", HELP);
export const resolveTlsa = missingFunction("dns.resolveTlsa", HELP);
export const resolveTxt = missingFunction("dns.resolveTxt", HELP);
export const reverse = missingFunction("dns.reverse", HELP);
export { ADDRCONFIG, ALL, V4MAPPED } from "../dns/options.ts";
export * from "../dns/codes.ts";
export const promises = lazyExport(() => hostExport("node/dns/promises.ts", "default"));
