import { lazyExport } from "../lazy.ts";
import { missingFunction } from "../missing.ts";

declare function hostDnsPromises(): object;

const HELP = "there is no networking";

export const lookup = missingFunction("dns.lookup", HELP);
export const lookupService = missingFunction("dns.lookupService", HELP);
export const Resolver = missingFunction("dns.Resolver", HELP);
export const getDefaultResultOrder = missingFunction("dns.getDefaultResultOrder", HELP);
export const setDefaultResultOrder = missingFunction("dns.setDefaultResultOrder", HELP);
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
export const ADDRCONFIG = 32;
export const ALL = 16;
export const V4MAPPED = 8;
export * from "../dns/codes.ts";
export const promises = lazyExport(hostDnsPromises);
