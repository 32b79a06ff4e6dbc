import { missingFunction } from "../../missing.ts";

const HELP = "nts has no DNS client of its own; `lookup` finds a host's addresses";

export { promisedLookup as lookup } from "../../dns/lookup.ts";
export const lookupService = missingFunction("dns.promises.lookupService", HELP);
export const Resolver = missingFunction("dns.promises.Resolver", HELP);
export { getDefaultResultOrder, setDefaultResultOrder } from "../../dns/options.ts";
export const setServers = missingFunction("dns.promises.setServers", HELP);
export const getServers = missingFunction("dns.promises.getServers", HELP);
export const resolve = missingFunction("dns.promises.resolve", HELP);
export const resolve4 = missingFunction("dns.promises.resolve4", HELP);
export const resolve6 = missingFunction("dns.promises.resolve6", HELP);
export const resolveAny = missingFunction("dns.promises.resolveAny", HELP);
export const resolveCaa = missingFunction("dns.promises.resolveCaa", HELP);
export const resolveCname = missingFunction("dns.promises.resolveCname", HELP);
export const resolveMx = missingFunction("dns.promises.resolveMx", HELP);
export const resolveNaptr = missingFunction("dns.promises.resolveNaptr", HELP);
export const resolveNs = missingFunction("dns.promises.resolveNs", HELP);
export const resolvePtr = missingFunction("dns.promises.resolvePtr", HELP);
export const resolveSoa = missingFunction("dns.promises.resolveSoa", HELP);
export const resolveSrv = missingFunction("dns.promises.resolveSrv", HELP);
export const resolveTlsa = missingFunction("dns.promises.resolveTlsa", HELP);
export const resolveTxt = missingFunction("dns.promises.resolveTxt", HELP);
export const reverse = missingFunction("dns.promises.reverse", HELP);
export * from "../../dns/codes.ts";
