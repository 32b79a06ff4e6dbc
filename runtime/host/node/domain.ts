import { missingFunction } from "../missing.ts";

const HELP = "listen for `uncaughtException` on `process`";

export const active = null;

export const Domain = missingFunction("domain.Domain", HELP);
export const createDomain = missingFunction("domain.createDomain", HELP);
export const create = missingFunction("domain.create", HELP);
